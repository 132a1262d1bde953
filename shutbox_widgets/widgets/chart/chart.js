import { chart } from "../../ui/chart/chart.js";
import { widget } from "../../ui/widget.js";

export default widget(draw);

/** @param {Py.ChartView} view @param {import("../../ui/widget.js").Context<Py.ChartIntents>} context */
function draw(view, context) {
  return chart(view, context);
}
