// A whole board: the play area, the line under it, and the panels that it opens.

import { pooledScores } from "../../ui/class_data/scores.js";
import { button, checkbox, segmentedField } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";
import { bringIntoView, playArea } from "../../ui/play_area/play_area.js";
import { resultCard } from "../../ui/play_area/tray.js";
import { rulesPicker } from "../../ui/rules_picker/rules_picker.js";
import { ranking, review } from "./coach.js";

/** @typedef {Py.BoardIntents & Py.PlayAreaIntents & Py.RulesPickerIntents} Intents */
/** @typedef {WidgetContext<Intents, {switches: boolean, opening: Py.BoardPanel["name"]}>} Context */

/** @param {Py.BoardView} view @param {Context} context */
export function drawBoard(view, context) {
  const { send, local } = context;
  const newGame =
    view.newGame &&
    button(view.newGame, () => send("new_game"), {
      key: "new",
      costly: true,
      class: view.result && "sb-primary",
      "aria-keyshortcuts": "N",
    });
  /** @param {Py.BoardPanel["name"]} name */
  function toggle(name) {
    local.opening = view.panel === name ? "" : name;
    send("panel", { name: local.opening });
  }
  // Only a panel that was just asked for: one that comes back with a hint must not move the board.
  /** @param {Element} panel */
  function reveal(panel) {
    if (local.opening !== view.panel) return;
    local.opening = "";
    bringIntoView(panel);
  }
  const openers = view.panels.map(({ name, label }) =>
    button(label, () => toggle(name), {
      key: name,
      class: "sb-quiet",
      "aria-expanded": view.panel === name,
    }),
  );
  return h(
    ".sb-board.sb-fills.sb-stack",
    playArea(view.area, context, { result: resultCard(view.result), extra: newGame }),
    h(
      ".sb-board-foot.sb-row.sb-spread",
      h(
        ".sb-muted",
        h("p", view.rules),
        view.given && h("p.sb-board-given", view.given),
        h("p", view.badge && h("b.sb-board-badge.sb-chip.sb-gold", view.badge), view.best),
      ),
      h(".sb-row", openers),
    ),
    view.panel &&
      h(
        ".sb-board-panel.sb-middle",
        { key: view.panel, ref: reveal },
        view.ranking && ranking(view.ranking),
        view.review && review(view.review, context),
        view.pooled && pooledScores(view.pooled, context),
        view.options && options(view.options, context),
      ),
  );
}

/** @param {Py.BoardOptions} view @param {Context} context */
function options({ picker, sentence, goal, realDice }, context) {
  const { send } = context;
  return h(
    ".sb-board-options.sb-card.sb-stack",
    picker ? rulesPicker(picker, context) : h("p", sentence),
    h(
      ".sb-board-foot.sb-row.sb-spread",
      goal && segmentedField(goal, (value) => send("goal", { goal: value })),
      checkbox(tr("I have real dice"), realDice, (on) => send("real_dice", { on })),
    ),
  );
}
