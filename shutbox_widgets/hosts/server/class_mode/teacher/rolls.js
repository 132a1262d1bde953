import { button, checkbox, segmented } from "../../../../ui/controls.js";
import { h } from "../../../../ui/dom.js";
import { fill } from "../../../../ui/text.js";
import { bigChart, nothingYet } from "./parts.js";
import { words } from "./words.js";

/** @param {Py.RollsTab} view @param {import("./parts.js").Desk} desk */
export function rollsTab({ kind, theory, kinds, chart, pupils }, desk) {
  /** @param {string} alias @param {string} label @param {boolean} latest */
  const drop = (alias, label, latest) =>
    button(label, () => desk.act("drop_rolls", { kind, alias, latest }), {
      "aria-label": fill(words.forPupil, { action: label, alias }),
    });
  /** @param {Py.PupilRolls} pupil */
  const card = ({ alias, size, counts, spoken }) =>
    h(
      "li.sb-card",
      { key: alias },
      smallChart(counts, spoken),
      h("b", { translate: "no" }, alias),
      h("span.sb-muted", null, size),
      desk.tidying && [drop(alias, words.dropLast, true), drop(alias, words.dropAll, false)],
    );
  /** @param {string} rolls @param {boolean} withTheory */
  const show = (rolls, withTheory) => desk.choose(withTheory ? rolls : `${rolls} bare`);
  const newPool = () =>
    confirm(words.confirmPool) && desk.act("new_pool", { after: desk.state.pool });
  return h(
    ".sb-stack",
    null,
    h(
      ".sb-teacher-bar",
      null,
      segmented(words.whichRolls, kinds, kind, (next) => show(next, theory)),
      checkbox(words.theory, theory, (on) => show(kind, on)),
      button(words.newPool, newPool),
    ),
    h(
      ".sb-teacher-split",
      null,
      bigChart(chart, desk),
      pupils.length
        ? h("ul.sb-small-charts", { "aria-label": words.eachPupil }, pupils.map(card))
        : nothingYet(words.noRolls),
    ),
  );
}

/** Totals 2 to 12. @param {number[]} counts @param {string} spoken */
function smallChart(counts, spoken) {
  const tallest = Math.max(...counts);
  return h(
    "svg",
    { viewBox: "0 0 110 52", role: "img", "aria-label": spoken },
    counts.map((count, at) => {
      const height = (count / tallest) * 40;
      return h("rect", { x: at * 10 + 1, y: 41 - height, width: 8, height, rx: 1 });
    }),
    h("path", { d: "M0 41.5H110" }),
    [2, 7, 12].map((total) => h("text", { x: total * 10 - 15, y: 51 }, total)),
  );
}
