import { chart } from "../../ui/chart/chart.js";
import { dicePicker } from "../../ui/explorer/dice_picker.js";
import {
  chooser,
  dice,
  folds,
  heading,
  panels,
  stepper,
  toolbar,
} from "../../ui/explorer/parts.js";
import { button, checkbox } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { REPEATS } from "../../ui/look/taps.js";
import { tr } from "../../ui/look/text.js";
import { widget } from "../../ui/widget.js";
import { faceBars } from "./face_bars.js";
import { paperTallies } from "./paper_tallies.js";
import { bringBack, realRolls } from "./real_rolls.js";
import { rollImport } from "./roll_import.js";
import { sampleGroups } from "./small_samples.js";

/**
 * @typedef {WidgetContext<
 *   Py.RollingLabIntents & Py.RealRollsIntents & Py.RollImportIntents & Py.DicePickerIntents
 *     & Py.PaperTalliesIntents,
 *   {asking: boolean, table: number} & import("./face_bars.js").Dragging
 *     & import("./roll_import.js").Importing
 * >} Context
 */

export default widget(draw);

/** @param {Py.RollingLabView} view @param {Context} context */
function draw(view, context) {
  const { send } = context;
  const { mystery, paper, samples, tallies, theory } = view;
  const onpick = view.watch && ((/** @type {number} */ value) => send("watch", { value }));
  const sampling = samples && [
    h(
      ".sb-lab-tray.sb-felt.sb-row.sb-spread",
      { key: "samples" },
      heading(samples.count),
      h(
        ".sb-felt-buttons",
        REPEATS,
        button(samples.draw, () => send("draw")),
      ),
    ),
    panels(sampleGroups(samples)),
    chart(samples.chart, context, { key: "samples" }),
  ];
  const folding = view.folds.folds.length > 0;
  return h(
    ".sb-explorer.sb-lab",
    toolbar(
      chooser(view.sources, "source", context),
      paper !== null &&
        button(tr("Paper tallies"), () => send("paper", { value: !paper }), {
          class: "sb-lab-paper",
          "aria-pressed": paper,
        }),
    ),
    view.tray && tray(view.tray, context),
    view.real &&
      !tallies &&
      h(
        ".sb-real.sb-stack",
        realRolls(view.real, context),
        view.importing && rollImport(view.importing, context),
      ),
    mystery &&
      h(
        ".sb-lab-mystery.sb-toolbar.sb-well.sb-row.sb-spread",
        heading(mystery.text),
        mystery.reveal &&
          h(
            ".sb-row",
            button(mystery.reveal, () => send("reveal"), {
              enabled: !mystery.revealed,
              costly: true,
            }),
            button(tr("New mystery"), () => send("new_mystery"), {
              enabled: mystery.revealed,
              costly: true,
            }),
          ),
      ),
    panels(
      tallies && paperTallies(tallies, context),
      view.faces && faceBars(view.faces, context),
      view.totals && chart(view.totals, context, { key: "totals", onpick }),
      view.pooled?.chart && chart(view.pooled.chart, context, { key: "pooled" }),
      view.running && chart(view.running, context, { key: "running" }),
      view.unordered && h("p.sb-muted", view.unordered),
    ),
    view.pooled?.note && h("p.sb-footnote", view.pooled.note),
    !folding && sampling,
    toolbar(
      stepper(view.watch, "watch", context),
      theory !== null && checkbox(tr("Show theory"), theory, (value) => send("theory", { value })),
      view.first_dice && button(view.first_dice, () => send("first_dice")),
      tallies && view.real && bringBack(view.real.bring_back, send),
      clearButton(view.clear, context),
    ),
    folds(view.folds, context),
    toolbar(chooser(view.result, "result", context)),
    dicePicker(view.dice, context),
    folding && sampling,
  );
}

/** @param {Py.LabTray} view @param {Context} context */
function tray({ dice: shown, rolls, last, count, steps }, { send }) {
  const spinners = shown.filter(({ shape }) => shape === "spinner").length;
  return h(
    ".sb-lab-tray.sb-felt.sb-row.sb-spread",
    { class: spinners && "sb-lab-spinning", style: `--spinners:${spinners}` },
    h(
      ".sb-lab-throw.sb-row",
      h("span.sb-lab-dice.sb-maths", { key: rolls, class: rolls && "sb-lab-rolled" }, dice(shown)),
      h("div", heading(last), h("p", count)),
    ),
    h(
      ".sb-felt-buttons",
      REPEATS,
      steps.map(({ times, label }) => button(label, () => send("roll", { times }))),
    ),
  );
}

/** "Keep them" takes the place of Clear, so that even a slow second tap loses nothing.
 * @param {Py.ClearView} view @param {Context} context */
function clearButton({ enabled, confirm }, { send, local, change }) {
  function clear() {
    local.asking = false;
    send("clear");
  }
  const asking = confirm && local.asking;
  return h(
    ".sb-lab-clear.sb-row",
    { "data-fleeting": true },
    asking && button(confirm, clear, { key: "confirm", costly: true }),
    asking
      ? button(tr("Keep them"), () => change({ asking: false }))
      : button(tr("Clear"), confirm ? () => change({ asking: true }) : clear, {
          enabled,
          costly: !confirm,
        }),
  );
}
