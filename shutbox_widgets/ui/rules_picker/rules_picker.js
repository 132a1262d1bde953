import { select } from "../controls.js";
import { h } from "../dom.js";

/**
 * Draws RulesPicker.view().
 * @param {any} picker
 * @param {import("../widget.js").Context} context
 */
export function rulesPicker(picker, { send }) {
  /** @param {any} field */
  const list = ({ name, label, options, value }) =>
    select(label, options, value, (chosen) => send("rule", { field: name, value: chosen }));
  return h(
    ".sb-rules.sb-stack",
    null,
    list(picker.preset),
    h("p", null, picker.sentence),
    h(
      "details",
      null,
      h("summary", null, picker.more),
      h(".sb-rules-fields", null, picker.fields.map(list)),
    ),
  );
}
