// "Start afresh", which asks before it clears.

import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";

/**
 * @param {Py.QuestionWords} words
 * @param {import("../../ui/widget.js").Context<(name: "afresh") => Promise<unknown>, {asking: boolean}>} context
 */
export function afresh(words, { local, redraw, send }) {
  const ask = (/** @type {boolean} */ asking) => {
    local.asking = asking;
    redraw();
  };
  const clear = async () => {
    await send("afresh");
    ask(false);
  };
  const label = local.asking ? words.no : words.afresh;
  return h(
    ".sb-afresh.sb-row",
    { "data-fleeting": true },
    local.asking && h("span", { role: "alert" }, words.sure),
    local.asking && button(words.yes, clear, { key: "yes" }),
    button(label, () => ask(!local.asking), { key: "ask", class: "sb-quiet" }),
  );
}
