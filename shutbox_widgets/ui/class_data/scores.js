import { chart } from "../chart/chart.js";
import { h } from "../look/dom.js";

/** @param {Py.ScoresView} view @param {import("../chart/plotly.js").Source} source */
export function pooledScores(view, source) {
  return h(
    ".sb-stack",
    { key: "pooled" },
    view.chart && chart(view.chart, source, { key: "chart" }),
    view.summary && h("p", view.summary),
    view.note && h("p.sb-muted", view.note),
  );
}
