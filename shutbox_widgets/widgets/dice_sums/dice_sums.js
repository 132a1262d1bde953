import { chart } from "../../ui/chart/chart.js";
import { chance } from "../../ui/explorer/chances.js";
import { dicePicker } from "../../ui/explorer/dice_picker.js";
import { outcomeGrid } from "../../ui/explorer/outcome_grid.js";
import {
  chooser,
  dice,
  folds,
  heading,
  listing,
  panels,
  stepper,
  toolbar,
} from "../../ui/explorer/parts.js";
import { h } from "../../ui/look/dom.js";
import { widget } from "../../ui/widget.js";

export default widget(draw);

/**
 * @param {Py.DiceSumsView} view
 * @param {WidgetContext<Py.DiceSumsIntents & Py.DicePickerIntents>} context
 */
function draw(view, context) {
  const { send } = context;
  const { grid } = view;
  const told = [
    stepper(view.total, "total", context),
    view.picked && h(".sb-well", heading(view.picked)),
    view.answer && answerPanel(view.answer),
    view.outcomes && outcomeList(view.outcomes),
  ];
  return h(
    ".sb-explorer.sb-sums",
    panels(
      grid &&
        h(
          ".sb-sums-grid",
          { class: grid.squares.across.length > 8 && "sb-panel-wide" },
          heading(grid.squares.label),
          h("p.sb-muted", grid.help),
          outcomeGrid(grid.squares, (faces) => send("square", { faces })),
        ),
      told.some(Boolean) && h(".sb-sums-told.sb-stack", told),
      view.chart && chart(view.chart, context, { onpick: (total) => send("pick", { total }) }),
    ),
    folds(view.folds, context),
    toolbar(
      chooser(view.events, "event", context),
      chooser(view.order, "order", context),
      chooser(view.result, "result", context),
    ),
    dicePicker(view.dice, context),
    listing(view.listing),
  );
}

/** @param {Py.SumsChance[]} rows */
function answerPanel(rows) {
  return h(
    ".sb-sums-answer.sb-stack.sb-well",
    rows.map(({ label, note, forms }, index) =>
      h(
        ".sb-sums-chance.sb-row.sb-spread",
        { class: index && "sb-sums-mistake" },
        h("div", heading(label), h("p.sb-muted", note)),
        chance(forms),
      ),
    ),
  );
}

/** @param {Py.SumsOutcomes} outcomes */
function outcomeList({ title, rolls, rest }) {
  return h(
    ".sb-sums-outcomes",
    heading(title),
    h(
      "ul.sb-row",
      rolls.map(({ dice: shown, label, note }) =>
        h("li", { key: label }, dice(shown, label), note && h("span.sb-muted", note)),
      ),
      rest && h("li.sb-muted", rest),
    ),
  );
}
