import { chart } from "../../ui/chart/chart.js";
import { chance } from "../../ui/explorer/chances.js";
import { outcomeGrid, outcomeSquare } from "../../ui/explorer/outcome_grid.js";
import { chooser, dice, folds, heading, panels, rack, toolbar } from "../../ui/explorer/parts.js";
import { rulesPanel, waiting } from "../../ui/explorer/rules_explorer.js";
import { button, table } from "../../ui/look/controls.js";
import { h, wrapEach } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";
import { widget } from "../../ui/widget.js";

/** @typedef {WidgetContext<Py.PositionExplorerIntents & Py.RulesPickerIntents>} Context */

export default widget(draw);

/** @param {Py.PositionView} view @param {Context} context */
function draw(view, context) {
  const { send } = context;
  const { path } = view;
  const { rolls, dice: cards, moves, distribution, tree } = view.outlook ?? {};
  /** @param {number[]} faces */
  const pick = (faces) => send("roll", { faces });
  const goal = toolbar(chooser(view.goal, "goal", context));
  const weighing = [
    cards &&
      h(
        ".sb-position-dice",
        cards.map((card) => diceCard(card, context)),
      ),
    moves && [movesPanel(moves, context), goal],
  ];
  return h(
    ".sb-explorer.sb-position",
    view.tiles && rack(view.tiles, context),
    path &&
      h(
        ".sb-position-path.sb-toolbar.sb-well.sb-row.sb-spread",
        h("p", path),
        button(tr("Step back"), () => send("back")),
      ),
    view.empty && h(".sb-well", heading(view.empty)),
    waiting(view.waiting, context),
    panels(
      rolls && rollsPanel(rolls, pick),
      weighing.some(Boolean) && h(".sb-position-ahead.sb-stack", weighing),
    ),
    h("p.sb-footnote", view.assumes),
    folds(view.folds, context),
    rulesPanel(view.rules, context),
    !moves && goal,
    panels(distribution && endingPanel(distribution, context), tree && treePanel(tree, pick)),
  );
}

/** @param {Py.RollsView} view @param {(faces: number[]) => void} pick */
function rollsPanel({ title, help, grid, kinds, cut, forms }, pick) {
  return h(
    ".sb-position-rolls",
    { class: grid && grid.across.length > 8 && "sb-panel-wide" },
    h("div", heading(title), h("p.sb-muted", help)),
    grid
      ? outcomeGrid(grid, pick)
      : h(
          ".sb-position-kinds",
          { role: "group", "aria-label": title },
          kinds.map((kind) => outcomeSquare(kind, pick, true)),
        ),
    cut && h("p.sb-muted", cut),
    chance(forms),
  );
}

/** @param {Py.EndingView} view @param {Context} context */
function endingPanel(view, context) {
  return h(
    ".sb-position-ending.sb-row",
    chart(view.chart, context),
    h(".sb-stack", h("p.sb-muted", view.note), figures(view.figures)),
  );
}

/** @param {Py.Worth[]} list */
function figures(list) {
  return h(
    "span.sb-figures",
    list.map(({ label, text, exact, best }) =>
      h(
        "span.sb-figure",
        { class: best && "sb-good" },
        h("small", label, " "),
        h("span", h("b", text), " ", exact && h("small", `(${exact})`)),
        best && h("em", ` ★ ${best}`),
      ),
    ),
  );
}

/** @param {Py.DiceCard} card @param {Context} context */
function diceCard({ count, dice: shown, title, pressed, enabled, note, figures: list }, { send }) {
  return h(
    "button.sb-option.sb-bare.sb-column",
    {
      type: "button",
      "aria-pressed": pressed,
      "aria-disabled": enabled ? null : true,
      onclick: () => send("dice", { value: count }),
    },
    h("span.sb-row", dice(shown), h("b", title, " ")),
    h("span.sb-muted", note, " "),
    list.length > 0 && figures(list),
  );
}

/** @param {Py.MovesView} view @param {Context} context */
function movesPanel({ faces, dice: shown, title, note, moves, cut }, { send }) {
  /** @param {Py.MoveCard} move */
  const option = ({ tiles, label, figures: list }) =>
    h(
      "li",
      h(
        "button.sb-option.sb-move.sb-bare.sb-column",
        { type: "button", onclick: () => send("step", { faces, tiles }) },
        h("span.sb-hidden", label, " "),
        h(
          "span.sb-move-tiles.sb-maths",
          { "aria-hidden": true },
          wrapEach("b.sb-small-tile", tiles),
        ),
        figures(list),
      ),
    );
  return h(
    ".sb-position-moves",
    h(".sb-row", dice(shown), heading(title)),
    h("ul.sb-plain-list", moves.map(option)),
    h("p", { class: moves.length ? "sb-muted" : "sb-well" }, note, " ", cut),
  );
}

/** @param {Py.BestMovesView} view @param {(faces: number[]) => void} pick */
function treePanel({ title, header, rows, note, cut }, pick) {
  /** @param {Py.BestMoveRow} row */
  const line = ({ faces, roll, label, chance: odds, best, stuck, differ, pressed }) =>
    h(
      "tr",
      { class: differ && "sb-tree-differ sb-note" },
      h(
        "th",
        { scope: "row" },
        pressed == null
          ? roll
          : button(roll, () => pick(faces), { "aria-label": label, "aria-pressed": pressed }),
      ),
      h("td", odds),
      stuck
        ? h("td.sb-muted", { colspan: 2 }, stuck)
        : [h("td", best[0]), h("td", differ && "≠ ", best[1])],
    );
  return h(
    ".sb-position-tree.sb-picks",
    heading(title),
    table(header, rows.map(line), { "aria-label": title }),
    h("p.sb-footnote", note, " ", cut),
  );
}
