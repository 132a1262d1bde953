// Draws RealRolls.view(): a pad to tap each real roll on.

import { heading } from "../../ui/explorer/parts.js";
import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { REPEATS } from "../../ui/look/taps.js";
import { tr } from "../../ui/look/text.js";

/** @param {Py.RealRollsView} view @param {{send: Py.RealRollsIntents}} context */
export function realRolls({ title, dice, pad, recent, bring_back }, { send }) {
  /** @param {Py.PadKey} key */
  const key = ({ total, text, paint, count, label }) =>
    button([h("b", text), h("small", `×${count}`)], () => send("tap", { total }), {
      "aria-label": label,
      style: paint,
    });
  return [
    h(
      ".sb-felt.sb-row.sb-spread",
      h("div", heading(title), dice && h("p", dice)),
      h(".sb-real-pad.sb-maths.sb-centred", REPEATS, pad.map(key)),
    ),
    h(
      ".sb-row",
      h("p.sb-real-recent.sb-muted", recent),
      bringBack(bring_back, send),
      button(tr("Undo"), () => send("undo"), {
        enabled: Boolean(recent),
        costly: pad.map(({ count }) => count).join(),
      }),
    ),
  ];
}

/** @param {string} label @param {Py.RealRollsIntents} send */
export function bringBack(label, send) {
  return label && button(label, () => send("bring_back"), { key: "back" });
}
