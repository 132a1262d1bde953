// Every outcome of one die or two, as a grid of buttons with the dice along its edges.

import { die } from "../die.js";
import { h } from "../dom.js";

/**
 * @typedef {object} Cell
 * @property {number[]} faces
 * @property {string | number} text
 * @property {string} label
 * @property {boolean} [pressed] left out for a cell that cannot be picked
 * @property {string} [tone] "alive" or "stuck"
 * @property {string} [note] small print under the text
 */

/** @param {string} label @param {Cell[][]} rows @param {(faces: number[]) => void} pick */
export function outcomeGrid(label, rows, pick) {
  const sides = rows[0].length;
  const pair = rows.length > 1;
  const tabStop = rows.flat().find((cell) => cell.pressed) ?? rows[0][0];
  /** @param {number} face @param {number} index */
  const edge = (face, index) => h("span.sb-outcome-edge", null, die(face, index));
  /** @param {Cell} cell */
  const square = (cell) =>
    h(
      "button.sb-outcome",
      {
        type: "button",
        class: cell.tone && `sb-outcome-${cell.tone}`,
        tabindex: cell === tabStop ? 0 : -1,
        "aria-label": cell.label,
        "aria-pressed": cell.pressed,
        "aria-disabled": cell.pressed == null ? true : null,
        onclick: () => pick(cell.faces),
      },
      h("b", null, cell.text),
      cell.note && h("small", { style: `--letters:${cell.note.length}` }, cell.note),
    );
  return h(
    ".sb-outcomes",
    {
      role: "group",
      "aria-label": label,
      style: `--sides:${sides};--edge:${pair ? 0.7 : 0}`,
      onkeydown: (/** @type {KeyboardEvent} */ event) => moveFocus(event, sides),
    },
    h(
      ".sb-outcome-grid",
      null,
      h("span"),
      rows[0].map((_, column) => edge(column + 1, Number(pair))),
      rows.map((row, at) => [pair ? edge(at + 1, 0) : h("span"), row.map(square)]),
    ),
  );
}

/** The grid is one stop for the Tab key; arrows move within it.
 * @param {KeyboardEvent} event @param {number} sides */
function moveFocus(event, sides) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -sides, ArrowDown: sides }[event.key];
  if (!step) return;
  const cells = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  cells[cells.indexOf(/** @type {any} */ (event.target)) + step]?.focus();
  event.preventDefault();
}
