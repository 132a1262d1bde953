import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";
import { widget } from "../../ui/widget.js";
import { outcomeCard, questionCard, startOnQuestion } from "../question/card.js";
import { handingIn, linkedWork } from "../question/handing_in.js";
import { awaitVoices } from "../question/words.js";

/** @typedef {{view: Py.QuizView, opening: boolean, asking: boolean, awaitingVoices: boolean}} Local */
/** @typedef {WidgetContext<Py.QuizIntents, Local & import("../question/handing_in.js").HandingIn>} Context */

const SIGNS = { open: "", answered: "•", right: "✓", wrong: "✗" };

export default widget((/** @type {Py.QuizView} */ view, /** @type {Context} */ context) => {
  const { local, send } = context;
  local.view = view;
  if (view.link !== null && view.link !== linkedWork()) {
    if (!local.opening) send("open", { link: linkedWork() });
    local.opening = true;
    return null;
  }
  local.opening = false;
  if (view.questions.some(({ young }) => young)) awaitVoices(context);
  return h(
    ".sb-quiz.sb-stack.sb-middle.sb-questions",
    h("h2", view.title),
    view.note && h(view.questions.length ? "p.sb-muted" : "p.sb-well", view.note),
    view.score && h("p.sb-quiz-score.sb-heading.sb-well.sb-good", { role: "status" }, view.score),
    view.handIn && handingIn(view.handIn, view.link ?? "", context),
    view.questions.length > 0 && questions(view, context),
  );
});

/** One question at a time. Which one is the tab's own affair.
 * @param {Py.QuizView} view @param {Context} context */
function questions(view, context) {
  const { drafts, local, change, redraw, send, root } = context;
  const place = `at/${view.link}`;
  const unanswered = view.questions.findIndex(({ state }) => state === "open");
  if (!view.questions[Number.parseInt(drafts.get(place), 10)]) {
    drafts.set(place, String(Math.max(unanswered, 0)));
  }
  const at = Number(drafts.get(place));
  const { card, young } = view.questions[at];
  const isLast = at === view.questions.length - 1;

  /** With feedback at the end, what is typed or picked counts without a tap on Next.
   * @returns {Promise<boolean>} false if it could not be read */
  async function settle() {
    const response =
      view.atEnd && view.finishing !== null && drafts.get(card.id).replace(/^\d+:/, "");
    if (!response) return true;
    await send("answer", { id: card.id, response });
    const taken = local.view?.questions[at]?.card.response === response;
    if (taken) drafts.set(card.id, "");
    return taken;
  }
  /** @param {number} to */
  async function turn(to) {
    if (!(await settle())) return;
    drafts.set(place, String(to));
    change({ asking: false });
    startOnQuestion(root);
  }
  const finish = () => send("finish", { link: view.link ?? "" });
  /** @param {boolean} sure */
  async function tryToFinish(sure) {
    if (!(await settle())) return;
    local.asking = !sure || Boolean(local.view?.finishing);
    if (local.asking) redraw();
    else await finish();
  }
  const onward = async () => void (await (isLast ? tryToFinish(false) : turn(at + 1)));
  const done = card.type === "outcome" || card.done;
  return [
    h(
      ".sb-quiz-numbers.sb-row.sb-maths",
      view.questions.map(({ state, name }, to) =>
        button([to + 1, h("small", SIGNS[state])], () => turn(to), {
          "aria-label": name,
          "aria-pressed": to === at,
          "data-state": state,
        }),
      ),
    ),
    h(
      ".sb-reading",
      { class: young && "sb-young" },
      card.type === "outcome"
        ? outcomeCard(card)
        : questionCard(card, { young }, view.atEnd ? { ...context, send: onward } : context),
    ),
    done && !isLast && button(tr("Next question"), onward, { key: "next", class: "sb-primary" }),
    view.finishing !== null &&
      h(
        ".sb-quiz-finish.sb-row",
        { key: "finish", "data-fleeting": true },
        finishing(view.finishing, finish, () => tryToFinish(true), context),
      ),
  ];
}

/**
 * @param {string} sure @param {() => void} finish @param {() => void} ask
 * @param {Context} context
 */
function finishing(sure, finish, ask, { local, change }) {
  if (!(local.asking && sure)) {
    const look = !sure && "sb-primary";
    return button(tr("Finish"), ask, { key: "ask", costly: true, class: look });
  }
  return [
    h("span", { role: "alert" }, sure),
    button(tr("Yes, finish"), finish, { key: "yes", costly: true }),
    button(tr("Go back"), () => change({ asking: false }), { key: "ask", class: "sb-quiet" }),
  ];
}
