import { button, checkbox, select } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { fill } from "../../../../ui/look/text.js";
import { bigChart, confirmed, dropButton, nothingYet, ranking } from "./parts.js";
import { words } from "./words.js";

/** @typedef {import("./parts.js").TabContext} TabContext */

/** @param {Py.ScoresTab} view @param {TabContext} context */
export function scoresTab({ chart, rules, ruleSets, shared, summary, pupils }, context) {
  const share = checkbox(words.shareScores, shared, (on) =>
    context.act("share", { what: "pooled_scores", on }),
  );
  if (!chart) return [share, nothingYet(words.noScores)];
  /** @param {Py.PupilScores} pupil */
  const line = ({ name, text, entries }) =>
    h(
      "li",
      { key: name },
      h("b", { translate: "no" }, name),
      h("span", text),
      dropButton(name, entries, context),
    );
  // A whole class's list would run off the projector, and the league has the best of it.
  if (context.presenting) return h(".sb-stack", h("h2", summary), bigChart(chart, context));
  return h(
    ".sb-teacher-split",
    bigChart(chart, context),
    h(
      ".sb-stack",
      share,
      ruleSets.length > 1 && select(words.rules, ruleSets, rules, context.choose),
      h("h2", summary),
      h("ul.sb-teacher-list", pupils.map(line)),
    ),
  );
}

/** @param {Py.ChallengeTab} view @param {TabContext} context */
export function challengeTab({ number, rules, byScore, byChoices }, context) {
  const start = () =>
    (!number || confirmed(words.confirmChallenge, context)) &&
    context.act("new_challenge", { after: number });
  const lead = number ? fill(words.running, { number, count: byScore.length }) : words.noChallenge;
  const cost = fill(words.aboutChoices, { rules });
  return h(
    ".sb-stack",
    h(
      ".sb-teacher-bar",
      h("h2", lead),
      button(number ? words.newChallenge : words.startChallenge, start, {
        class: !number && "sb-primary",
      }),
    ),
    byScore.length > 0 &&
      h(
        ".sb-teacher-split",
        ranking(words.byScore, fill(words.aboutScore, { rules }), byScore, context),
        ranking(words.byChoices, cost, byChoices, context),
      ),
  );
}
