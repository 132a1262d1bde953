import { button } from "../../../../ui/controls.js";
import { h } from "../../../../ui/dom.js";
import { dropButton, nothingYet } from "./parts.js";
import { words } from "./words.js";

/** @param {any} view @param {import("../teacher.js").Desk} desk */
export function answersTab({ questions }, desk) {
  /** @param {any} group */
  const bar = ({ answer, correct, share, entries }) =>
    h(
      "li",
      { key: answer },
      h("span", { class: correct && "sb-answers-right" }, correct && "✓ ", answer),
      h("span.sb-answers-bar", null, h("i", { style: `width:${share * 85}%` }), entries.length),
      dropButton(answer, entries, desk),
    );
  /** @param {any} asked */
  const card = ({ question, prompt, count, revealed, answers }) =>
    h(
      "section.sb-answers.sb-card",
      { key: question, "aria-label": prompt },
      h(
        "header",
        null,
        h("h2", null, prompt),
        h("span", null, count),
        button(
          revealed ? words.hide : words.reveal,
          () => desk.act("reveal", { question, shown: !revealed }),
          {
            class: !revealed && "sb-primary",
          },
        ),
      ),
      revealed && h("ul", null, answers.map(bar)),
    );
  return questions.length ? h(".sb-stack", null, questions.map(card)) : nothingYet(words.noAnswers);
}
