import { afresh } from "./course/afresh.js";
import { outcomeCard, questionCard } from "./course/card.js";
import { awaitVoices } from "./course/words.js";
import { h } from "./lib/dom.js";
import { widget } from "./lib/widget.js";

export default widget((view, context) => {
  const { part, young } = view;
  if (young) awaitVoices(context);
  return h(
    ".sb-reading",
    { class: young && "sb-young" },
    part.type === "outcome" ? outcomeCard(part, view) : questionCard(part, view, context),
    view.started && afresh(view.words, context),
  );
});
