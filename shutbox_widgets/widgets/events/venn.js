// A Venn diagram whose regions are buttons, with a token for each outcome in its place.

import { die } from "../../ui/look/die.js";
import { h } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";

/** @typedef {Py.VennToken["region"]} Region */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {{width: number, height: number, written: boolean}} TokenSize */

const [WIDTH, HEIGHT, RADIUS, MIDDLE] = [420, 372, 118, 128];
const [LEFT, RIGHT] = [150, 270];
const REACH = Math.sqrt(RADIUS ** 2 - ((RIGHT - LEFT) / 2) ** 2);
const [TOP, BOTTOM] = [-REACH, REACH].map((rise) => `${WIDTH / 2} ${MIDDLE + rise}`);

/** @param {string} to @param {0 | 1} long @param {0 | 1} clockwise */
const arc = (to, long, clockwise) => `A${RADIUS} ${RADIUS} 0 ${long} ${clockwise} ${to}`;

/**
 * In the order of the view's regions. Tokens gather around `heart`, and the count is at `badge`.
 * @type {{region: Region, outline: string, heart: Point, badge: Point}[]}
 */
const SHAPES = [
  {
    region: "neither",
    outline: `M2 2H${WIDTH - 2}V${HEIGHT - 2}H2ZM${TOP}${arc(BOTTOM, 1, 0)}${arc(TOP, 1, 0)}Z`,
    heart: [WIDTH / 2, HEIGHT + 900],
    badge: [26, 208],
  },
  {
    region: "a",
    outline: `M${TOP}${arc(BOTTOM, 1, 0)}${arc(TOP, 0, 1)}Z`,
    heart: [94, MIDDLE + 6],
    badge: [122, 50],
  },
  {
    region: "both",
    outline: `M${TOP}${arc(BOTTOM, 0, 1)}${arc(TOP, 0, 1)}Z`,
    heart: [WIDTH / 2, MIDDLE + 6],
    badge: [WIDTH / 2, 70],
  },
  {
    region: "b",
    outline: `M${TOP}${arc(BOTTOM, 1, 1)}${arc(TOP, 0, 0)}Z`,
    heart: [WIDTH - 94, MIDDLE + 6],
    badge: [WIDTH - 122, 50],
  },
];
/** @type {Point[]} */
const LETTERS = [
  [44, 36],
  [WIDTH - 44, 36],
];
// The rest of a token's place is the gap that tells one outcome from the next.
const FACE_SHARE = 0.77;
/** Largest first. The last few are dots, too small to write on. @type {TokenSize[]} */
const SIZES = [
  ...[32, 28, 24, 20, 17].map((height) => ({ width: height * 2, height, written: true })),
  ...[14, 10, 7].map((height) => ({ width: height, height, written: false })),
];

/** @param {Py.VennView} view @param {(shading: string) => void} shade */
export function venn({ letters, regions, tokens }, shade) {
  /** @param {Py.RegionView} region @param {number} at */
  const area = ({ shading, label, lit, possible }, at) =>
    h("path.sb-venn-region", {
      class: `sb-events-${SHAPES[at].region}${possible ? "" : " sb-events-out"}`,
      d: SHAPES[at].outline,
      role: "button",
      tabindex: 0,
      "aria-label": label,
      "aria-pressed": lit,
      onclick: () => shade(shading),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        shade(shading);
      },
    });
  /** @param {Py.RegionView} region @param {number} at */
  const count = ({ count, lit, possible }, at) => {
    const width = Math.max(32, 12 * count.length + 10);
    const [x, y] = SHAPES[at].badge;
    return h(
      "g.sb-venn-count",
      {
        "data-lit": lit,
        "data-out": !possible,
        transform: `translate(${Math.max(x, width / 2 + 6)} ${y})`,
      },
      h("rect", { x: -width / 2, y: -15, width, height: 30, rx: 15 }),
      h("text", { y: 7 }, count),
    );
  };
  return h(
    "svg.sb-venn.sb-maths.sb-middle",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "group", "aria-label": tr("Venn diagram") },
    regions.map(area),
    h(
      "g.sb-venn-marks",
      { "aria-hidden": true },
      [LEFT, RIGHT].map((cx, at) =>
        h(
          "g",
          { class: `sb-events-${at ? "b" : "a"}` },
          h("circle.sb-venn-ring", { cx, cy: MIDDLE, r: RADIUS }),
          h(
            "text.sb-venn-letter",
            { "data-lit": regions[0].lit, x: LETTERS[at][0], y: LETTERS[at][1] + 8 },
            letters[at],
          ),
        ),
      ),
      h("g", placed(tokens, regions)),
      regions.map(count),
    ),
  );
}

