import { button, fileInput, lineForm } from "../../../../ui/look/controls.js";
import { h, wrapEach } from "../../../../ui/look/dom.js";
import { fill } from "../../../../ui/look/text.js";
import { inClass } from "../address.js";
import { exportLinks } from "./parts.js";
import { words } from "./words.js";

/** @typedef {import("./parts.js").TabContext} TabContext */

/** @param {Py.ManageTab} view @param {TabContext} context */
export function manageTab(view, context) {
  const { state, manage } = context;
  const { name } = state;
  const links = Object.entries({
    rolls: words.exportRolls,
    other_rolls: words.exportOtherRolls,
    answers: words.exportAnswers,
    scores: words.exportScores,
    practice: words.exportPractice,
  }).map(([file, label]) => exportLinks(file, label));
  const remove = () => confirm(fill(words.confirmDelete, { name })) && manage("delete");
  return h(
    ".sb-teacher-split",
    card(words.classes, words.aboutClasses, [
      wrapEach("p.sb-notice", view.unreadable),
      nameForm(words.newClass, words.startClass, (typed) => manage("new", typed)),
      nameForm(fill(words.newName, { name }), words.rename, (typed) => manage("rename", typed)),
    ]),
    card(words.export, words.aboutExport, links),
    card(words.backup, words.aboutBackup, backupButtons(view, context)),
    card(
      words.delete,
      fill(words.aboutDelete, { name }),
      h(".sb-row", button(words.deleteClass, remove)),
    ),
  );
}

/** @param {string} label @param {string} action @param {(name: string) => void} submit */
function nameForm(label, action, submit) {
  const input = { name: "name", required: true, maxlength: 60 };
  return lineForm(label, input, action, submit, { key: label });
}

/** @param {Py.ManageTab} view @param {TabContext} context */
function backupButtons({ mostBytes, tooLarge }, { manage, refuse }) {
  /** @param {File[]} chosen */
  const restore = ([file]) =>
    file.size > mostBytes ? refuse(tooLarge) : manage("restore", file.name, file);
  const picker = () => document.getElementById("sb-backup")?.click();
  return h(
    ".sb-row",
    h("a.sb-button", { href: inClass("/teacher/backup"), download: true }, words.saveBackup),
    button(words.openBackup, picker),
    fileInput({ id: "sb-backup", hidden: true }, restore),
  );
}

/** @param {string} title @param {string} text @param {import("../../../../ui/look/dom.js").Child} controls */
function card(title, text, controls) {
  return h("section.sb-card.sb-stack", h("h2", title), h("p", text), controls);
}
