import { button, select } from "../../../../ui/controls.js";
import { h } from "../../../../ui/dom.js";
import { fill } from "../../../../ui/text.js";
import { bigChart, dropButton, nothingYet, ranking } from "./parts.js";
import { words } from "./words.js";

/** @typedef {import("./parts.js").Desk} Desk */

/** @param {Py.ScoresTab} view @param {Desk} desk */
export function scoresTab({ chart, rules, ruleSets, summary, pupils }, desk) {
  if (!chart) return nothingYet(words.noScores);
  /** @param {Py.PupilScores} pupil */
  const line = ({ alias, text, entries }) =>
    h(
      "li",
      { key: alias },
      h("b", { translate: "no" }, alias),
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
      ruleSets.length > 1 && select(words.rules, ruleSets, rules, desk.choose),
      h("h2", null, summary),
      h("ul.sb-teacher-list", null, pupils.map(line)),
    ),
  );
}

/** @param {Py.ChallengeTab} view @param {Desk} desk */
export function challengeTab({ number, rules, byScore, byChoices }, desk) {
  const start = () =>
    (!number || confirm(words.confirmChallenge)) && desk.act("new_challenge", { after: number });
  const lead = number ? fill(words.running, { number, count: byScore.length }) : words.noChallenge;
  const cost = fill(words.aboutChoices, { rules });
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
        ranking(words.byScore, fill(words.aboutScore, { rules }), byScore, desk),
        ranking(words.byChoices, cost, byChoices, desk),
      ),
  );
}
