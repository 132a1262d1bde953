import { button, fileInput, lineForm } from "../../../../ui/look/controls.js";
import { h, wrapEach } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";
import { inClass } from "../address.js";
import { exportLinks } from "./parts.js";

/** @typedef {import("./parts.js").TabContext} TabContext */

/** @param {Py.ManageTab} view @param {TabContext} context */
export function manageTab(view, context) {
  const { state, manage } = context;
  const { name } = state;
  const links = Object.entries({
    rolls: tr("Export rolls"),
    other_rolls: tr("Export rolls of other dice"),
    answers: tr("Export answers"),
    scores: tr("Export scores"),
    practice: tr("Export practice"),
  }).map(([file, label]) => exportLinks(file, label));
  const remove = () =>
    confirm(tr("Delete {name}? Its pupils and all their work will be gone for good.", { name })) &&
    manage("delete");
  const aboutExport = tr(
    "Spreadsheets of every pool, by alias, without the entries that you dropped.",
  );
  const aboutBackup = tr(
    "One file holds this class and all its pupils' work. It opens on any computer as one more class, and replaces nothing.",
  );
  const aboutDelete = tr("Removes {name} from this computer, with all its pupils' work.", { name });
  return h(
    ".sb-split",
    card(
      tr("Classes"),
      tr("All are open at once. Each has its own link, code, pupils and results."),
      [
        wrapEach("p.sb-notice", view.unreadable),
        nameForm(tr("New class"), tr("Start it"), (typed) => manage("new", typed)),
        nameForm(tr("New name for {name}", { name }), tr("Rename"), (typed) =>
          manage("rename", typed),
        ),
      ],
    ),
    card(tr("Export"), aboutExport, links),
    card(tr("Backup"), aboutBackup, backupButtons(view, context)),
    card(tr("Delete"), aboutDelete, h(".sb-row", button(tr("Delete this class"), remove))),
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
    h("a.sb-button", { href: inClass("/teacher/backup"), download: true }, tr("Save a backup")),
    button(tr("Open a backup"), picker),
    fileInput({ id: "sb-backup", hidden: true }, restore),
  );
}

/** @param {string} title @param {string} text @param {import("../../../../ui/look/dom.js").Child} controls */
function card(title, text, controls) {
  return h("section.sb-card.sb-stack", h("h2", title), h("p", text), controls);
}
