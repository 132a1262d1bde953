// A line of text with a button that copies it.

import { button } from "./controls.js";
import { h } from "./dom.js";

/**
 * @param {string} line
 * @param {{copy: string, copied: string, failed: string}} words
 * @param {import("../widget.js").Context<unknown, {copied: {line: string, message: string}}>} context
 */
export function copyable(line, { copy, copied, failed }, { local, redraw }) {
  /** @param {MouseEvent} event */
  async function copyLine({ currentTarget }) {
    const text = /** @type {Element} */ (currentTarget).previousElementSibling;
    if (text) getSelection()?.selectAllChildren(text);
    let done = true;
    try {
      await navigator.clipboard.writeText(line);
    } catch {
      // A school's plain-HTTP page has no navigator.clipboard.
      done = document.execCommand("copy");
    }
    local.copied = { line, message: done ? copied : failed };
    redraw();
  }
  const message = local.copied?.line === line && local.copied.message;
  return h(
    ".sb-copyable.sb-row",
    null,
    h("p", { translate: "no" }, line),
    button(copy, copyLine, { class: "sb-primary" }),
    h("span", { role: "status", "data-fleeting": true }, message),
  );
}
