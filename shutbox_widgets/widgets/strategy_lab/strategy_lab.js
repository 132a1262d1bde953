import { chart } from "../../ui/chart/chart.js";
import { folds, heading, panels } from "../../ui/explorer/parts.js";
import { rulesPanel, waiting } from "../../ui/explorer/rules_explorer.js";
import { button, table, tableRow } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { REPEATS } from "../../ui/look/taps.js";
import { tr } from "../../ui/look/text.js";
import { widget } from "../../ui/widget.js";
import { tileOrder } from "./tile_order.js";

/** @typedef {WidgetContext<Py.StrategyLabIntents & Py.RulesPickerIntents, import("./tile_order.js").Holding>} Context */

export default widget(draw);

/** @param {Py.StrategyLabView} view @param {Context} context */
function draw(view, context) {
  const { order, simulation } = view;
  const { problems = [], exact, chart: spread, race } = view.comparison ?? {};
  return h(
    ".sb-explorer.sb-strategies",
    problems.map((text) => h("p.sb-notice", { role: "alert" }, text)),
    panels(
      (order || exact) &&
        h(".sb-stack", order && tileOrder(order, context), exact && results(exact)),
      spread && chart(spread, context),
    ),
    waiting(view.waiting, context),
    folds(view.folds, context),
    view.picker && picker(view.picker, context),
    rulesPanel(view.rules, context),
    simulation && tray(simulation, context),
    race && h(".sb-strategy-race", panels(results(race.seen), chart(race.chart, context))),
  );
}

/** @param {Py.StrategyPicker} view @param {Context} context */
function picker({ all, on }, { send }) {
  const title = tr("Choose strategies to compare");
  /** @param {Py.Option<string>} option */
  const toggle = ({ value: name, label }) =>
    button(label, () => send("compare", { name }), { "aria-pressed": on.includes(name) });
  return h(
    ".sb-strategy-picker.sb-stack",
    { role: "group", "aria-label": title },
    heading(title),
    h(".sb-row", all.map(toggle)),
  );
}

/** @param {Py.StrategyRows} view */
function results({ title, assumes, header, rows }) {
  /** @param {Py.StrategyRow} row @param {number} at */
  const line = ({ name, note, bar, cells }, at) =>
    tableRow(
      [
        name,
        note ? h("small.sb-muted", " ", note) : null,
        bar != null &&
          h("i", { style: `width:${bar * 100}%;background:var(--sb-series-${at + 1})` }),
      ],
      cells,
      { key: name },
    );
  return h(
    ".sb-strategy-results",
    heading(title),
    h("p.sb-muted", assumes),
    table(header, rows.map(line), { "aria-label": title }),
  );
}

/** @param {Py.RaceTray} view @param {Context} context */
function tray({ title, help, steps, played }, { send }) {
  return h(
    ".sb-strategy-tray.sb-felt.sb-row.sb-spread",
    h("div", heading(title), h("p", help)),
    h(
      ".sb-felt-buttons",
      steps.map(({ value: turns, label }) => button(label, () => send("play", { turns }), REPEATS)),
      button(tr("New dice"), () => send("new_dice"), { enabled: played, costly: true }),
    ),
  );
}
