// The browser's half of test_second_tap.py. Taps carry their own times, so nothing waits.

async ({ steps, harmful }) => {
  const CONTROL = ":is(button, summary, [type=checkbox]):not([aria-disabled=true], :disabled)";
  const TOGGLE = "summary, [type=checkbox], [aria-expanded], [aria-pressed]";
  const [faults, sent, { toPython }] = [new Set(), [], window];
  let [clock, taps, bars] = [0, 0, 0];

  window.print = () => {};
  window.toPython = (text) => {
    sent.push(JSON.parse(text).message.name);
    return toPython(text);
  };
  // The shield is gone by the time of a slow tap.
  document.head.appendChild(document.createElement("style")).textContent =
    ".sb-tap-shield { display: none }";

  const name = (control) => (control.ariaLabel ?? control.textContent).replace(/[\d\s,]+/g, " ");
  const shown = (root) => [...root.querySelectorAll(CONTROL)].filter((it) => it.checkVisibility());
  const undoBar = (root) =>
    shown(root)
      .find((it) => it.textContent === "Undo" && it.closest(".sb-notice"))
      ?.closest(".sb-notice");
  // Being asked for an answer first does no harm.
  const state = (root) =>
    root
      .querySelector(".sb-content")
      .textContent.replace(root.querySelector(".sb-verdict")?.textContent, "");

  async function tap(control, [clientX, clientY]) {
    const event = new MouseEvent("click", {
      bubbles: true,
      cancelable: true,
      detail: 1,
      clientX,
      clientY,
    });
    clock += 500;
    control.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: clock }));
    while (document.querySelector("[data-unsent]")) await new Promise((go) => setTimeout(go));
    await new Promise(requestAnimationFrame);
  }

  function checkUndoBar(root, after) {
    const bar = undoBar(root);
    const box = bar.getBoundingClientRect();
    const covered = shown(root).find((control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const meets = left < box.right && right > box.left && top < box.bottom && bottom > box.top;
      return meets && !bar.contains(control);
    });
    if (covered) faults.add(`${after}: Undo covers ${name(covered)}`);
    if (box.top < -1 || box.bottom > innerHeight + 1) faults.add(`${after}: Undo is out of sight`);
    bars += 1;
  }

  async function tapTwice(root, control) {
    // In turn at the foot and in the middle of the screen, and across the control's width.
    control.scrollIntoView({ block: taps % 2 ? "center" : "end" });
    const box = control.getBoundingClientRect();
    const spot = [box.x + box.width * [0.5, 0.9, 0.1][taps++ % 3], box.y + box.height / 2];
    const first = `${root.querySelector(".sb-content > *").classList} ${name(control)}`;
    const barBefore = undoBar(root);
    await tap(control, spot);
    const bar = undoBar(root);
    if (bar && !barBefore) checkUndoBar(root, first);

    const under = document.elementFromPoint(...spot)?.closest(CONTROL);
    if (!root.contains(under) || under.matches(TOGGLE)) return;
    if (under === control && under.closest("[data-repeats]")) return;
    const [second, before] = [name(under), state(root)];
    sent.length = 0;
    await tap(under, spot);
    const harmed = sent.some((intent) => harmful.includes(intent)) && state(root) !== before;
    if (harmed || bar?.contains(under) || (!bar && undoBar(root)))
      faults.add(`${first}, then ${second}`);
  }

  const roots = document.querySelectorAll(".sb[data-ready]");
  for (const root of roots) {
    // Each has the page to itself, so that the page scrolls back when the widget shrinks.
    for (const other of roots) {
      other.closest(".sb-notebook-output").style.display = other === root ? "" : "none";
    }
    const tried = new Map();
    for (let step = 0; step < steps; step++) {
      const times = (control) => tried.get(name(control)) ?? 0;
      const controls = shown(root).filter((it) => !it.closest(".sb-notice") && times(it) < 3);
      const [control] = controls.sort((a, b) => times(a) - times(b));
      if (!control) break;
      tried.set(name(control), times(control) + 1);
      await tapTwice(root, control);
    }
  }
  return { faults: [...faults], taps, bars };
};
