// A bar for each face of a die, which a finger or the arrow keys can raise and lower.

import { heading } from "../../ui/explorer/parts.js";
import { drawDie } from "../../ui/look/die.js";
import { h } from "../../ui/look/dom.js";

/** @typedef {{weights: number[] | null, sending: boolean}} Dragging */

/** @param {Py.FaceBars} view @param {WidgetContext<Py.RollingLabIntents, Dragging>} context */
export function faceBars({ title, editable, most, bars }, { send, local, root }) {
  // A drag makes more events than Python should answer, so only the latest is sent next.
  async function dragged() {
    const sliders = /** @type {NodeListOf<HTMLInputElement>} */ (
      root.querySelectorAll("[type=range]")
    );
    local.weights = [...sliders].map((slider) => slider.valueAsNumber);
    if (local.sending) return;
    local.sending = true;
    while (local.weights) {
      const value = local.weights;
      local.weights = null;
      await send("weights", { value });
    }
    local.sending = false;
  }
  /** @param {Py.FaceBar} bar @param {number} at */
  const column = ({ die, label, value, chance }, at) =>
    h(
      ".sb-face",
      h("small", chance),
      h(
        ".sb-face-track",
        h("i", { style: `height:${(100 * value) / most}%` }),
        editable &&
          h("input", {
            type: "range",
            min: 0,
            max: most,
            value: String(local.weights?.[at] ?? value),
            "aria-label": label,
            "aria-valuetext": chance,
            oninput: dragged,
          }),
      ),
      drawDie(die),
    );
  return h(
    ".sb-faces.sb-column",
    { class: bars.length > 6 && "sb-panel-wide" },
    heading(title),
    h(".sb-face-bars.sb-maths", bars.map(column)),
  );
}
