import { rulesPicker } from "../board/rules_picker.js";
import { h } from "../lib/dom.js";

/** The rules picker, folded away. @param {any} view @param {import("../lib/widget.js").Context} context */
export function rulesPanel(view, context) {
  return (
    view &&
    h(
      "details.sb-folded",
      null,
      h("summary", null, view.summary),
      rulesPicker(view.picker, context),
    )
  );
}
