import { widget } from "../../ui/widget.js";
import { drawBoard } from "./parts.js";

export default widget(drawBoard);
