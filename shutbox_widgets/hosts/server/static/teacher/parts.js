// What several tabs share.

import { chart } from "../../../../ui/chart/chart.js";
import { button } from "../../../../ui/controls.js";
import { h } from "../../../../ui/dom.js";
import { words } from "./words.js";

/** @typedef {import("../teacher.js").Desk} Desk */

/** @param {any} view @param {Desk} desk */
export function bigChart(view, { assets }) {
  return h(".sb-teacher-chart.sb-card", null, chart(view, /** @type {any} */ ({ assets })));
}

/** On view only while tidying. @param {string} what @param {number[]} entries @param {Desk} desk */
export function dropButton(what, entries, { act, tidying }) {
  return (
    tidying &&
    button(words.drop, () => act("drop", { entries }), { "aria-label": `${words.drop} ${what}` })
  );
}

/** @param {string} text */
export function nothingYet(text) {
  return h("p.sb-teacher-empty", null, text);
}
