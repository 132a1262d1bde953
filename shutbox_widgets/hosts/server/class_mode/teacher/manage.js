import { button, select } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { exportLinks } from "./parts.js";
import { words } from "./words.js";

/** @param {Py.ManageTab} view @param {import("./parts.js").Desk} desk */
export function manageTab({ name, names }, { act }) {
  const links = Object.entries({
    rolls: words.exportRolls,
    other_rolls: words.exportOtherRolls,
    answers: words.exportAnswers,
    scores: words.exportScores,
    practice: words.exportPractice,
  }).map(([file, label]) => exportLinks(file, label));
  const classes = names.map((value) => ({ value, label: value }));
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    act("open_class", { name: String(new FormData(event.target).get("name")) });
  }
  const field = h("input.sb-input", { name: "name", required: true, maxlength: 60 });
  return h(
    ".sb-teacher-split",
    null,
    card(words.classes, words.aboutClasses, [
      select(words.thisClass, classes, name, (chosen) => act("open_class", { name: chosen })),
      h(
        "form.sb-row",
        { key: name, onsubmit },
        h("label.sb-field", null, h("span", null, words.newClass), field),
        h("button.sb-button", null, words.startClass),
      ),
    ]),
    card(words.export, words.aboutExport, h(".sb-stack", null, links)),
    card(
      words.delete,
      words.aboutDelete,
      button(words.deleteClass, () => confirm(words.confirmDelete) && act("delete_class")),
    ),
  );
}

/** @param {string} title @param {string} text @param {import("../../../../ui/look/dom.js").Child} controls */
function card(title, text, controls) {
  const parts = [h("h2", null, title), h("p", null, text), h(".sb-row", null, controls)];
  return h("section.sb-card.sb-stack", null, parts);
}
