// The wooden box and its hinged tiles.

import { h } from "../dom.js";

/**
 * @typedef {object} Tile
 * @property {number} number
 * @property {string} label its accessible name, starting "Tile N"
 * @property {boolean} standing
 * @property {boolean} picked
 * @property {boolean} enabled
 */

/**
 * The box: a rack of tiles, with anything else (the tray) below it.
 * @param {Tile[]} tiles
 * @param {(number: number) => void} tap
 * @param {{pips?: boolean, label?: string}} [options]
 * @param {import("../dom.js").Child[]} children
 */
export function box(tiles, tap, { pips, label } = {}, ...children) {
  const count = tiles.length;
  // The rack folds into rows before a tile gets narrower than a finger.
  const size = count <= 6 ? "small" : count <= 10 ? "medium" : count <= 12 ? "large" : "huge";
  const style = `--all:${count};--half:${Math.ceil(count / 2)};--third:${Math.ceil(count / 3)}`;
  return h(
    ".sb-box",
    { role: "group", "aria-label": label },
    h(
      ".sb-rack",
      { class: `sb-rack-${size}`, style },
      tiles.map((each) => tile(each, tap, pips)),
    ),
    children,
  );
}

/** @param {Tile} tile @param {(number: number) => void} tap @param {boolean} [pips] */
function tile({ number, label, standing, picked, enabled }, tap, pips) {
  return h(
    "button.sb-tile",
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
      "span.sb-tile-flap",
      null,
      h("span.sb-tile-number", null, number),
      pips && number <= 12 && h("span.sb-tile-pips", null, Array(number).fill(h("i"))),
    ),
  );
}
