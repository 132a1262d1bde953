// Draws the parts that RulesExplorer adds.

import { button } from "../look/controls.js";
import { h } from "../look/dom.js";
import { rulesPicker } from "../rules_picker/rules_picker.js";

/** @param {Py.RulesPickerView | null} view @param {Parameters<typeof rulesPicker>[1]} context */
export function rulesPanel(view, context) {
  return view && h(".sb-card", rulesPicker(view, context));
}

/** @param {Py.WaitingView | null} view @param {{send: Py.RulesExplorerIntents}} context */
export function waiting(view, { send }) {
  if (!view) return null;
  const resume = view.resume && button(view.resume, () => send("resume"));
  return h(".sb-toolbar.sb-well.sb-row.sb-spread", h("p", view.text), resume);
}
