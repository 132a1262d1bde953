// The end of a homework: a file or a code for the teacher.

import { button, download, field } from "../../ui/look/controls.js";
import { copyable } from "../../ui/look/copy.js";
import { h } from "../../ui/look/dom.js";
import { typing } from "../../ui/look/fields.js";
import { tr } from "../../ui/look/text.js";

/** @typedef {{handIn: {form: Py.HandInForm, code: string}, copied: {line: string, message: string}}} HandingIn */
/** @typedef {(name: "hand_in", args: {link: string, name: string}) => Promise<Py.HandInMade | undefined>} Send */

/** The work that the page's address names: its code or, in a class, its id. */
export function linkedWork() {
  const query = new URLSearchParams(location.search);
  return query.get("set") ?? query.get("work") ?? "";
}

/**
 * @param {Py.HandInForm} form @param {string} link
 * @param {WidgetContext<Send, HandingIn>} context
 */
export function handingIn(form, link, context) {
  const { send, drafts, draft, local, change } = context;
  const make = () => send("hand_in", { link, name: drafts.get("name") });
  async function save() {
    const made = await make();
    if (made) download(made.fileName, made.file);
  }
  async function show() {
    const made = await make();
    change({ handIn: made && { form, code: made.code } });
  }
  /** @param {string} name */
  function rename(name) {
    delete local.handIn;
    draft("name", name);
  }
  const input = { ...typing(drafts.get("name"), rename), maxlength: form.longest };
  return h(
    ".sb-hand-in.sb-card.sb-stack",
    { key: "hand-in" },
    h("h3", tr("Hand it in")),
    h("p", tr("Your teacher does not have it yet. Send them the file, or the code.")),
    field(tr("Your full name"), h("input.sb-input", input)),
    h(
      ".sb-row",
      button(tr("Save a file"), save, { class: "sb-primary" }),
      button(tr("Show a code"), show),
    ),
    // A new view may hold new answers, which an earlier code would lack.
    local.handIn?.form === form &&
      h("div", { "data-fleeting": true }, copyable(local.handIn.code, tr("Copy code"), context)),
  );
}
