// Two pictures of one sum: a number bond and a train of rods.

import { h } from "../../ui/look/dom.js";

const GAP = 34;
const RADIUS = 15;

/** The whole above, joined to its parts below. @param {number} total @param {number[]} parts */
export function bond(total, parts) {
  const width = Math.max(3, parts.length) * GAP;
  const places = parts.map((_, at) => (width * (at + 0.5)) / parts.length);
  /** @param {number} x @param {number} y @param {number} number @param {string} look */
  const bubble = (x, y, number, look) =>
    h(
      "g",
      { class: look },
      h("circle", { cx: x, cy: y, r: RADIUS }),
      h("text", { x, y: y + 6 }, number),
    );
  return h(
    "svg.sb-bond.sb-maths",
    { viewBox: `0 0 ${width} 72`, style: `width:${width / 17}em`, "aria-hidden": true },
    places.map((x) => h("line", { x1: width / 2, y1: 16, x2: x, y2: 56 })),
    bubble(width / 2, 16, total, "sb-bond-whole"),
    parts.map((part, at) => bubble(places[at], 56, part, colour(part))),
  );
}

/**
 * Rods laid end to end on a track as long as the total. Any excess sticks out past its end.
 * @param {number} total @param {number[]} parts
 */
export function rods(total, parts) {
  const length = Math.max(
    total,
    parts.reduce((sum, part) => sum + part, 0),
  );
  return h(
    ".sb-rods.sb-maths",
    { style: `--length:${length};--total:${total}`, "aria-hidden": true },
    parts.map((part) =>
      h("span.sb-rod", { key: part, class: colour(part), style: `--units:${part}` }, h("b", part)),
    ),
  );
}

/** The colours of classroom number rods, which go up to 10. @param {number} number */
function colour(number) {
  return `sb-rod-${number <= 10 ? number : "long"}`;
}
