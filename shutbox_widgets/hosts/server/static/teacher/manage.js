import { button } from "../../../../ui/controls.js";
import { h } from "../../../../ui/dom.js";
import { words } from "./words.js";

/** @param {unknown} _ @param {import("../teacher.js").Desk} desk */
export function manageTab(_, { act }) {
  /** @param {string} name */
  const link = (name) =>
    h(
      "a.sb-button",
      { href: `/teacher/${name}.csv`, download: true },
      `${words.export} ${words[name].toLowerCase()}`,
    );
  /** @param {string} title @param {string} text @param {any} controls */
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
    card(words.export, words.aboutExport, ["rolls", "answers", "scores"].map(link)),
    card(
      words.delete,
      words.aboutDelete,
      button(words.deleteClass, () => confirm(words.confirmDelete) && act("delete_class")),
    ),
  );
}
