// Draws the two panels of coach.py.

import { button, table, tableRow } from "../../ui/look/controls.js";
import { drawDie } from "../../ui/look/die.js";
import { h } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";
import { backToBoard } from "../../ui/play_area/play_area.js";

/** @param {Py.CoachRanking} view */
export function ranking({ why, columns, rows, rest, note }) {
  /** @param {Py.CoachRow} option */
  const row = ({ choice, badge, figures }) =>
    tableRow([choice, badge && h("span.sb-coach-best.sb-chip.sb-good", badge)], figures);
  return h(
    ".sb-coach-ranking.sb-card.sb-stack",
    h("p", why),
    table(columns, rows.map(row), { class: "sb-coach-choices" }),
    rest && h("p", rest),
    h("p.sb-muted", note),
  );
}

/** @param {Py.CoachReview} view @param {WidgetContext<Py.BoardIntents>} context */
export function review({ parts, steps, note }, { send, root }) {
  /** @param {Py.ResultFigure} part */
  const figure = ({ label, value, note }) =>
    h("p.sb-column.sb-well", h("span", label), " ", h("b", value), " ", h("span.sb-muted", note));
  /** @param {number} step @param {boolean} reroll */
  async function tryAgain(step, reroll) {
    await send("retry", { step, reroll });
    backToBoard(root);
  }
  /** @param {Py.CoachSlip} slip */
  const mistake = ({ text, retry, step, reroll }) =>
    h(
      ".sb-coach-slip.sb-well.sb-note.sb-row.sb-spread",
      h("span", text),
      button(retry, () => tryAgain(step, reroll), { costly: true }),
    );
  /** @param {Py.CoachStep} step */
  const line = ({ dice, text, luck, lucky, slips }) =>
    h(
      "li",
      h("span.sb-coach-dice.sb-maths", dice.map(drawDie)),
      h("span.sb-coach-did", text),
      h("span.sb-coach-luck", { class: lucky && "sb-coach-lucky" }, luck),
      slips.map(mistake),
    );
  return h(
    "section.sb-coach-review.sb-card.sb-stack",
    { "aria-label": tr("Luck or skill?") },
    h(".sb-coach-parts", parts.map(figure)),
    h("ol.sb-lines", steps.map(line)),
    h("p.sb-muted", note),
  );
}
