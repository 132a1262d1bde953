// Draws RollImport.view(): pasted or uploaded data to check before it is used.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @typedef {any} Context */

/** @param {any} view @param {Context} context */
export function rollImport(view, context) {
  const { local, redraw } = context;
  function toggleImport() {
    local.importing = !local.importing;
    redraw();
  }
  return [
    h(
      ".sb-row",
      null,
      button(view.words.import, toggleImport, { "aria-expanded": Boolean(local.importing) }),
    ),
    local.importing && importer(view, context),
    view.reading && readingPanel(view.reading, view.words, context),
  ];
}

/** @param {any} view @param {Context} context */
function importer({ words, mostBytes }, { send, local, redraw, root }) {
  /** @param {string | null} name @param {Blob} content */
  async function read(name, content) {
    local.tooBig = content.size > mostBytes;
    redraw();
    if (local.tooBig) send("cancel");
    else send("read", { name }, await content.arrayBuffer());
  }
  /** @param {any} event */
  async function upload({ target }) {
    const [file] = target.files;
    if (file) await read(file.name, file);
    target.value = ""; // So that choosing the same file again, once mended, is a change.
  }
  /** @param {DragEvent} event */
  function drop(event) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    read(file.name, file);
  }
  const pasted = () => new Blob([root.querySelector("textarea")?.value ?? ""]);
  return h(
    ".sb-real-import.sb-stack",
    { ondrop: drop, ondragover: (/** @type {Event} */ event) => event.preventDefault() },
    h(
      "label.sb-field",
      null,
      h("span", null, words.paste),
      h("textarea.sb-input", { rows: 4, placeholder: words.example, spellcheck: "false" }),
    ),
    h(
      ".sb-row",
      null,
      button(words.read, () => read(null, pasted())),
      h(
        "label.sb-button.sb-real-upload",
        null,
        words.upload,
        h("input.sb-hidden", {
          type: "file",
          accept: ".csv,.tsv,.txt,.xlsx,text/*",
          onchange: upload,
        }),
      ),
    ),
    local.tooBig && h("p.sb-real-problem.sb-well", { role: "alert" }, words.tooBig),
  );
}

/** @param {any} reading @param {any} words @param {Context} context */
function readingPanel({ text, problem, choices, notes, counts, caption, use }, words, context) {
  const { send, local } = context;
  function accept() {
    local.importing = false;
    send("use");
  }
  return h(
    ".sb-real-reading.sb-well.sb-stack",
    { class: problem && "sb-real-problem" },
    h("p", null, h("b", null, text)),
    notes?.map((/** @type {string} */ note) => h("p", null, note)),
    counts &&
      h(
        "dl.sb-real-counts",
        { "aria-label": caption },
        counts.map((/** @type {string[]} */ [total, count]) =>
          h("div", null, h("dt", null, total), h("dd", null, `×${count}`)),
        ),
      ),
    h(
      ".sb-row",
      null,
      choices?.map((/** @type {any} */ { value, label }) =>
        button(label, () => send("answer", { value })),
      ),
      use && button(use, accept, { class: "sb-primary" }),
      button(words.cancel, () => send("cancel"), { class: "sb-quiet" }),
    ),
  );
}
