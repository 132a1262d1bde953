import { lineForm, select, table } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";
import { nothingYet } from "./parts.js";

/** @typedef {import("./parts.js").TabContext} TabContext */

/** @param {Py.LeagueTab} view @param {TabContext} context */
export function leagueTab({ game, rules, label, ruleSets, fewest, byScore, byChoices }, context) {
  const luck = tr("Luck counts too. Lower is better.");
  const cost = tr(
    "What choices added to the mean penalty: 0 is perfect. Turns with a hint are left out.",
  );
  const needed = tr("A place takes {fewest} turns. Typed scores count only by score.", { fewest });
  const tables = [
    ruleSets.length > 1
      ? select(tr("League for these rules"), ruleSets, rules, context.choose)
      : h("p", h("b", label)),
    h(
      ".sb-split",
      standings(tr("By score"), luck, tr("Mean penalty"), byScore),
      standings(tr("By decisions"), cost, tr("Cost a turn"), byChoices),
    ),
    h("p.sb-muted", needed),
  ];
  return h(
    ".sb-league.sb-stack",
    game && classGame(game, context),
    rules ? tables : nothingYet(tr("Turns on the board and at tables will be ranked here.")),
  );
}

/** @param {Py.ClassGame} view @param {TabContext} context */
function classGame({ given, games, sentence }, { act }) {
  const give = (/** @type {string} */ code) => act("give_rules", { code });
  const typing = { name: "code", required: true, autocapitalize: "none", autocomplete: "off" };
  return h(
    "section.sb-league-game.sb-row.sb-form-row.sb-card",
    { "aria-label": tr("The class’s game") },
    select(tr("The class’s game"), games, given, give),
    lineForm(tr("Or a game’s code or link"), typing, tr("Give it to the class"), give, {
      key: given,
    }),
    h(
      "p.sb-muted",
      sentence || tr("Choose one, and every new game on the board or at a table uses it."),
    ),
  );
}

/** @param {string} title @param {string} note @param {string} measure @param {Py.LeagueRow[]} rows */
function standings(title, note, measure, rows) {
  const lines = rows.map(({ place, name, mean, turns }) =>
    h(
      "tr",
      { key: name, "data-place": place ?? "none" },
      h("td", h("span", place ?? "–")),
      h("th", { scope: "row", translate: "no" }, name),
      h("td", mean),
      h("td", turns),
    ),
  );
  return h(
    "section.sb-card",
    { "aria-label": title },
    h("h2", title),
    h("p.sb-muted", note),
    table([tr("Place"), tr("Player"), measure, tr("Turns")], lines),
  );
}
