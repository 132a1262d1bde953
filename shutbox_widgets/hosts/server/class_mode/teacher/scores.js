import { button, checkbox, select } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";
import { bigChart, confirmed, dropButton, nothingYet, ranking } from "./parts.js";

/** @typedef {import("./parts.js").TabContext} TabContext */

/** @param {Py.ScoresTab} view @param {TabContext} context */
export function scoresTab({ chart, rules, ruleSets, shared, summary, pupils }, context) {
  const share = checkbox(tr("Show pupils the class’s scores"), shared, (on) =>
    context.act("share", { what: "pooled_scores", on }),
  );
  if (!chart) return [share, nothingYet(tr("The penalty of each finished game will appear here."))];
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
    ".sb-split",
    bigChart(chart, context),
    h(
      ".sb-stack",
      share,
      ruleSets.length > 1 && select(tr("Rules"), ruleSets, rules, context.choose),
      h("h2", summary),
      h("ul.sb-teacher-list.sb-lines", pupils.map(line)),
    ),
  );
}

/** @param {Py.ChallengeTab} view @param {TabContext} context */
export function challengeTab({ number, rules, byScore, byChoices }, context) {
  const start = () =>
    (!number ||
      confirmed(tr("Start again with new dice? These results stay in the exports."), context)) &&
    context.act("new_challenge", { after: number });
  const lead = number
    ? tr("Challenge {number} is on the pupils' home page. {count} finished.", {
        number,
        count: byScore.length,
      })
    : tr("Everyone plays one turn with the same dice, and no hints.");
  const cost = tr("What each pupil's choices added to their mean penalty. {rules}.", { rules });
  const luck = tr("The penalty, where luck counts too. {rules}.", { rules });
  return h(
    ".sb-stack",
    h(
      ".sb-row.sb-spread",
      h("h2", lead),
      button(number ? tr("New challenge") : tr("Start a challenge"), start, {
        class: !number && "sb-primary",
      }),
    ),
    byScore.length > 0 &&
      h(
        ".sb-split",
        ranking(tr("By score"), luck, byScore, context),
        ranking(tr("By decisions"), cost, byChoices, context),
      ),
  );
}