/** The tokens, at the largest size at which each region has room for its own.
 * @param {Py.VennToken[]} tokens @param {Py.RegionView[]} regions */
function placed(tokens, regions) {
  const needed = SHAPES.map(({ region }) => tokens.filter((it) => it.region === region).length);
  const size = SIZES.find((it) => spots(it).every((free, at) => free.length >= needed[at]));
  if (!size) return [];
  const free = spots(size).map((points, at) => points.slice(0, needed[at]).sort(inReadingOrder));
  return tokens.map(({ region, faces }) => {
    const at = SHAPES.findIndex((shape) => shape.region === region);
    const [x, y] = /** @type {Point} */ (free[at].shift());
    const props = {
      style: `transform:translate(${x}px,${y}px)`,
      "data-out": !regions[at].possible,
    };
    return h("g.sb-venn-token", props, token(faces, size));
  });
}

/** @param {Point} one @param {Point} other */
function inReadingOrder(one, other) {
  return one[1] - other[1] || one[0] - other[0];
}

/** @param {Py.VennToken["faces"]} faces @param {TokenSize} size */
function token(faces, { height, written }) {
  if (!written) return h("circle", { r: height * 0.4 });
  const side = height * FACE_SHARE;
  return faces.map(([face, look, pips], at) => {
    const [x, y] = [(at - faces.length / 2) * side, -side / 2];
    if (pips) return h("svg", { x, y, width: side, height: side }, die(pips, at));
    const size = Math.min(side * 0.85, (side * 1.5) / face.length);
    return h(
      "g",
      { style: look },
      h("rect", { x: x + 0.5, y, width: side - 1, height: side, rx: side / 5 }),
      h("text", { x: x + side / 2, y: size * 0.36, "font-size": size }, face),
    );
  });
}

/** @type {Map<TokenSize, Point[][]>} */
const knownSpots = new Map();

/** Where tokens of this size fit in each region, nearest its heart first. @param {TokenSize} size */
function spots(size) {
  const known = knownSpots.get(size);
  if (known) return known;
  const { width, height } = size;
  const across = Math.floor((WIDTH - 10) / width / 2 - 0.5);
  /** @type {Point[]} */
  const lattice = [];
  for (let y = HEIGHT - 7 - height / 2; y > height; y -= height) {
    for (let column = -across; column <= across; column++) {
      lattice.push([WIDTH / 2 + column * width, y]);
    }
  }
  const taken = [...LETTERS, ...SHAPES.map(({ badge }) => badge)];
  const clear = lattice.filter(([x, y]) =>
    taken.every(([u, v]) => Math.abs(x - u) > 22 + width / 2 || Math.abs(y - v) > 18 + height / 2),
  );
  const found = SHAPES.map(({ region, heart: [u, v] }) =>
    clear
      .filter(([x, y]) =>
        [-0.5, 0, 0.5].every((dx) =>
          [-0.5, 0.5].every((dy) => regionAt(x + dx * width, y + dy * height) === region),
        ),
      )
      .sort(([x, y], [p, q]) => Math.hypot(x - u, y - v) - Math.hypot(p - u, q - v)),
  );
  knownSpots.set(size, found);
  return found;
}

/** @param {number} x @param {number} y @returns {Region} */
function regionAt(x, y) {
  const [inA, inB] = [LEFT, RIGHT].map((centre) => Math.hypot(x - centre, y - MIDDLE) < RADIUS);
  if (inA) return inB ? "both" : "a";
  return inB ? "b" : "neither";
}
