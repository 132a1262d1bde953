// A line of text with a button that copies it.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { tr } from "./text.js";

/**
 * @param {string} line @param {string} label
 * @param {WidgetContext<unknown, {copied: {line: string, message: string}}>} context
 * @param {{brief?: boolean}} [options] `brief` shows the line only once the button is pressed
 */
export function copyable(line, label, { local, change }, { brief } = {}) {
  /** @param {MouseEvent} event */
  async function copyLine({ currentTarget }) {
    change({ copied: { line, message: "" } });
    const text = /** @type {Element} */ (currentTarget).previousElementSibling;
    if (text) getSelection()?.selectAllChildren(text);
    let done = true;
    try {
      await navigator.clipboard.writeText(line);
    } catch {
      // A school's plain-HTTP page has no navigator.clipboard.
      done = document.execCommand("copy");
    }
    const message = done ? tr("Copied") : tr("Select the line and copy it by hand.");
    change({ copied: { line, message } });
  }
  const pressed = local.copied?.line === line;
  const shown = pressed || !brief;
  return h(
    ".sb-copyable.sb-row",
    h("p.sb-well", { translate: "no", hidden: !shown, "data-fleeting": brief }, shown && line),
    button(label, copyLine, { class: brief ? "sb-quiet" : "sb-primary" }),
    h("span", { role: "status", "data-fleeting": true }, pressed && local.copied?.message),
  );
}
