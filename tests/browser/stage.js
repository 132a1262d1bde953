// The browser's half of stage.py.

const cells = document.querySelector(".sb-notebook-cells");
const shown = new Map();
const dark = matchMedia("screen and (prefers-color-scheme: dark)");
dark.onchange = () => document.body.setAttribute("data-jp-theme-light", !dark.matches);
dark.onchange();

let line = Promise.resolve();

function tell(said) {
  line = line.then(async () => {
    const { parts, replies } = JSON.parse(await toPython(JSON.stringify(said)));
    for (const [id, part] of shown) {
      if (parts.some((each) => each.id === id)) continue;
      part.leaving.abort();
      part.el.remove();
      shown.delete(id);
    }
    // The widget that was tapped hears last, as its frame is sent last.
    for (const part of parts.toSorted((a, b) => (a.id === said.to) - (b.id === said.to))) {
      if (!shown.has(part.id)) shown.set(part.id, add(part));
      else if (part.frame) shown.get(part.id).change(part.frame);
    }
    parts.forEach(({ id }, at) => {
      const { el } = shown.get(id);
      if (cells.children[at] !== el) cells.insertBefore(el, cells.children[at]);
    });
    for (const [reply, data] of replies) {
      const bytes = data && Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
      shown.get(said.to).listeners["msg:custom"](reply, bytes ? [new DataView(bytes.buffer)] : []);
    }
  });
}

function add({ id, script, frame, text }) {
  const el = Object.assign(document.createElement("div"), { className: "sb-notebook-output" });
  const leaving = new AbortController();
  const listeners = {};
  const encode = (buffer) =>
    btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
  const model = {
    get: () => frame,
    on: (event, listener) => Object.assign(listeners, { [event]: listener }),
    send: (message, _, buffers) => tell({ to: id, message, data: buffers.map(encode) }),
  };
  if (script) {
    const holder = el.appendChild(document.createElement("div"));
    import(`/assets/${script}.js`).then((module) =>
      module.default.render({ model, el: holder, signal: leaving.signal }),
    );
  } else el.textContent = text;
  const change = (next) => {
    frame = next;
    listeners["change:_frame"]?.();
  };
  return { el, leaving, listeners, change };
}

tell({ open: location.pathname });
