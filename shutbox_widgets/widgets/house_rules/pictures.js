// Draws pictures.py.

import { drawDie } from "../../ui/look/die.js";
import { h, wrapEach } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";

/** A small, still box. The words beside it say all that it shows. @param {Py.GamePicture} view */
export function picture({ tiles, dice }) {
  const columns = tiles.length > 12 ? Math.ceil(tiles.length / 2) : tiles.length;
  return h(
    ".sb-house-picture",
    { "aria-hidden": true, style: `--columns:${Math.max(columns, 6)}` },
    h(".sb-house-rack.sb-maths.sb-centred", wrapEach("span", tiles)),
    h(".sb-house-felt.sb-maths.sb-centred", dice.map(drawDie)),
  );
}

/** @param {Py.RuleCard} view */
export function ruleCard({ title, picture: game, rules, code }) {
  return h(
    ".sb-house-card.sb-column",
    h("h3", { dir: "auto", translate: "no" }, title),
    picture(game),
    h("p", tr("Play Shut the Box:")),
    h("ul", wrapEach("li", rules)),
    h("p", tr("Keep rolling until you cannot move. The lowest penalty wins.")),
    h("p.sb-house-card-code", code),
  );
}
