import { h } from "./dom.js";

// Pips as cells of a 3 × 3 grid, read left to right and top to bottom.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/**
 * A picture of a die, sized by `--sb-die-size`. Face 0 is not yet rolled; above 6 it shows a numeral.
 * @param {number} face
 * @param {number} [index] 0 for the first (red) die, 1 for the second (white)
 */
export function die(face, index = 0) {
  const marks =
    face > 6 || !face
      ? h("text", { x: 50, y: 70 }, face || "?")
      : [...PIPS[face]].map((cell) =>
          h("circle", { cx: 26 + (+cell % 3) * 24, cy: 26 + Math.floor(+cell / 3) * 24, r: 9.5 }),
        );
  return h(
    "svg.sb-die",
    { class: index % 2 ? "sb-die-second" : null, viewBox: "0 0 100 100", "aria-hidden": true },
    h("rect", { x: 2, y: 2, width: 96, height: 96, rx: 20 }),
    marks,
  );
}
