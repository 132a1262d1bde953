// "Start afresh", which asks before it clears.

import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";

/**
 * @param {Py.QuestionWords} words
 * @param {WidgetContext<(name: "afresh") => Promise<unknown>, {asking: boolean}>} context
 */
export function afresh(words, { local, change, send }) {
  const clear = async () => {
    await send("afresh");
    change({ asking: false });
  };
  const label = local.asking ? words.no : words.afresh;
  return h(
    ".sb-afresh.sb-row.sb-centred",
    { "data-fleeting": true },
    local.asking && h("span", { role: "alert" }, words.sure),
    local.asking && button(words.yes, clear, { key: "yes" }),
    button(label, () => change({ asking: !local.asking }), { key: "ask", class: "sb-quiet" }),
  );
}
