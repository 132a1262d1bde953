// Draws SmallSamples.view(): each sample as a little bar chart.

import { h } from "../../ui/dom.js";
import { heading } from "../../ui/explorer/parts.js";

const LOWEST_TOTAL = 2;
// Every picture has the same scale, so that they can be compared at a glance.
const TALLEST_SHARE = 0.45;

/** @param {any} group @param {number} watch */
export function sampleGroup({ title, help, summary, theory, pictures }, watch) {
  return h(
    ".sb-samples",
    { key: title },
    heading(title),
    h("p.sb-muted", null, help),
    h(
      ".sb-sample-grid",
      null,
      pictures.map((/** @type {any} */ sample) => picture(sample, watch)),
    ),
    h("p", null, h("b", null, summary)),
    theory && h("p.sb-muted", null, theory),
  );
}

/** @param {any} sample @param {number} watch */
function picture(sample, watch) {
  if (!sample) return h(".sb-sample");
  /** @param {number} share @param {number} at */
  const bar = (share, at) =>
    h("i", {
      class: at + LOWEST_TOTAL === watch && "sb-sample-watched",
      style: `height:${Math.min(100, (100 * share) / TALLEST_SHARE)}%`,
    });
  return h(
    ".sb-sample",
    { class: sample.marked && "sb-sample-marked", role: "img", "aria-label": sample.label },
    sample.shares.map(bar),
    h("small", null, sample.hits),
    sample.marked && h("b", null, "★"),
  );
}
