import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { widget } from "../../ui/widget.js";
import { drawBoard } from "../board/parts.js";

/** @typedef {import("../board/parts.js").Context} Context */

/** @param {Py.ChallengeView} view @param {Context} context */
function draw(view, context) {
  // Each challenge has a record of its own, which the page finds as it opens.
  const { newer } = view;
  return [
    newer &&
      h(
        ".sb-challenge-newer.sb-notice",
        { role: "alert" },
        h("span", newer.text),
        button(newer.join, () => location.reload(), { class: "sb-primary" }),
      ),
    drawBoard(view, context),
  ];
}

export default widget(draw);
