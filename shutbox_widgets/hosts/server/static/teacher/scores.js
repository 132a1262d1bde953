import { button, select } from "../../../../ui/controls.js";
import { h } from "../../../../ui/dom.js";
import { bigChart, dropButton, nothingYet } from "./parts.js";
import { fill, words } from "./words.js";

/** @typedef {import("../teacher.js").Desk} Desk */

/** @param {any} view @param {Desk} desk */
export function scoresTab({ chart, rules, ruleSets, summary, pupils }, desk) {
  if (!chart) return nothingYet(words.noScores);
  const options = ruleSets.map((/** @type {string} */ value) => ({ value, label: value }));
  /** @param {any} pupil */
  const line = ({ alias, text, entries }) =>
    h(
      "li",
      { key: alias },
      h("b", null, alias),
      h("span", null, text),
      dropButton(alias, entries, desk),
    );
  return h(
    ".sb-teacher-split",
    null,
    bigChart(chart, desk),
    h(
      ".sb-stack",
      null,
      options.length > 1 && select(words.rules, options, rules, desk.choose),
      h("h2", null, summary),
      h("ul.sb-teacher-list", null, pupils.map(line)),
    ),
  );
}

/** @param {any} view @param {Desk} desk */
export function challengeTab({ number, rules, byScore, byChoices }, desk) {
  const start = () =>
    (!byScore.length || confirm(words.confirmChallenge)) && desk.act("new_challenge");
  /** @param {any} result */
  const row = ({ place, alias, value, entries }) =>
    h(
      "li",
      { key: alias },
      h("b", null, `${place}. ${alias}`),
      h("span", null, value),
      dropButton(alias, entries, desk),
    );
  /** @param {string} title @param {string} note @param {any[]} rows */
  const ranking = (title, note, rows) =>
    h(
      "section.sb-card",
      { "aria-label": title },
      h("h2", null, title),
      h("p.sb-muted", null, note),
      h("ol.sb-teacher-list", null, rows.map(row)),
    );
  const lead = number ? fill(words.running, number, byScore.length) : words.noChallenge;
  const cost = fill(words.aboutChoices, rules);
  return h(
    ".sb-stack",
    null,
    h(
      ".sb-teacher-bar",
      null,
      h("h2", null, lead),
      button(number ? words.newChallenge : words.startChallenge, start, {
        class: !number && "sb-primary",
      }),
    ),
    byScore.length > 0 &&
      h(
        ".sb-teacher-split",
        null,
        ranking(words.byScore, fill(words.aboutScore, rules), byScore),
        ranking(words.byChoices, cost, byChoices),
      ),
  );
}
