// One section of a lesson. The first has the header; the last has "Next", or the ending.

import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";
import { isPresenting } from "../../ui/records/people.js";
import { widget } from "../../ui/widget.js";
import { afresh } from "../question/afresh.js";
import { outcomeCard, questionCard } from "../question/card.js";
import { handingIn, linkedWork } from "../question/handing_in.js";
import { awaitVoices, hand, icon, markup, readAloud } from "../question/words.js";
import { keepPosition, openStep, turnTo } from "./reading_position.js";

/** @typedef {{asking: boolean, awaitingVoices: boolean, positioned: boolean, jumped: number, presented: boolean}} Local */
/** @typedef {import("../../ui/widget.js").Context<Py.FirstSectionIntents & Py.AnsweringIntents, Local & import("../question/handing_in.js").HandingIn>} Context */

export default widget((/** @type {Py.SectionView} */ view, /** @type {Context} */ context) => {
  if (view.header?.presentable && isPresenting()) {
    if (!context.local.presented) context.send("present");
    context.local.presented = true;
    return null;
  }
  if (view.young) awaitVoices(context);
  if (view.header && !context.local.positioned) {
    context.local.positioned = true;
    keepPosition(context);
  }
  if (view.header) follow(view.header.jump, context);
  return h(
    ".sb-lesson.sb-column.sb-reading",
    { class: view.young && "sb-young" },
    view.header && header(view.header, context),
    view.cards.map((each) => card(each, view, context)),
    view.next && nextButton(view.next, view, context),
    view.wait && h("p.sb-lesson-wait.sb-row.sb-well.sb-note", null, icon("✋"), view.wait),
    view.end?.handIn && linkedWork() && handingIn(view.end.handIn, linkedWork(), context),
    view.end && ending(view.end, view.young),
  );
});

/** @param {Py.LessonJump} jump @param {Context} context */
function follow({ serial, step, question }, { local }) {
  const fresh = serial > (local.jumped ?? serial);
  local.jumped = serial;
  const part = question ? `[data-question="${CSS.escape(question)}"]` : `[data-step="${step}"]`;
  if (fresh) requestAnimationFrame(() => turnTo(part));
}

/** @param {Py.LessonHeader} about @param {Context} context */
function header(about, context) {
  const page = context.root.closest(".jp-Notebook") ?? document;
  const resume = () => openStep([...page.querySelectorAll(".sb-lesson-step")].at(-1));
  return h(
    "header.sb-lesson-header.sb-column",
    null,
    h("p.sb-kicker", null, about.about),
    h("h1", null, about.title),
    about.assumes && h("p.sb-muted", null, about.assumes),
    h(
      ".sb-lesson-tools.sb-row",
      null,
      about.resume && button(about.resume, resume, { key: "resume" }),
      about.started && !linkedWork() && afresh(context),
    ),
  );
}

/** @param {Py.SectionView["cards"][number]} each @param {Py.SectionView} view @param {Context} context */
function card(each, view, context) {
  const key = each.id;
  if (each.type === "question") return questionCard(each, view, context);
  if (each.type === "outcome") return outcomeCard(each);
  if (each.type === "note") return h("p.sb-verdict", { key }, each.text);
  if (each.type === "words") {
    const read = view.young && readAloud(each.html, view.language);
    return h(".sb-stack", { key }, markup(".sb-words", each.html, { lang: view.language }), read);
  }
  const pips = Array.from({ length: each.count }, (_, at) =>
    h("i", { class: at < each.number ? "sb-lesson-step-reached" : null }),
  );
  return h(
    ".sb-lesson-step",
    { key, tabindex: -1, "data-step": each.number },
    h(".sb-lesson-step-track", { "aria-hidden": true }, pips),
    h("p.sb-kicker", null, each.label),
    h("h2", null, each.title),
  );
}

/** @param {number} step @param {Py.SectionView} view @param {Context} context */
function nextButton(step, { young, cards }, { send, root }) {
  const go = async () => {
    await send("next", { step });
    openStep(root.querySelector(`[data-step="${step}"]`));
  };
  // Straight below a board, a hand would call the child away from it.
  const pointing = young && cards.length > 0;
  return button([tr("Next"), onward(), pointing && hand()], go, {
    key: `next-${step}`,
    class: "sb-primary sb-lesson-next",
  });
}

/** @param {Py.LessonEnding} end @param {boolean} young */
function ending({ title, text, next }, young) {
  return h(
    ".sb-lesson-end.sb-well.sb-good.sb-stack",
    null,
    h(".sb-lesson-star", { "aria-hidden": true }, "★"),
    h("h2", null, title),
    h("p", null, text),
    next && lessonLink(next, young),
  );
}

/**
 * A relative link, so that it works under any prefix. A small child would take an arrow for "Next".
 * @param {Py.LessonLink} link @param {boolean} young
 */
function lessonLink({ file, label }, young) {
  // JupyterLite names the open notebook in the query, not the path.
  const path = new URLSearchParams(location.search).get("path");
  const beside = path?.replace(/[^/]*$/, () => decodeURIComponent(file));
  const href = beside ? `?${new URLSearchParams({ path: beside })}` : file;
  const look = young ? "sb-quiet" : "sb-primary";
  return h("a.sb-button", { href, class: look }, label, !young && onward());
}

function onward() {
  return h("span.sb-onward", { "aria-hidden": true }, "→");
}
