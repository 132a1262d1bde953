import { workedChance } from "../../ui/explorer/chances.js";
import { dicePicker } from "../../ui/explorer/dice_picker.js";
import { bag, folds, heading, listing, stepper } from "../../ui/explorer/parts.js";
import { button, checkbox, segmentedField } from "../../ui/look/controls.js";
import { h, wrapEach } from "../../ui/look/dom.js";
import { REPEATS } from "../../ui/look/taps.js";
import { tr, trAs } from "../../ui/look/text.js";
import { widget } from "../../ui/widget.js";
import { diagram } from "./diagram.js";

/** @typedef {WidgetContext<Py.TreeIntents & Py.ExperimentPickerIntents & Py.DicePickerIntents>} Context */

/** @param {Py.TreeView} view @param {Context} context */
function draw(view, context) {
  const { send } = context;
  const { answer, out_of } = view;
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const fields = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const texts = Object.fromEntries([...fields].map(([id, text]) => [id, String(text)]));
    send("write", { texts, check: true });
  }
  return h(
    ".sb-explorer.sb-tree",
    h(".sb-tree-about", bag(view.bag), h("p.sb-muted", view.assumes)),
    h(
      "form.sb-tree-form.sb-stack",
      { onsubmit },
      diagram(view.diagram, context),
      view.trials && trials(view.trials, context),
      view.checking && checking(view.checking, context),
    ),
    answer && h(".sb-tree-answer.sb-well.sb-worked", workedChance(answer)),
    folds(view.folds, context),
    out_of && segmentedField(out_of, (value) => send("out_of", { value })),
    view.experiment && experiment(view.experiment, view.split, context),
    listing(view.listing),
  );
}

export default widget(draw);

/** @param {Py.TreeChecking} view @param {Context} context */
function checking({ verdict, done, advice }, { send }) {
  return h(
    ".sb-tree-checking.sb-well.sb-stack",
    { class: done && "sb-good" },
    h(
      ".sb-row",
      heading(verdict),
      h("button.sb-button.sb-primary", trAs("verb", "Check")),
      button(tr("Empty the tree"), () => send("empty"), { class: "sb-quiet", costly: true }),
    ),
    wrapEach("p", advice),
  );
}

/** @param {Py.TreeTrials} view @param {Context} context */
function trials({ runs, summary, legend }, { send }) {
  return h(
    ".sb-tree-trials",
    h(
      ".sb-row",
      REPEATS,
      runs.map(([trials, label]) =>
        button(label, () => send("run", { trials }), { class: "sb-primary" }),
      ),
    ),
    h(
      ".sb-row",
      h("b", summary),
      legend && h("span.sb-muted", h("span.sb-tree-expected"), " ", legend),
      button(tr("Clear the trials"), () => send("clear"), { class: "sb-quiet", costly: true }),
    ),
  );
}

/** @param {Py.ExperimentForm} view @param {Py.TreeView["split"]} split @param {Context} context */
function experiment({ stock, bag, dice }, split, context) {
  const { send } = context;
  return [
    h(
      ".sb-tree-experiment.sb-card.sb-centred",
      segmentedField(stock, (value) => send("stock", { value })),
      split && segmentedField(split, (value) => send("split", { value })),
      bag &&
        h(
          ".sb-row",
          Object.entries(bag.counts).map(([thing, count]) =>
            stepper(count, thing, {
              ...context,
              send: (_, { value }) => send("in_bag", { thing, value }),
            }),
          ),
          stepper(bag.draws, "draws", context),
          checkbox(tr("Put each one back"), bag.replace, (value) => send("replace", { value })),
        ),
    ),
    dicePicker(dice, context),
  ];
}
