import { button, choiceList, choiceRow, folded } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";
import { rulesPicker } from "../../ui/rules_picker/rules_picker.js";
import { widget } from "../../ui/widget.js";
import { paper, printPages } from "../table/paper.js";

/** @typedef {WidgetContext<Py.PrintablesIntents & Py.RulesPickerIntents>} Context */

export default widget((/** @type {Py.PrintablesView} */ view, /** @type {Context} */ context) => {
  const { send } = context;
  const { kinds } = view;
  /** @param {Py.PrintablesCount} count */
  const chooser = ({ name, counts }) =>
    choiceList(counts, (value) => send("count", { name, value }));
  // Asking for the page, not using the one on view, takes in a count changed a moment ago.
  const print = async () => {
    const page = await send("page");
    if (page) printPages([page]);
  };
  return h(
    ".sb-printables",
    h(
      ".sb-card.sb-stack",
      choiceRow(kinds, (kind) => send("kind", { kind })),
      h(".sb-printables-counts", { key: kinds.value }, view.counts.map(chooser)),
      folded(tr("Tiles and rules"), rulesPicker(view.picker, context)),
      button(view.print, print, { class: "sb-primary sb-big" }),
    ),
    h(".sb-printables-preview", { role: "img", "aria-label": view.preview }, paper(view.page)),
  );
});
