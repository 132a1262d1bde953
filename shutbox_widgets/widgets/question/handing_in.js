// The end of a homework: a file or a code for the teacher.

import { button, download } from "../../ui/look/controls.js";
import { copyable } from "../../ui/look/copy.js";
import { h } from "../../ui/look/dom.js";

/** @typedef {{handIn: {words: Py.HandInWords, code: string}, copied: {line: string, message: string}}} HandingIn */
/** @typedef {(name: "hand_in", args: {link: string, name: string}) => Promise<Py.HandInMade | undefined>} Send */

/** The work that the page's address names: its code or, in a class, its id. */
export function linkedWork() {
  const query = new URLSearchParams(location.search);
  return query.get("set") ?? query.get("work") ?? "";
}

/**
 * @param {Py.HandInWords} words @param {string} link
 * @param {import("../../ui/widget.js").Context<Send, HandingIn>} context
 */
export function handingIn(words, link, context) {
  const { send, drafts, local, redraw } = context;
  const make = () => send("hand_in", { link, name: drafts.get("name") });
  async function save() {
    const made = await make();
    if (made) download(made.fileName, made.file);
  }
  async function show() {
    const made = await make();
    local.handIn = made && { words, code: made.code };
    redraw();
  }
  /** @param {{target: HTMLInputElement}} event */
  function oninput({ target }) {
    drafts.set("name", target.value);
    delete local.handIn;
    redraw();
  }
  const field = { value: drafts.get("name"), maxlength: words.longest, oninput };
  return h(
    ".sb-hand-in.sb-card.sb-stack",
    { key: "hand-in" },
    h("h3", words.title),
    h("p", words.help),
    h("label.sb-field", h("span", words.name), h("input.sb-input", field)),
    h(".sb-row", button(words.save, save, { class: "sb-primary" }), button(words.show, show)),
    // A new view may hold new answers, which an earlier code would lack.
    local.handIn?.words === words &&
      h("div", { "data-fleeting": true }, copyable(local.handIn.code, words.copy, context)),
  );
}
