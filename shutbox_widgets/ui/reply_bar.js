// A refusal, an offer to undo or a progress bar stands among a widget's rows, just below the finger
// or the field in use. So it is in sight, covers nothing, and moves nothing above it.

import { patch } from "./look/dom.js";
import { CLEAR_PX, finger, ROWS } from "./look/finger.js";

/** By the widget's root. @type {WeakMap<Element, HTMLElement>} */
const bars = new WeakMap();

/**
 * @param {Element} root @param {Child} content nothing takes the bar away
 * @param {boolean} unasked it may have begun by itself, and then must not scroll the page
 */
export function drawReplyBar(root, content, unasked) {
  const bar = bars.get(root) ?? makeBar();
  bars.set(root, bar);
  const before = bar.textContent;
  patch(bar, content);
  if (bar.textContent !== before) bar.remove();
  // Once the widget is drawn, and after any scrolling that the tap brings about.
  if (bar.firstChild) requestAnimationFrame(() => place(bar, root, unasked));
}

function makeBar() {
  const bar = Object.assign(document.createElement("div"), { className: "sb-reply-bar" });
  Object.assign(bar.dataset, { unpatched: "", fleeting: "" });
  return bar;
}

/** @param {HTMLElement} bar @param {Element} root @param {boolean} unasked */
function place(bar, root, unasked) {
  if (bar.isConnected || !bar.firstChild) return;
  const field = root.querySelector(":is(input, textarea, select):focus");
  const box = (field ?? root).getBoundingClientRect();
  const byFinger = !field && finger().root === root;
  const { x, y } = byFinger ? finger() : { x: box.x + 1, y: field ? box.bottom - 1 : 0 };
  const edges = [...root.querySelectorAll(ROWS)].flatMap((row) => {
    const { left, right, top, bottom } = row.getBoundingClientRect();
    if (x < left || x > right || row.closest("details:not([open]) *")) return [];
    return [
      { at: top, insert: () => row.before(bar) },
      { at: bottom, insert: () => row.after(bar) },
    ];
  });
  const [nearest] = edges.filter(({ at }) => at >= y).sort((a, b) => a.at - b.at);
  if (nearest) nearest.insert();
  else root.querySelector(".sb-content")?.append(bar);
  bar.style.paddingBlockEnd = "";
  if (unasked && !field && !(byFinger && finger().resting)) return;
  bar.scrollIntoView({ block: "nearest" });
  const { top, height } = bar.getBoundingClientRect();
  // With no room on the screen below the finger, the page scrolls on until the bar is above it.
  if (top < y + CLEAR_PX && y + CLEAR_PX + height > innerHeight) {
    bar.style.paddingBlockEnd = `${innerHeight - y + CLEAR_PX}px`;
    bar.scrollIntoView({ block: "nearest" });
  }
}
