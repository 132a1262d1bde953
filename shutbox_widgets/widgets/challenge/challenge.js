import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";
import { widget } from "../../ui/widget.js";
import { drawBoard } from "../board/parts.js";

/** @typedef {import("../board/parts.js").Context} Context */

/** @param {Py.ChallengeView} view @param {Context} context */
function draw(view, context) {
  // Each challenge has a record of its own, which the page finds as it opens.
  return [
    view.newer &&
      h(
        ".sb-challenge-newer.sb-notice",
        { role: "alert" },
        h("span", tr("Your teacher has started a new challenge, with new dice.")),
        button(tr("Play the new challenge"), () => location.reload(), { class: "sb-primary" }),
      ),
    drawBoard(view, context),
  ];
}

export default widget(draw);
