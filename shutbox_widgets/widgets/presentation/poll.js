// A question put to the whole class: its show of hands, and then those beside the answer.

import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { REPEATS } from "../../ui/look/taps.js";
import { tr } from "../../ui/look/text.js";
import { control } from "../question/card.js";
import { markup } from "../question/words.js";

/** @typedef {import("./presentation.js").Context} Context */

const draftOf = (/** @type {string} */ id) => `answer/${id}`;

/** @param {Py.PresentedQuestion} question @param {Py.PresentationView} view @param {Context} context */
export function poll(question, view, context) {
  const { answer, form, rows } = question;
  const { language: lang } = view;
  const sketched = form.kind === "sketch";
  const asking = [
    h("p.sb-kicker", [question.label, question.assumes].filter(Boolean).join(" · ")),
    markup(".sb-prompt.sb-words", question.prompt, { lang }),
  ];
  if (!answer) {
    return [
      asking,
      form.kind !== "choice" && form.kind !== "written" && suggestion(question, view, context),
      !sketched && rows.length > 0 && handCounts(question, context),
    ];
  }
  const said = sketched
    ? suggestion(question, view, context)
    : rows.some((row) => row.hands) && [h("h3", tr("The class said")), bars(rows)];
  return [
    h(".sb-poll-asked", asking),
    h(
      ".sb-poll-outcome",
      said && h(".sb-poll-said.sb-column", said),
      h(
        ".sb-flow",
        { lang },
        answer.label && h("p.sb-poll-answer", h("small", tr("The answer")), answer.label),
        answer.why && markup(".sb-words", answer.why, { class: !answer.label && "sb-poll-model" }),
        answer.mistakes.length > 0 &&
          h(
            "section.sb-poll-mistakes",
            h("h3", tr("Usual mistakes")),
            answer.mistakes.map(([label, html]) =>
              h(".sb-piece", h("b", label), markup("div", html)),
            ),
          ),
      ),
    ),
  ];
}

/** Count an answer that has been typed or picked. @param {Py.PresentedQuestion} question @param {Context} context */
export async function addSuggestion({ id, rows }, { drafts, local, redraw, send }) {
  const response = drafts.get(draftOf(id));
  if (!response.trim()) return;
  const hands = rows.find((row) => row.response === response)?.hands ?? 1;
  await send("hands", { id, response, hands });
  const taken = local.view?.question?.rows.some((row) => row.response === response);
  if (taken && drafts.get(draftOf(id)) === response) drafts.set(draftOf(id), "");
  redraw();
}

/** @param {Py.PresentedQuestion} question @param {Py.PresentationView} view @param {Context} context */
function suggestion(question, { young }, context) {
  const { id, form, rows, answer } = question;
  const { drafts, draft } = context;
  const sketched = form.kind === "sketch";
  const change = (/** @type {string} */ response) => draft(draftOf(id), response);
  const add = () => addSuggestion(question, context);
  const card = { form, tried: [], truth: answer?.truth ?? null };
  const response = drafts.get(draftOf(id)) || (sketched && rows[0]?.response) || "";
  return h(
    ".sb-poll-suggestion.sb-row.sb-centred",
    control(card, response, answer ? null : change, add, {
      young,
      whose: tr("The class’s sketch"),
    }),
    !sketched && button(tr("Add this answer"), add, { enabled: Boolean(response) }),
  );
}

/** @param {Py.PollRow} row */
const answerOf = ({ html, label }) => (html ? markup("span", html) : h("span", label));

/** Tap an answer for each hand, or type how many.
 * @param {Py.PresentedQuestion} question @param {Context} context */
function handCounts({ id, rows }, { send }) {
  /** @param {Py.PollRow} row */
  function counter(row) {
    const answer = row.label;
    /** @param {HTMLInputElement} field */
    const count = (field) => send("hands", { id, response: row.response, hands: +field.value });
    /** @param {MouseEvent} event */
    function oneMore({ currentTarget }) {
      const field = /** @type {Element} */ (currentTarget).nextElementSibling;
      if (!(field instanceof HTMLInputElement)) return;
      field.stepUp();
      count(field);
    }
    return h(
      ".sb-poll-option",
      { key: row.response },
      button(answerOf(row), oneMore, {
        "aria-label": tr("One more hand for {answer}", { answer }),
        tabindex: -1,
      }),
      h("input.sb-input", {
        type: "number",
        min: 0,
        max: 999,
        placeholder: "0",
        "aria-label": tr("Hands for {answer}", { answer }),
        // Not `value`: Python's answer to one digit would wipe out the next.
        ref: (/** @type {HTMLInputElement} */ field) => {
          field.defaultValue = String(row.hands || "");
        },
        onfocus: (/** @type {{target: HTMLInputElement}} */ { target }) => target.select(),
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
          target.value && count(target),
        onchange: (/** @type {{target: HTMLInputElement}} */ { target }) =>
          target.value || count(target),
      }),
    );
  }
  const brief = rows.every(({ label }) => label.length <= 14);
  return h(".sb-poll-options", { ...REPEATS, class: brief && "sb-poll-brief" }, rows.map(counter));
}

/** @param {Py.PollRow[]} rows */
function bars(rows) {
  const most = Math.max(...rows.map((row) => row.hands));
  return rows.map((row) =>
    h(
      ".sb-poll-bar",
      { class: row.right && "sb-poll-right", style: `--share:${row.hands / most}` },
      row.right && h("b", "✓"),
      answerOf(row),
      h("b", row.hands),
    ),
  );
}
