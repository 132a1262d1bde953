import { chart } from "../../ui/chart/chart.js";
import { button, tableHead } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { heading, panels } from "../../ui/explorer/parts.js";
import { rulesPanel } from "../../ui/explorer/rules_panel.js";
import { widget } from "../../ui/widget.js";
import { tileOrder } from "./tile_order.js";

/** @typedef {import("../../ui/widget.js").Context} Context */

export default widget((view, context) => {
  const { order, exact, simulation } = view;
  return h(
    ".sb-explorer.sb-strategies",
    null,
    view.problems.map((/** @type {string} */ text) => h("p.sb-notice", { role: "alert" }, text)),
    panels(
      (order || exact) &&
        h(".sb-stack", null, order && tileOrder(order, context), exact && results(exact)),
      view.chart && chart(view.chart, context),
    ),
    view.picker && picker(view.picker, context),
    simulation && tray(simulation, context),
    simulation.chart &&
      h(
        ".sb-strategy-race",
        null,
        panels(results(simulation.table), chart(simulation.chart, context)),
      ),
    rulesPanel(view.rules, context),
  );
});

/** @param {{title: string, all: string[], on: string[]}} view @param {Context} context */
function picker({ title, all, on }, { send }) {
  return h(
    "details.sb-strategy-picker.sb-folded",
    null,
    h("summary", null, title),
    h(
      ".sb-row",
      { role: "group", "aria-label": title },
      all.map((name) =>
        button(name, () => send("compare", { name }), { "aria-pressed": on.includes(name) }),
      ),
    ),
  );
}

/** @param {any} view */
function results({ title, assumes, header, rows }) {
  /** @param {{name: string, note?: string, bar?: number, cells: string[]}} row @param {number} at */
  const line = ({ name, note, bar, cells }, at) =>
    h(
      "tr",
      { key: name },
      h(
        "th",
        { scope: "row" },
        name,
        note ? h("small.sb-muted", null, " ", note) : null,
        bar != null &&
          h("i", { style: `width:${bar * 100}%;background:var(--sb-series-${at + 1})` }),
      ),
      cells.map((cell) => h("td", null, cell)),
    );
  return h(
    ".sb-strategy-results",
    null,
    heading(title),
    h("p.sb-muted", null, assumes),
    h(
      "table.sb-table",
      { "aria-label": title },
      tableHead(header),
      h("tbody", null, rows.map(line)),
    ),
  );
}

/** @param {any} view @param {Context} context */
function tray({ title, help, steps, again, chart: played }, { send }) {
  return h(
    ".sb-strategy-tray.sb-felt",
    null,
    h("div", null, heading(title), h("p", null, help)),
    h(
      ".sb-felt-buttons",
      null,
      steps.map((/** @type {any} */ { turns, label }) =>
        button(label, () => send("play", { turns })),
      ),
      button(again, () => send("new_dice"), { enabled: Boolean(played) }),
    ),
  );
}
