import { h } from "../dom.js";
import { rulesPicker } from "../rules_picker/rules_picker.js";

/** The rules picker, folded away. @param {any} view @param {import("../widget.js").Context} context */
export function rulesPanel(view, context) {
  return view && h(".sb-card", null, rulesPicker(view, context));
}
