import { button } from "../../../../ui/controls.js";
import { h } from "../../../../ui/dom.js";
import { words } from "./words.js";

/** @param {unknown} _ @param {import("./parts.js").Desk} desk */
export function manageTab(_, { act }) {
  const links = Object.entries({
    "rolls.csv": words.exportRolls,
    "answers.csv": words.exportAnswers,
    "scores.csv": words.exportScores,
  }).map(([file, label]) => h("a.sb-button", { href: `/teacher/${file}`, download: true }, label));
  /** @param {string} title @param {string} text @param {import("../../../../ui/dom.js").Child} controls */
  const card = (title, text, controls) =>
    h(
      "section.sb-card.sb-stack",
      null,
      h("h2", null, title),
      h("p", null, text),
      h(".sb-row", null, controls),
    );
  return h(
    ".sb-teacher-split",
    null,
    card(words.export, words.aboutExport, links),
    card(
      words.delete,
      words.aboutDelete,
      button(words.deleteClass, () => confirm(words.confirmDelete) && act("delete_class")),
    ),
  );
}
