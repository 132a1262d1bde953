// Draws odds.py: two chances side by side, then two spreads as a table of bars.

import { folded, tableHead, tableRow } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";

/** @param {Py.OddsView} view */
export function odds(view) {
  const { games } = view;

  const bands = view.bands.map(({ penalty, bars }) =>
    tableRow(
      penalty,
      bars.map(({ text, length }) => h(".sb-house-bar", { style: `--length:${length}` }, text)),
    ),
  );
  const figures = view.figures.map((name, at) =>
    tableRow(
      name,
      games.map((game) => game.figures[at]),
    ),
  );
  return h(
    ".sb-house-odds.sb-stack",
    h("p.sb-house-verdict.sb-well.sb-note", h("b", view.verdict), " ", view.prediction),
    h(
      ".sb-split",
      h(
        "section.sb-card.sb-stack",
        h("h3", tr("Chance to shut the box")),
        h(".sb-house-chances", games.map(chance)),
        games[0].exact &&
          folded(
            tr("As exact fractions"),
            games.map(({ name, exact }) =>
              h("p", h("bdi", { translate: "no" }, name), ": ", exact),
            ),
          ),
      ),
      h(
        "section.sb-card.sb-stack",
        h("h3", tr("Spread of scores")),
        h(
          "table.sb-table.sb-house-spread",
          tableHead([view.penalty, ...games.map((game) => game.name)]),
          h("tbody", bands),
          h("tfoot", figures),
        ),
      ),
    ),
    h(
      "p.sb-muted",
      tr(
        "These are exact, for perfect play: aiming to shut the box for that chance, and for the lowest mean penalty for the spread.",
      ),
    ),
  );
}

/** Of a hundred games, those that shut the box are filled in. @param {Py.GameOdds} game */
function chance({ name, rules, chance, share, often }) {
  const hundred = Array.from({ length: 100 }, (_, at) =>
    h("i", { "data-shut": at < Math.round(share * 100) }),
  );
  return h(
    ".sb-house-chance.sb-column",
    h("bdi", { translate: "no" }, name),
    h("b", chance),
    h(".sb-house-hundred", { "aria-hidden": true }, hundred),
    h("p", often),
    h("p.sb-muted", rules),
  );
}
