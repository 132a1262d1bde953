import { choiceList, folded, lineForm } from "../look/controls.js";
import { h } from "../look/dom.js";
import { typing } from "../look/fields.js";
import { tr } from "../look/text.js";

/** @typedef {WidgetContext<Py.RulesPickerIntents>} Context */

/** Draws RulesPicker.view(). @param {Py.RulesPickerView} picker @param {Context} context */
export function rulesPicker(picker, context) {
  return h(
    ".sb-rules.sb-stack",
    ruleList(picker.game, context),
    h("p", picker.sentence),
    folded(tr("Mix your own rules"), ruleLists(picker.lists, context)),
    codeForm(context, (text) => context.send("code", { text })),
  );
}

/** @param {Py.RuleList[]} lists @param {Context} context */
export function ruleLists(lists, context) {
  const fields = lists.map((list) =>
    h("div", { key: list.field, "data-field": list.field }, ruleList(list, context)),
  );
  return h(".sb-rules-fields.sb-grid", fields);
}

/** @param {WidgetContext} context @param {(text: string) => void} use */
export function codeForm({ drafts, draft }, use) {
  const exactly = { autocapitalize: "none", autocomplete: "off", spellcheck: "false" };
  const input = { ...exactly, ...typing(drafts.get("code"), (text) => draft("code", text)) };
  const submit = () => drafts.get("code").trim() && use(drafts.get("code"));
  return lineForm(tr("A game's code or link"), input, tr("Use this code"), submit, {
    class: "sb-rules-code",
  });
}

/** @param {Py.RuleList} list @param {Context} context */
function ruleList({ field, choice }, { send }) {
  return choiceList(choice, (chosen) => send("rule", { field, value: chosen }));
}
