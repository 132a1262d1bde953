import { chart } from "../../ui/chart/chart.js";
import { button, checkbox } from "../../ui/controls.js";
import { die } from "../../ui/die.js";
import { h } from "../../ui/dom.js";
import { chooser, dice, heading, panels, stepper, toolbar } from "../../ui/explorer/parts.js";
import { widget } from "../../ui/widget.js";
import { realRolls } from "./real_rolls.js";
import { sampleGroup } from "./small_samples.js";

/** @typedef {import("../../ui/widget.js").Context} Context */

export default widget((view, context) => {
  const { send } = context;
  const { mystery, samples, running, theory } = view;
  const onpick = view.watch && ((/** @type {number} */ value) => send("watch", { value }));
  return h(
    ".sb-explorer.sb-lab",
    null,
    toolbar(
      chooser(view.sources, "source", context),
      chooser(view.experiments, "experiment", context),
    ),
    view.tray && tray(view.tray, context),
    view.real && realRolls(view.real, context),
    mystery &&
      h(
        ".sb-lab-mystery.sb-toolbar.sb-well",
        null,
        heading(mystery.text),
        button(mystery.label, () => send(mystery.action)),
      ),
    panels(
      view.faces && faceBars(view.faces, context),
      view.totals && chart(view.totals, context, { key: "totals", onpick }),
      running?.chart && chart(running.chart, context, { key: "running" }),
      running?.missing && h("p.sb-muted", null, running.missing),
      samples?.groups?.map((/** @type {any} */ group) => sampleGroup(group, samples.watch)),
    ),
    samples && chart(samples.chart, context, { key: "samples" }),
    toolbar(
      stepper(view.watch, "watch", context),
      theory && checkbox(theory.label, theory.value, (value) => send("theory", { value })),
      clearButton(view.clear, context),
    ),
  );
});

/** @param {any} view @param {Context} context */
function tray({ faces, rolls, last, count, steps, draw }, { send }) {
  return h(
    ".sb-lab-tray.sb-felt",
    null,
    h(
      ".sb-lab-throw",
      null,
      faces && h("span.sb-lab-dice", { key: rolls, class: rolls && "sb-lab-rolled" }, dice(faces)),
      h("div", null, heading(last ?? count), last && h("p", null, count)),
    ),
    h(
      ".sb-felt-buttons",
      null,
      steps.map((/** @type {any} */ { times, label }) =>
        button(label, () => send("roll", { times })),
      ),
      draw && button(draw, () => send("draw")),
    ),
  );
}

/** @param {any} view @param {Context} context */
function faceBars({ title, editable, most, bars }, { send, local, root }) {
  // A drag makes more events than the kernel should answer, so only the latest is sent next.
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
  /** @param {any} bar */
  const column = ({ face, label, value, chance }) =>
    h(
      ".sb-face",
      null,
      h("small", null, chance),
      h(
        ".sb-face-track",
        null,
        h("i", { style: `height:${(100 * value) / most}%` }),
        editable &&
          h("input", {
            type: "range",
            min: 0,
            max: most,
            value: String(local.weights?.[face - 1] ?? value),
            "aria-label": label,
            "aria-valuetext": chance,
            oninput: dragged,
          }),
      ),
      die(face),
    );
  return h(".sb-faces", null, heading(title), h(".sb-face-bars", null, bars.map(column)));
}

/** Real rolls took effort to make, so clearing them asks twice.
 * @param {any} view @param {Context} context */
function clearButton({ label, enabled, confirm, keep }, { send, local, redraw }) {
  /** @param {boolean} asking */
  function ask(asking) {
    local.asking = asking;
    redraw();
  }
  function clear() {
    local.asking = false;
    send("clear");
  }
  return h(
    ".sb-lab-clear.sb-row",
    null,
    confirm && local.asking
      ? [button(keep, () => ask(false)), button(confirm, clear)]
      : button(label, confirm ? () => ask(true) : clear, { enabled }),
  );
}
