import { h } from "../../ui/look/dom.js";
import { widget } from "../../ui/widget.js";
import { afresh } from "./afresh.js";
import { outcomeCard, questionCard } from "./card.js";
import { awaitVoices } from "./words.js";

/** @typedef {Py.QuestionWidgetIntents & Py.AnsweringIntents} Send */
/** @typedef {WidgetContext<Send, {asking: boolean, awaitingVoices: boolean}>} Context */

export default widget((/** @type {Py.QuestionView} */ view, /** @type {Context} */ context) => {
  const { card, young } = view;
  if (young) awaitVoices(context);
  return h(
    ".sb-reading",
    { class: young && "sb-young" },
    card.type === "question" && questionCard(card, view, context),
    card.type === "outcome" && outcomeCard(card),
    card.type === "note" && h("p.sb-verdict", card.text),
    view.started && afresh(context),
  );
});
