import { button, dropTarget, field, fileInput, select } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";

/** @typedef {import("./parts.js").TabContext} TabContext */

/** A keyboard passes through every option, so choosing is not yet the teacher's word.
 * @type {Record<number, string>} */
const whose = {};

/** @param {Py.MarkbookTab} view @param {TabContext} context */
export function handIns({ chosen: id, queries, largest }, context) {
  /** @param {File[]} files */
  async function take(files) {
    const texts = await Promise.all(files.map((it) => (it.size > largest ? null : it.text())));
    await context.act("hand_in", { id, names: files.map((it) => it.name), texts });
  }
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function onsubmit(event) {
    event.preventDefault();
    const texts = [String(new FormData(event.target).get("codes"))];
    await context.act("hand_in", { id, names: [tr("Pasted text")], texts });
    if (!context.refused()) event.target.reset();
  }
  // Anywhere on the page, as a file that misses would open in its place.
  Object.assign(
    document,
    dropTarget((files) => document.querySelector(".sb-markbook") && take(files)),
  );
  const picker = fileInput({ class: "sb-hidden", multiple: true }, take);
  const box = h("textarea.sb-input", { name: "codes", rows: 1, required: true });
  return h(
    "section.sb-card.sb-stack",
    { key: "handIns" },
    h("h2", tr("Mark hand-ins")),
    queries.map((query) => asking(query, context)),
    h("p", tr("Drop your pupils’ files here, all at once. They stay on this device.")),
    h(
      "form.sb-row",
      { onsubmit },
      h("label.sb-button", tr("Choose files"), picker),
      field(tr("Or paste their codes, or whole messages"), box),
      h("button.sb-button", tr("Mark these")),
    ),
  );
}

/** @param {Py.WhoseHandIn} query @param {TabContext} context */
function asking({ id, text, pupils }, { act, redraw }) {
  /** @param {string} alias */
  function choose(alias) {
    whose[id] = alias;
    redraw();
  }
  /** @param {string | null} alias */
  const give = (alias) => () => act("whose", { attempt: id, alias }).then(() => delete whose[id]);
  return h(
    ".sb-form-row.sb-notice.sb-row",
    { key: id },
    h("p", text),
    select(tr("Whose is it?"), [{ value: "", label: "" }, ...pupils], whose[id] ?? "", choose),
    button(tr("It is theirs"), give(whose[id]), { enabled: !!whose[id], costly: true }),
    button(tr("Leave it out"), give(null), { class: "sb-quiet", costly: true }),
  );
}
