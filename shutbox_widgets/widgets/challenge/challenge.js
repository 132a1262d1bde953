import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { widget } from "../../ui/widget.js";
import { drawBoard } from "../board/parts.js";

const LOOK_MS = 10_000;

/** @typedef {import("../board/parts.js").Context & import("../../ui/widget.js").Context<Py.ChallengeIntents, {watching: boolean}>} Context */

/** @param {Py.ChallengeView} view @param {Context} context */
function draw(view, context) {
  const { local, send, signal } = context;
  if (view.inClass && !local.watching) {
    local.watching = true;
    const timer = setInterval(() => document.hidden || send("look"), LOOK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }
  // Each challenge has a record of its own, which the page finds as it opens.
  const { newer } = view;
  return [
    newer &&
      h(
        ".sb-challenge-newer.sb-notice",
        { role: "alert" },
        h("span", null, newer.text),
        button(newer.join, () => location.reload(), { class: "sb-primary" }),
      ),
    drawBoard(view, context),
  ];
}

export default widget(draw);
