import { lineForm, select, table } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { fill } from "../../../../ui/look/text.js";
import { nothingYet } from "./parts.js";
import { words } from "./words.js";

/** @typedef {import("./parts.js").TabContext} TabContext */

/** @param {Py.LeagueTab} view @param {TabContext} context */
export function leagueTab({ game, rules, label, ruleSets, fewest, byScore, byChoices }, context) {
  const tables = [
    ruleSets.length > 1
      ? select(words.leagueOf, ruleSets, rules, context.choose)
      : h("p", h("b", label)),
    h(
      ".sb-teacher-split",
      standings(words.byScore, words.leagueScore, words.meanPenalty, byScore),
      standings(words.byChoices, words.leagueChoices, words.meanCost, byChoices),
    ),
    h("p.sb-muted", fill(words.aboutPlaces, { fewest })),
  ];
  return h(
    ".sb-league.sb-stack",
    game && classGame(game, context),
    rules ? tables : nothingYet(words.noLeague),
  );
}

/** @param {Py.ClassGame} view @param {TabContext} context */
function classGame({ given, games, sentence }, { act }) {
  const give = (/** @type {string} */ code) => act("give_rules", { code });
  const typing = { name: "code", required: true, autocapitalize: "none", autocomplete: "off" };
  return h(
    "section.sb-league-game.sb-card",
    { "aria-label": words.classGame },
    select(words.classGame, games, given, give),
    lineForm(words.gameCode, typing, words.giveGame, give, { key: given }),
    h("p.sb-muted", sentence || words.aboutClassGame),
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
    table([words.place, words.player, measure, words.turns], lines),
  );
}
