// Bars that a pupil draws by dragging across them, or with the arrow keys.

import { h, wrapEach } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";

/** @type {Record<string, number>} */
const KEYS = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1, Home: -99, End: 99 };

/** Where each plot's stroke has got to: its bar and level. @type {WeakMap<Element, number[]>} */
const strokes = new WeakMap();

/**
 * @param {Py.SketchForm} form @param {number[] | null} truth @param {number[]} drawn
 * @param {((heights: number[]) => void) | null} change null once the sketch is fixed
 */
export function sketch({ labels, axis, tallest }, truth, drawn, change, whose = tr("Your sketch")) {
  const heights = labels.map((_, at) => drawn[at] ?? 0);
  // The true shape is scaled to the same area as the sketch, since only the shape was asked for.
  const area = heights.reduce((a, b) => a + b, 0) || tallest / Math.max(...(truth ?? [1]));
  const trueHeights = truth?.map((share) => share * area) ?? [];
  const top = Math.max(tallest, ...trueHeights);
  const percent = (/** @type {number} */ height) => `height:${(100 * height) / top}%`;

  /** @param {number} at @param {number} height */
  function set(at, height) {
    heights[at] = Math.max(0, Math.min(tallest, Math.round(height)));
    change?.(heights);
  }
  /** @param {PointerEvent} event */
  function drag(event) {
    const plot = /** @type {HTMLElement} */ (event.currentTarget);
    if (event.type === "pointerdown") plot.setPointerCapture(event.pointerId);
    if (!plot.hasPointerCapture(event.pointerId)) return;
    const { left, bottom, width, height } = plot.getBoundingClientRect();
    const at = Math.floor(((event.clientX - left) / width) * labels.length);
    const level = ((bottom - event.clientY) / height) * tallest;
    // A quick stroke jumps over bars, so they are filled in along a straight line.
    const [from, fromLevel] = (event.type === "pointermove" && strokes.get(plot)) || [at, level];
    strokes.set(plot, [at, level]);
    const bars = Math.abs(at - from);
    for (let behind = Math.max(0, bars - 1); behind >= 0; behind--) {
      const bar = at - behind * Math.sign(at - from);
      if (bar in heights) set(bar, level + ((fromLevel - level) * behind) / (bars || 1));
    }
  }
  /** @param {string} label @param {number} at */
  const bar = (label, at) =>
    h(
      ".sb-sketch-bar",
      {
        role: "slider",
        tabindex: change ? 0 : null,
        "aria-label": `${axis} ${label}`.trim(),
        "aria-orientation": "vertical",
        "aria-valuemin": 0,
        "aria-valuemax": tallest,
        "aria-valuenow": heights[at],
        "aria-readonly": change ? null : true,
        onkeydown: (/** @type {KeyboardEvent} */ event) => {
          if (!change || !(event.key in KEYS)) return;
          event.preventDefault();
          set(at, heights[at] + KEYS[event.key]);
        },
      },
      h("i.sb-sketch-yours", { style: percent(heights[at]) }),
      truth && h("i.sb-sketch-true", { style: percent(trueHeights[at]) }),
    );
  return h(
    ".sb-sketch",
    { class: change && "sb-sketch-live" },
    h(".sb-sketch-up.sb-muted", `↑ ${tr("More often")}`),
    h(
      ".sb-sketch-plot.sb-maths",
      { onpointerdown: change && drag, onpointermove: change && drag },
      labels.map(bar),
    ),
    h(".sb-sketch-labels.sb-maths", { "aria-hidden": true }, wrapEach("span", labels)),
    h("p.sb-footnote", axis),
    truth &&
      h(
        ".sb-sketch-key.sb-row.sb-muted.sb-centred",
        [h("i.sb-sketch-yours"), whose],
        [h("i.sb-sketch-true"), tr("The true shape")],
      ),
  );
}
