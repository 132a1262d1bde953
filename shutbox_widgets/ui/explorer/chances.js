// Draws chances.py.

import { h, wrapEach } from "../look/dom.js";
import { heading } from "./parts.js";

/** @param {string | undefined} top @param {string | undefined} bottom */
export function fraction(top, bottom) {
  return h("span.sb-fraction", h("span", top), h("span.sb-hidden", "/"), h("span", bottom));
}

/** A probability as a count, a fraction, a decimal and a percentage. @param {Py.ChanceForm[]} forms */
export function chance(forms) {
  const terms = forms.map(({ sign, top, bottom, text }) => [
    sign && h("span.sb-chance-sign", ` ${sign} `),
    text ?? fraction(top, bottom),
  ]);
  return h("span.sb-chance.sb-maths", wrapEach("span", terms));
}

/** @param {Py.WorkedChance} view */
export function workedChance({ title, forms, working }) {
  return [
    h(".sb-row.sb-centred", heading(title), forms.length > 0 && chance(forms)),
    wrapEach("p", working),
  ];
}
