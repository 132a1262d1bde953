// Draws DicePicker.view(): how many dice, which to change, and what into.

import { button, lineForm, segmented } from "../look/controls.js";
import { drawDie } from "../look/die.js";
import { h } from "../look/dom.js";
import { typing } from "../look/fields.js";
import { tr } from "../look/text.js";
import { stepper, toolbar } from "./parts.js";

/** @param {Py.DicePickerView | null} view
 * @param {WidgetContext<Py.DicePickerIntents>} context
 * @param {(form: Child, index: number | null) => Child} [fold]
 *   wraps the typed faces, and is told which die is being changed: null for all of them */
export function dicePicker(view, context, fold = (form) => form) {
  if (!view) return null;
  const { send, drafts, draft } = context;
  const { dice } = view;
  const chosen = Number.parseInt(drafts.get("die"), 10);
  const index = dice[chosen] ? chosen : null;
  const changing = index === null ? dice : [dice[index]];
  const alike = changing.every(({ faces }) => faces === changing[0].faces);
  const which = [
    { value: null, label: tr("All dice") },
    ...dice.map(({ label, die }, value) => ({
      value,
      label: [drawDie(die), h("span.sb-hidden", label)],
    })),
  ];
  /** @param {number | null} value */
  function choose(value) {
    drafts.set("die", String(value ?? ""));
    draft("faces", "");
  }
  /** @param {Py.StockDie} stock */
  const picture = ({ kind, label, die }) =>
    button(
      [drawDie({ ...die, colour: changing[0].die.colour }), label],
      () => {
        drafts.set("faces", "");
        send("die_kind", { index, kind });
      },
      { "aria-pressed": changing.every((each) => each.kind === kind) },
    );
  const typed = drafts.get("faces") || (alike ? changing[0].faces : "");
  const input = {
    ...typing(typed, (text) => drafts.set("faces", text)),
    key: index,
    name: "faces",
    autocomplete: "off",
    maxlength: 300,
  };
  const typedFaces = lineForm(
    tr("Or type your own faces. A repeat is likelier."),
    input,
    tr("Use these faces"),
    (text) => send("die_faces", { index, text }),
  );
  return h(
    ".sb-dice-picker.sb-card.sb-stack.sb-middle",
    // Which die is being changed lasts through a refresh, but differs from tab to tab.
    { "data-fleeting": true },
    toolbar(
      stepper(view.count, "dice_count", context),
      dice.length > 1 && segmented(tr("Which dice to change"), which, index, choose),
    ),
    h(
      ".sb-dice-stock",
      { role: "group", "aria-label": tr("Kind of die") },
      view.stock.map(picture),
    ),
    fold(typedFaces, index),
  );
}
