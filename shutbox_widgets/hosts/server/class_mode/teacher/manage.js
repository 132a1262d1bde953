import { button } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { exportLinks } from "./parts.js";
import { words } from "./words.js";

/** @param {object} _view @param {import("./parts.js").TabContext} context */
export function manageTab(_view, { act }) {
  const links = Object.entries({
    rolls: words.exportRolls,
    other_rolls: words.exportOtherRolls,
    answers: words.exportAnswers,
    scores: words.exportScores,
    practice: words.exportPractice,
  }).map(([file, label]) => exportLinks(file, label));
  return h(
    ".sb-teacher-split",
    null,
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
