import { button, folded, segmented, select } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { rulesPicker } from "../../ui/rules_picker/rules_picker.js";
import { widget } from "../../ui/widget.js";
import { paper, printPages } from "../table/paper.js";

/** @typedef {import("../../ui/widget.js").Context<Py.PrintablesIntents & Py.RulesPickerIntents>} Context */

export default widget((/** @type {Py.PrintablesView} */ view, /** @type {Context} */ context) => {
  const { send } = context;
  const { kinds } = view;
  /** @param {Py.PrintablesCount} count */
  const chooser = ({ name, counts: { label, options, value } }) =>
    select(label, options, value, (chosen) => send("count", { name, value: chosen }));
  // Asking for the page, not using the one on view, takes in a count changed a moment ago.
  const print = async () => {
    const page = await send("page");
    if (page) printPages([page]);
  };
  return h(
    ".sb-printables",
    h(
      ".sb-card.sb-stack",
      segmented(kinds.label, kinds.options, kinds.value, (kind) => send("kind", { kind })),
      h(".sb-printables-counts", { key: kinds.value }, view.counts.map(chooser)),
      folded(view.more, rulesPicker(view.picker, context)),
      button(view.print, print, { class: "sb-primary" }),
    ),
    h(".sb-printables-preview", { role: "img", "aria-label": view.preview }, paper(view.page)),
  );
});
