// "Start afresh", which asks before it clears.

import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";

/** @param {WidgetContext<(name: "afresh") => Promise<unknown>, {asking: boolean}>} context */
export function afresh({ local, change, send }) {
  const clear = async () => {
    await send("afresh");
    change({ asking: false });
  };
  const label = local.asking ? tr("Keep them") : tr("Start afresh");
  return h(
    ".sb-afresh.sb-row.sb-centred",
    { "data-fleeting": true },
    local.asking && h("span", { role: "alert" }, tr("Clear your answers here?")),
    local.asking && button(tr("Yes, clear them"), clear, { key: "yes" }),
    button(label, () => change({ asking: !local.asking }), { key: "ask", class: "sb-quiet" }),
  );
}
