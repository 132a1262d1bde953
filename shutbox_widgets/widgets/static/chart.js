import { chart } from "./lib/chart.js";
import { widget } from "./lib/widget.js";

export default widget((view, context) => chart(view, context));
