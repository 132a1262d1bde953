import { chart } from "../../ui/chart/chart.js";
import { widget } from "../../ui/widget.js";

export default widget(chart);
