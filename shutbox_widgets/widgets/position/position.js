import { chart } from "../../ui/chart/chart.js";
import { button, segmented, tableHead } from "../../ui/controls.js";
import { die } from "../../ui/die.js";
import { h } from "../../ui/dom.js";
import { outcomeGrid } from "../../ui/explorer/outcome_grid.js";
import { chance, chooser, heading, panels, rack } from "../../ui/explorer/parts.js";
import { rulesPanel } from "../../ui/explorer/rules_panel.js";
import { widget } from "../../ui/widget.js";

/** @typedef {import("../../ui/widget.js").Context} Context */

export default widget((view, context) => {
  const { send } = context;
  const { path, rolls } = view;
  /** @param {number[]} faces */
  const pick = (faces) => send("roll", { faces });
  const cards =
    view.dice &&
    h(
      ".sb-position-dice",
      null,
      view.dice.map((/** @type {any} */ card) => diceCard(card, context)),
    );
  const goal =
    view.goal &&
    h(".sb-row", null, h("b.sb-muted", null, view.goal.label), chooser(view.goal, "goal", context));
  const back = button(path.back, () => send("back"));
  return h(
    ".sb-explorer.sb-position",
    null,
    panels(
      view.tiles && rack(view.tiles, context),
      (cards || goal) && h(".sb-position-choices.sb-stack", null, cards, goal),
    ),
    path.text && h(".sb-position-path.sb-toolbar.sb-well", null, h("p", null, path.text), back),
    view.empty && h(".sb-well", null, heading(view.empty)),
    panels(
      rolls &&
        h(
          ".sb-position-rolls",
          null,
          h("div", null, heading(rolls.title), h("p.sb-muted", null, rolls.help)),
          outcomeGrid(rolls, pick),
          chance(rolls.forms),
        ),
      (view.moves || view.tree || view.distribution) &&
        h(
          ".sb-position-ahead.sb-stack",
          null,
          view.moves && movesPanel(view.moves, context),
          outlook(view, pick, context),
        ),
    ),
    h("p.sb-footnote", null, view.assumes),
    rulesPanel(view.rules, context),
  );
});

/** The final penalty or the table of best moves, with a switch if there are both.
 * @param {any} view @param {(faces: number[]) => void} pick @param {Context} context */
function outlook({ tree, distribution }, pick, context) {
  const { local, redraw } = context;
  const showTree = Boolean(tree && (local.showTree || !distribution));
  /** @param {boolean} value */
  function choose(value) {
    local.showTree = value;
    redraw();
  }
  const tabs = [distribution, tree].map((panel, at) => ({ value: at > 0, label: panel?.tab }));
  return [
    tree && distribution && h(".sb-chooser", null, segmented(tree.title, tabs, showTree, choose)),
    showTree
      ? treePanel(tree, pick)
      : distribution &&
        h(
          ".sb-position-ending",
          null,
          chart(distribution.chart, context),
          h(
            ".sb-stack",
            null,
            h("p.sb-muted", null, distribution.note),
            figures(distribution.figures),
          ),
        ),
  ];
}

/** @param {{label: string, text: string, exact: string, best: string}[]} list */
function figures(list) {
  return h(
    "span.sb-figures",
    null,
    list.map(({ label, text, exact, best }) =>
      h(
        "span.sb-figure",
        { class: best && "sb-figure-best" },
        h("small", null, label, " "),
        h("span", null, h("b", null, text), " ", exact && h("small", null, `(${exact})`)),
        best && h("em", null, ` ★ ${best}`),
      ),
    ),
  );
}

/** @param {any} card @param {Context} context */
function diceCard({ dice: count, title, pressed, enabled, note, figures: list }, { send }) {
  return h(
    "button.sb-option",
    {
      type: "button",
      "aria-pressed": pressed,
      "aria-disabled": enabled ? null : true,
      onclick: () => send("dice", { value: count }),
    },
    h("span.sb-row", null, [5, 3].slice(0, count).map(die), h("b", null, title, " ")),
    h("span.sb-muted", null, note, " "),
    list.length > 0 && figures(list),
  );
}

/** @param {any} view @param {Context} context */
function movesPanel({ faces, title, note, moves }, { send }) {
  /** @param {{tiles: number[], label: string, figures: any[]}} move */
  const option = ({ tiles, label, figures: list }) =>
    h(
      "li",
      null,
      h(
        "button.sb-option.sb-move",
        { type: "button", onclick: () => send("step", { faces, tiles }) },
        h("span.sb-hidden", null, label, " "),
        h(
          "span.sb-move-tiles",
          { "aria-hidden": true },
          tiles.map((tile) => h("b.sb-small-tile", null, tile)),
        ),
        figures(list),
      ),
    );
  return h(
    ".sb-position-moves",
    null,
    h(".sb-row", null, faces.map(die), heading(title)),
    h("ul.sb-plain-list", null, moves.map(option)),
    h("p", { class: moves.length ? "sb-muted" : "sb-well" }, note),
  );
}

/** @param {any} view @param {(faces: number[]) => void} pick */
function treePanel({ title, header, rows, note }, pick) {
  /** @param {any} row */
  const line = ({ faces, roll, label, chance: odds, best, stuck, differ, pressed }) =>
    h(
      "tr",
      { class: differ && "sb-tree-differ" },
      h(
        "th",
        { scope: "row" },
        pressed == null
          ? roll
          : button(roll, () => pick(faces), { "aria-label": label, "aria-pressed": pressed }),
      ),
      h("td", null, odds),
      stuck
        ? h("td.sb-muted", { colspan: 2 }, stuck)
        : [h("td", null, best[0]), h("td", null, differ && "≠ ", best[1])],
    );
  return h(
    ".sb-position-tree",
    null,
    heading(title),
    h(
      "table.sb-table",
      { "aria-label": title },
      tableHead(header),
      h("tbody", null, rows.map(line)),
    ),
    h("p.sb-footnote", null, note),
  );
}
