// Every outcome of one die or two, as a grid of buttons with the dice along its edges.

import { drawDie } from "../look/die.js";
import { h } from "../look/dom.js";

/** @template {number | string} Face
 * @param {Py.GridView} view @param {(faces: Face[]) => void} pick */
export function outcomeGrid({ label, down, across, rows }, pick) {
  const squares = rows.flat();
  const tabStop = Math.max(
    0,
    squares.findIndex((each) => each.pressed),
  );
  /** @param {Py.GridEdge} edge */
  const edge = ({ die, weight }) => [drawDie(die), weight && h("small", weight)];
  return h(
    ".sb-outcomes.sb-maths.sb-middle",
    {
      role: "group",
      "aria-label": label,
      style: `--sides:${across.length};--edge:${down.length ? 0.7 : 0}`,
      onkeydown: (/** @type {KeyboardEvent} */ event) => moveFocus(event, across.length),
    },
    h(
      ".sb-outcome-grid",
      h("span.sb-outcome-side"),
      across.map((each) => h("span.sb-outcome-edge", edge(each))),
      rows.map((row, at) => [
        h("span.sb-outcome-edge.sb-outcome-side", down[at] && edge(down[at])),
        row.map((each, column) =>
          outcomeSquare(each, pick, at * across.length + column === tabStop),
        ),
      ]),
    ),
  );
}

/** @template {number | string} Face
 * @param {Py.GridSquare} view @param {(faces: Face[]) => void} pick @param {boolean} tabStop */
export function outcomeSquare({ faces, text, label, pressed, look, note }, pick, tabStop) {
  return h(
    "button.sb-outcome.sb-bare.sb-column",
    {
      type: "button",
      class: look,
      tabindex: tabStop ? 0 : -1,
      "aria-label": label,
      "aria-pressed": pressed,
      "aria-disabled": pressed == null ? true : null,
      onclick: () => pick(/** @type {Face[]} */ (faces)),
    },
    h("b", { style: `--letters:${text.length}` }, text),
    note && h("small", { style: `--letters:${note.length}` }, note),
  );
}

/** The grid is one stop for the Tab key; arrows move within it.
 * @param {KeyboardEvent} event @param {number} sides */
function moveFocus(event, sides) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -sides, ArrowDown: sides }[event.key];
  if (!step) return;
  const squares = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  squares[squares.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
  event.preventDefault();
}
