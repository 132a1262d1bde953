import { folded, lineForm, select } from "../look/controls.js";
import { h } from "../look/dom.js";

/** @typedef {import("../widget.js").Context<Py.RulesPickerIntents>} Context */

/** Draws RulesPicker.view(). @param {Py.RulesPickerView} picker @param {Context} context */
export function rulesPicker(picker, context) {
  return h(
    ".sb-rules.sb-stack",
    ruleList(picker.game, context),
    h("p", picker.sentence),
    folded(picker.more, ruleLists(picker.lists, context)),
    codeForm(picker.code, context, (text) => context.send("code", { text })),
  );
}

/** @param {Py.RuleList[]} lists @param {Context} context */
export function ruleLists(lists, context) {
  return h(
    ".sb-rules-fields",
    lists.map((list) =>
      h("div", { key: list.field, "data-field": list.field }, ruleList(list, context)),
    ),
  );
}

/** @param {Py.CodeForm} view @param {import("../widget.js").Context} context @param {(text: string) => void} use */
export function codeForm(view, { drafts, redraw }, use) {
  /** @param {{target: HTMLInputElement}} event */
  function oninput({ target }) {
    drafts.set("code", target.value);
    redraw();
  }
  const typing = { autocapitalize: "none", autocomplete: "off", spellcheck: "false" };
  const input = { ...typing, value: drafts.get("code"), oninput };
  const submit = () => drafts.get("code").trim() && use(drafts.get("code"));
  return lineForm(view.label, input, view.use, submit, { class: "sb-rules-code" });
}

/** @param {Py.RuleList} list @param {Context} context */
function ruleList({ field, choice: { label, options, value } }, { send }) {
  return select(label, options, value, (chosen) => send("rule", { field, value: chosen }));
}
