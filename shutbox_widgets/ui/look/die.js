// Pictures of dice, coins and spinners, sized by `--sb-die-size`.

import { h } from "./dom.js";

// Pips as cells of a 3 × 3 grid, read left to right and top to bottom.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

const HEXAGON = "M50 2 93 26V74L50 98 7 74V26Z";
/** Each solid's outline, its shaded sides, the height of its top face's middle and its type size. */
const SOLIDS = {
  d4: { outline: "M50 4 98 90H2Z", sides: "", middle: 62, size: 46 },
  d8: { outline: HEXAGON, sides: `${HEXAGON}M50 2 93 74H7Z`, middle: 51, size: 44 },
  d10: {
    outline: "M50 2 97 42V62L50 98 3 62V42Z",
    sides: "M50 2 97 42V62L50 98 3 62V42ZM50 2 82 64 50 84 18 64Z",
    middle: 55,
    size: 40,
  },
  d12: {
    outline: "M50 2 78 11 96 35V65L78 89 50 98 22 89 4 65V35L22 11Z",
    sides: "M50 2 78 11 96 35V65L78 89 50 98 22 89 4 65V35L22 11ZM50 13 85 39 72 80H28L15 39Z",
    middle: 51,
    size: 44,
  },
  d20: { outline: HEXAGON, sides: `${HEXAGON}M50 12 88 76H12Z`, middle: 56, size: 36 },
};
const EDGES = {
  d4: "",
  d8: "",
  d10: "M97 62 82 64M3 62 18 64M50 84V98",
  d12: "M50 2V13M96 35 85 39M78 89 72 80M22 89 28 80M4 35 15 39",
  d20: "M50 2V12M7 26 50 12 93 26 88 76 50 98 12 76Z",
};

/** Any die, coin or spinner. @param {Py.DieView} view */
export function drawDie(view) {
  return h(
    "svg.sb-die",
    {
      class: `sb-die-${view.shape} sb-die-colour-${view.colour}`,
      style: view.paint,
      viewBox: "0 0 100 100",
      "aria-hidden": true,
    },
    parts(view),
  );
}

/**
 * An ordinary die. Face 0 is not yet rolled; above 6 it shows a numeral.
 * @param {number} face
 * @param {number} [index] 0 for the first (red) die, 1 for the second (white)
 */
export function die(face, index = 0) {
  const [text, pips] = [face ? String(face) : "", face > 6 ? 0 : face];
  return drawDie({ shape: "d6", colour: index % 4, text, pips, sectors: [] });
}

/** @param {Py.DieView} view */
function parts({ shape, text, pips, sectors, marks }) {
  if (shape === "spinner") return spinner(sectors, text, marks);
  if (shape === "coin") {
    return [
      h("circle.sb-die-body", { cx: 50, cy: 50, r: 48 }),
      h("circle.sb-die-rim", { cx: 50, cy: 50, r: 41 }),
      writing(text || "?", 50, 50, 50, 72),
    ];
  }
  if (shape === "d6") {
    const dots = [...PIPS[pips]].map((cell) =>
      h("circle", { cx: 26 + (+cell % 3) * 24, cy: 26 + Math.floor(+cell / 3) * 24, r: 9.5 }),
    );
    const body = h("rect.sb-die-body", { x: 2, y: 2, width: 96, height: 96, rx: 20 });
    return [body, pips ? dots : writing(text || "?", 50, 50, 56, 84)];
  }
  const { outline, sides, middle, size } = SOLIDS[shape];
  return [
    h("path.sb-die-body", { d: outline }),
    h("path.sb-die-sides", { d: sides }),
    h("path.sb-die-edges", { d: EDGES[shape] }),
    writing(text || "?", 50, middle, size, 48),
  ];
}

/** A small spinner has its result, `text`, on the hub.
 * @param {Py.Sector[]} sectors @param {string} text @param {string} [marks] */
function spinner(sectors, text, marks) {
  const pointing = sectors.find(({ landed }) => landed !== null)?.landed;
  /** @param {Py.Sector} sector */
  const sector = ({ path, fill, ink, place, size, text: name }) =>
    h(
      "g",
      { style: `--body:${fill};--ink:${ink}` },
      h("path.sb-die-sector", { d: path }),
      !text && size > 4 && h("text", { transform: place, y: size * 0.36, "font-size": size }, name),
    );
  const idle = pointing == null ? "M50 34 54 50H46Z" : "M50 13 54 50 50 58 46 50Z";
  return [
    h("circle.sb-die-body", { cx: 50, cy: 50, r: 49 }),
    h("g", { transform: "scale(.5)" }, sectors.map(sector), h("path.sb-die-marks", { d: marks })),
    h("path.sb-die-arrow", {
      d: text ? "M50 10 63 30H37Z" : idle,
      style: `rotate:${pointing ?? 0}turn`,
    }),
    h("circle.sb-die-hub", { cx: 50, cy: 50, r: text ? 27 : 4.5 }),
    text && h("g.sb-die-landed", writing(text, 50, 50, 38, 46)),
  ];
}

/**
 * Text around a point, made smaller until it is no wider than `width`.
 * @param {string} text @param {number} x @param {number} y @param {number} size @param {number} width
 */
function writing(text, x, y, size, width) {
  const fitted = Math.min(size, width / (0.62 * [...text].length));
  return h("text", { x, y: y + fitted * 0.36, "font-size": fitted }, text);
}
