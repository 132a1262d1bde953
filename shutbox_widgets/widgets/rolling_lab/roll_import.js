// Draws RollImport.view(): pasted or uploaded data to check before it is used.

import {
  button,
  choiceRow,
  dropTarget,
  field,
  fileInput,
  segmentedField,
} from "../../ui/look/controls.js";
import { h, wrapEach } from "../../ui/look/dom.js";
import { typing } from "../../ui/look/fields.js";
import { tr } from "../../ui/look/text.js";

/** @typedef {{importing: boolean, tooBig: boolean, uploaded: boolean}} Importing */
/** @typedef {WidgetContext<Py.RollImportIntents, Importing>} Context */

const DRAFT = "pasted-rolls";

/** @param {Py.RollImportView} view @param {Context} context */
export function rollImport(view, context) {
  const { local, change, drafts } = context;
  const open = local.importing ?? Boolean(drafts.get(DRAFT));
  const toggle = () => change({ importing: !open });
  return [
    h(".sb-row", button(tr("Paste or upload"), toggle, { "aria-expanded": open })),
    open && importer(view, context),
    view.reading && readingPanel(view.reading, context),
  ];
}

/** @param {Context} context */
function pasted({ drafts }) {
  // Never empty: with Use, no bytes at all stand for the uploaded file.
  return new Blob([drafts.get(DRAFT) || " "]);
}

/** @param {Py.RollImportView} view @param {Context} context */
function importer({ example, most_bytes }, context) {
  const { send, local, change, drafts } = context;
  /** @param {string | null} name @param {Blob} content */
  async function read(name, content) {
    change({ tooBig: content.size > most_bytes, uploaded: name !== null });
    if (local.tooBig) send("cancel");
    else send("read", { name }, await content.arrayBuffer());
  }
  const upload = (/** @type {File[]} */ [file]) => read(file.name, file);
  const typed = typing(drafts.get(DRAFT), (text) => {
    local.importing = true;
    drafts.set(DRAFT, text);
  });
  const box = { ...typed, rows: 4, placeholder: `${example} …`, spellcheck: "false" };
  return h(
    ".sb-real-import.sb-stack",
    { ...dropTarget(upload), "data-fleeting": "" },
    field(tr("Paste rolls, or a table from a spreadsheet"), h("textarea.sb-input", box)),
    h(
      ".sb-row",
      button(tr("Read pasted rolls"), () => read(null, pasted(context))),
      h(
        "label.sb-button.sb-real-upload",
        tr("Upload CSV, text or .xlsx"),
        fileInput({ class: "sb-hidden", accept: ".csv,.tsv,.txt,.xlsx,text/*" }, upload),
      ),
    ),
    local.tooBig &&
      h("p.sb-well.sb-bad", { role: "alert" }, tr("That is over 5 MB, the most that can be read.")),
  );
}

/** @param {Py.Choice<number>} choice @param {(value: number) => void} choose */
function numbers(choice, choose) {
  return segmentedField(choice, choose, { class: "sb-real-numbers" });
}

/** @param {Py.ImportReadingView} reading @param {Context} context */
function readingPanel(reading, context) {
  const { send, local } = context;
  const { text, problem, choices, columns, dice, notes, counts, use, again } = reading;
  const counted = dice ? tr("How often each total came up") : tr("How often each result came up");
  /** @param {string | null} replacing */
  async function accept(replacing) {
    const text = local.uploaded ? new Blob() : pasted(context);
    send("use", { replacing }, await text.arrayBuffer());
  }
  /** @param {Py.ImportColumnView} column */
  const card = ({ id, role, cells }) =>
    h(
      ".sb-real-column",
      { "data-role": role.value || "unknown" },
      h(".sb-real-cells", { translate: "no" }, h("b", role.label), wrapEach("span", cells)),
      choiceRow(role, (value) => send("role", { column: id, value })),
    );
  return h(
    ".sb-real-reading.sb-well.sb-stack",
    { class: problem && "sb-bad", "data-fleeting": "" },
    h("p", h("b", text)),
    choices.length > 0 &&
      h(
        ".sb-row",
        choices.map(({ value, label }) => button(label, () => send("answer", { value }))),
      ),
    h(
      ".sb-real-columns.sb-grid",
      { role: "group", "aria-label": tr("What each column holds") },
      columns.map(card),
    ),
    dice && [
      numbers(dice[0], (value) => send("import_dice", { dice: value, sides: dice[1].value })),
      numbers(dice[1], (value) => send("import_dice", { dice: dice[0].value, sides: value })),
    ],
    wrapEach("p.sb-muted", notes),
    counts.length > 0 &&
      h(
        "dl.sb-real-counts.sb-row",
        { "aria-label": counted },
        counts.map(([total, count]) => h("div", h("dt", total), h("dd", `×${count}`))),
      ),
    h(
      ".sb-row",
      use && button(use, () => accept(null), { class: "sb-primary" }),
      button(tr("Cancel"), () => send("cancel"), { class: "sb-quiet" }),
    ),
    // Below Use, which stays where it is, so that a second tap cannot land on Replace.
    again && h("p", h("b", again.label)),
    again &&
      h(
        ".sb-row",
        again.options.map(({ value, label }) => button(label, () => accept(value))),
      ),
  );
}
