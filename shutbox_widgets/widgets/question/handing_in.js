// The end of a homework: a file or a code for the teacher.

import { button, download, field } from "../../ui/look/controls.js";
import { copyable } from "../../ui/look/copy.js";
import { h } from "../../ui/look/dom.js";
import { typing } from "../../ui/look/fields.js";
import { tr } from "../../ui/look/text.js";

/** @typedef {{handIn: {words: Py.HandInWords, code: string}, copied: {line: string, message: string}}} HandingIn */
/** @typedef {(name: "hand_in", args: {link: string, name: string}) => Promise<Py.HandInMade | undefined>} Send */

/** The work that the page's address names: its code or, in a class, its id. */
export function linkedWork() {
  const query = new URLSearchParams(location.search);
  return query.get("set") ?? query.get("work") ?? "";
}

/**
 * @param {Py.HandInWords} words @param {string} link
 * @param {WidgetContext<Send, HandingIn>} context
 */
export function handingIn(words, link, context) {
  const { send, drafts, draft, local, change } = context;
  const make = () => send("hand_in", { link, name: drafts.get("name") });
  async function save() {
    const made = await make();
    if (made) download(made.fileName, made.file);
  }
  async function show() {
    const made = await make();
    change({ handIn: made && { words, code: made.code } });
  }
  /** @param {string} name */
  function rename(name) {
    delete local.handIn;
    draft("name", name);
  }
  const input = { ...typing(drafts.get("name"), rename), maxlength: words.longest };
  return h(
    ".sb-hand-in.sb-card.sb-stack",
    { key: "hand-in" },
    h("h3", words.title),
    h("p", words.help),
    field(words.name, h("input.sb-input", input)),
    h(".sb-row", button(words.save, save, { class: "sb-primary" }), button(words.show, show)),
    // A new view may hold new answers, which an earlier code would lack.
    local.handIn?.words === words &&
      h("div", { "data-fleeting": true }, copyable(local.handIn.code, tr("Copy code"), context)),
  );
}
