import { button, checkbox, segmented, select } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";
import { aliasName } from "./aliases.js";
import { bigChart, confirmed, nothingYet } from "./parts.js";

/** @param {Py.RollsTab} view @param {import("./parts.js").TabContext} context */
export function rollsTab(view, context) {
  const { kind, theory, kinds, dice, diceSets, results, shared, chart, pupils } = view;
  /** @param {string} alias @param {string} label @param {boolean} latest */
  const drop = (alias, label, latest) =>
    button(label, () => context.act("drop_rolls", { kind, alias, latest, dice }), {
      "aria-label": tr("{action}: {alias}", { action: label, alias: aliasName(alias) }),
    });
  /** @param {Py.PupilRolls} pupil */
  const card = ({ alias, size, counts, spoken }) =>
    h(
      "li.sb-card",
      { key: alias },
      smallChart(results, counts, spoken),
      h("b", { translate: "no" }, aliasName(alias)),
      h("span.sb-muted", size),
      context.tidying && [drop(alias, tr("Drop last"), true), drop(alias, tr("Drop all"), false)],
    );
  /** @param {string} rolls @param {boolean} withTheory */
  const show = (rolls, withTheory, which = dice) =>
    context.choose(`${rolls} ${which}${withTheory ? "" : " bare"}`);
  /** @param {boolean} on */
  const share = (on) => context.act("share", { what: "pooled_rolls", on });
  const question = tr("Start a new pool of rolls and scores? The old one stays in the exports.");
  const newPool = () =>
    confirmed(question, context) && context.act("new_pool", { after: context.state.pool });
  return h(
    ".sb-stack",
    h(
      ".sb-row.sb-spread",
      diceSets.length > 1 && select(tr("Dice"), diceSets, dice, (next) => show(kind, theory, next)),
      segmented(tr("Which rolls"), kinds, kind, (next) => show(next, theory)),
      checkbox(tr("Show theory"), theory, (on) => show(kind, on)),
    ),
    h(
      ".sb-split",
      bigChart(chart, context),
      h(
        ".sb-stack",
        !context.presenting &&
          h(
            ".sb-row.sb-spread",
            checkbox(tr("Show pupils the class’s rolls"), shared, share),
            button(tr("Start a new pool"), newPool),
          ),
        pupils.length
          ? h(
              "ul.sb-small-charts.sb-grid",
              { "aria-label": tr("Each pupil's rolls") },
              pupils.map(card),
            )
          : nothingYet(tr("Each pupil's own chart will appear here as they roll.")),
      ),
    ),
  );
}

/** @param {string[]} results @param {number[]} counts @param {string} spoken */
function smallChart(results, counts, spoken) {
  const [step, last] = [110 / results.length, results.length - 1];
  const labelled = [...new Set([0, Math.floor(last / 2), last])];
  const tallest = Math.max(...counts);
  return h(
    "svg",
    { viewBox: "0 0 110 52", role: "img", "aria-label": spoken },
    counts.map((count, at) => {
      const height = (count / tallest) * 40;
      return h("rect", { x: (at + 0.1) * step, y: 41 - height, width: 0.8 * step, height, rx: 1 });
    }),
    h("path", { d: "M0 41.5H110" }),
    labelled.map((at) =>
      h("text", { x: Math.min(104, Math.max(5, (at + 0.5) * step)), y: 51 }, results[at]),
    ),
  );
}
