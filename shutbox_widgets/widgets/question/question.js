import { h } from "../../ui/dom.js";
import { widget } from "../../ui/widget.js";
import { afresh } from "./afresh.js";
import { outcomeCard, questionCard } from "./card.js";
import { awaitVoices } from "./words.js";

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
