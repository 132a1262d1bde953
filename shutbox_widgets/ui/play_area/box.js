// The wooden box and its hinged tiles.

import { die } from "../look/die.js";
import { h } from "../look/dom.js";
import { REPEATS } from "../look/taps.js";

/** How many finger-wide tiles fit in a row at each of the widths that box.css tells apart. */
const ROOM_FOR = [5, 6, 8, 10, 12, 16, 20];
const MOST_PIPS = 20;

/**
 * The box: a rack of tiles, with anything else (the tray) below it.
 * @param {Py.TileView[]} tiles
 * @param {(number: number) => void} tap
 * @param {{pips?: boolean, label?: string}} [options]
 * @param {Child[]} children
 */
export function box(tiles, tap, { pips, label } = {}, ...children) {
  const count = tiles.length;
  const folds = ROOM_FOR.map((room, at) => {
    const rows = Math.ceil(count / room);
    return `--rows-${at}:${rows};--columns-${at}:${Math.ceil(count / rows)}`;
  });
  return h(
    ".sb-box.sb-column",
    { role: "group", "aria-label": label },
    h(
      ".sb-rack.sb-maths.sb-centred",
      {
        ...REPEATS,
        class: tiles.some(({ number }) => number > 9) && "sb-rack-long",
        style: folds.join(";"),
      },
      tiles.map((each) => tile(each, tap, pips)),
    ),
    children,
  );
}

/** @param {Py.TileView} tile @param {(number: number) => void} tap @param {boolean} [pips] */
function tile({ number, label, standing, picked, enabled }, tap, pips) {
  return h(
    "button.sb-tile.sb-bare",
    {
      key: number,
      type: "button",
      class: standing ? null : "sb-tile-down",
      "data-number": number,
      "aria-label": label,
      "aria-pressed": picked,
      "aria-disabled": enabled ? null : true,
      tabindex: enabled ? null : -1,
      onclick: () => tap(number),
    },
    h(
      "span.sb-tile-flap.sb-column",
      h("span.sb-tile-number", number),
      pips && number <= MOST_PIPS && asDice(number),
    ),
  );
}

/** Pips as they are on dice: 8 is a six and a two. @param {number} number */
function asDice(number) {
  const faces = Array.from({ length: Math.ceil(number / 6) }, (_, at) =>
    Math.min(6, number - 6 * at),
  );
  return h(
    "span.sb-tile-pips",
    { style: `--across:${Math.min(2, faces.length)};--down:${Math.ceil(faces.length / 2)}` },
    faces.map((face) => die(face)),
  );
}
