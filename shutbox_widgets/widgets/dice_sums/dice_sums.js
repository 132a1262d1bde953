import { chart } from "../../ui/chart/chart.js";
import { select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { outcomeGrid } from "../../ui/explorer/outcome_grid.js";
import {
  chance,
  chooser,
  dice,
  heading,
  panels,
  stepper,
  toolbar,
} from "../../ui/explorer/parts.js";
import { widget } from "../../ui/widget.js";

export default widget((view, context) => {
  const { grid, answer } = view;
  /** @param {number} total */
  const pick = (total) => context.send("pick", { total });
  /** @param {"dice" | "sides"} name */
  const list = (name) =>
    select(view[name].label, view[name].options, view[name].value, (value) =>
      context.send("dice", { dice: view.dice.value, sides: view.sides.value, [name]: value }),
    );
  return h(
    ".sb-explorer.sb-sums",
    null,
    toolbar(chooser(view.events, "event", context), stepper(view.total, "total", context)),
    answer && answerPanel(answer),
    panels(
      grid
        ? h(
            ".sb-sums-grid",
            null,
            heading(grid.title),
            h("p.sb-muted", null, grid.help),
            outcomeGrid(grid, ([first, second = 0]) => pick(first + second)),
          )
        : view.outcomes && outcomeList(view.outcomes),
      view.chart && chart(view.chart, context, { onpick: pick }),
    ),
    grid && outcomeList(view.outcomes),
    toolbar(
      chooser(view.order, "order", context),
      view.dice && h(".sb-sums-dice.sb-row", null, list("dice"), list("sides")),
    ),
  );
});

/** @param {{rows: any[], note: string, assumes: string}} answer */
function answerPanel({ rows, note, assumes }) {
  return h(
    ".sb-sums-answer.sb-well",
    null,
    rows.map(({ label, forms }, index) =>
      h(
        ".sb-sums-chance",
        { class: index && "sb-sums-mistake" },
        h("div", null, heading(label), h("p.sb-muted", null, index ? note : assumes)),
        chance(forms),
      ),
    ),
  );
}

/** @param {{title: string, rolls: any[], rest: string}} outcomes */
function outcomeList({ title, rolls, rest }) {
  return h(
    ".sb-sums-outcomes",
    null,
    heading(title),
    h(
      "ul.sb-plain-list",
      null,
      rolls.map(({ faces, label, note }) =>
        h("li", { key: label }, dice(faces, label), note && h("span.sb-muted", null, note)),
      ),
      rest && h("li.sb-muted", null, rest),
    ),
  );
}
