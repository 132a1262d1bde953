import { button, checkbox, segmented } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { playArea, resultCard } from "../../ui/play_area/play_area.js";
import { rulesPicker } from "../../ui/rules_picker/rules_picker.js";
import { widget } from "../../ui/widget.js";
import { ranking, review } from "./coach.js";

/** @typedef {import("../../ui/widget.js").Context} Context */

export default widget((view, context) => {
  const { send } = context;
  const newGame =
    view.newGame &&
    button(view.newGame, () => send("new_game"), {
      key: "new",
      class: view.result && "sb-primary",
      "aria-keyshortcuts": "N",
    });
  /** @param {{name: string, label: string}} panel */
  const opener = ({ name, label }) =>
    button(label, () => send("panel", { name: view.panel === name ? "" : name }), {
      key: name,
      class: "sb-quiet",
      "aria-expanded": view.panel === name,
    });
  return h(
    ".sb-board.sb-stack",
    null,
    playArea(view.area, context, { result: resultCard(view.result), extra: newGame }),
    h(
      ".sb-board-foot",
      null,
      h(
        ".sb-muted",
        null,
        h("p", null, view.rules),
        h("p", null, view.badge && h("b.sb-board-badge", null, view.badge), view.best),
      ),
      h(".sb-row", null, view.panels.map(opener)),
    ),
    view.ranking && ranking(view.ranking),
    view.review && review(view.review, context),
    view.options && options(view.options, context),
  );
});

/** @param {any} view @param {Context} context */
function options({ picker, sentence, goal, realDice }, context) {
  const { send } = context;
  return h(
    ".sb-board-options.sb-card.sb-stack",
    null,
    picker ? rulesPicker(picker, context) : h("p", null, sentence),
    h(
      ".sb-board-foot",
      null,
      goal &&
        h(
          ".sb-field",
          null,
          h("span", null, goal.label),
          segmented(goal.label, goal.options, goal.value, (value) => send("goal", { goal: value })),
        ),
      realDice && checkbox(realDice.label, realDice.value, (on) => send("real_dice", { on })),
    ),
  );
}
