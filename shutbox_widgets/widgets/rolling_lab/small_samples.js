// Draws SmallSamples.view(): each sample as a little bar chart.

import { heading } from "../../ui/explorer/parts.js";
import { h } from "../../ui/look/dom.js";

// The pictures share a scale, so that they can be compared at a glance. It reaches at least this.
const TALLEST_SHARE = 0.45;

/** @param {Py.SamplesView} view */
export function sampleGroups({ groups, watched }) {
  const shares = groups.flatMap(({ pictures }) => pictures.flatMap((each) => each?.shares ?? []));
  const tallest = shares.reduce((most, share) => Math.max(most, share), TALLEST_SHARE);
  /** @param {number} share @param {number} at */
  const bar = (share, at) =>
    h("i", {
      class: at === watched && "sb-sample-watched",
      style: `height:${(100 * share) / tallest}%`,
    });
  /** @param {Py.SamplePicture | null} sample */
  const picture = (sample) =>
    sample
      ? h(
          ".sb-sample",
          { class: sample.marked && "sb-sample-marked", role: "img", "aria-label": sample.label },
          sample.shares.map(bar),
          h("small", sample.hits),
          sample.marked && h("b", "★"),
        )
      : h(".sb-sample");
  return groups.map(({ title, help, summary, theory, pictures }) =>
    h(
      ".sb-samples",
      { key: title },
      heading(title),
      h("p.sb-muted", help),
      h(".sb-sample-grid.sb-maths", pictures.map(picture)),
      h("p", h("b", summary)),
      theory && h("p.sb-muted", theory),
    ),
  );
}
