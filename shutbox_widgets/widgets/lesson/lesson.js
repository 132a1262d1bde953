// One passage of a lesson. The first has the header; the last has "Next", or the ending.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { widget } from "../../ui/widget.js";
import { afresh } from "../question/afresh.js";
import { outcomeCard, questionCard } from "../question/card.js";
import { awaitVoices, goTo, icon, markup, readAloud } from "../question/words.js";

/** @typedef {import("../../ui/widget.js").Context} Context */

export default widget((view, context) => {
  if (view.young) awaitVoices(context);
  return h(
    ".sb-lesson.sb-reading",
    { class: view.young && "sb-young" },
    view.header && header(view, context),
    view.parts.map((/** @type {any} */ each) => part(each, view, context)),
    view.next && nextButton(view.next, context),
    view.end && ending(view.end),
  );
});

/** @param {any} view @param {Context} context */
function header({ header: about, words, young }, context) {
  const page = context.root.closest(".jp-Notebook") ?? document;
  const resume = () => goTo([...page.querySelectorAll(".sb-lesson-step")].at(-1), "start");
  return h(
    "header.sb-lesson-header",
    null,
    h("p.sb-kicker", null, about.place),
    h("h1", null, about.title),
    !young && h("p.sb-muted", null, about.assumes),
    h(
      ".sb-lesson-tools.sb-row",
      null,
      about.resume && button(about.resume, resume, { key: "resume" }),
      afresh(words, context),
      about.next && lessonLink(about.next.file, about.next.short, "sb-quiet"),
    ),
  );
}

/** @param {any} each @param {any} view @param {Context} context */
function part(each, view, context) {
  const key = each.id;
  if (each.type === "question") return questionCard(each, view, context);
  if (each.type === "outcome") return outcomeCard(each, view);
  if (each.type === "note") return h("p.sb-verdict", { key }, each.text);
  if (each.type === "words") {
    const read = view.young && readAloud(view.words.read, each.html);
    return h(".sb-stack", { key }, markup(".sb-words", each.html), read);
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

/** @param {{step: number, label: string}} next @param {Context} context */
function nextButton({ step, label }, { send, root }) {
  const go = async () => {
    await send("next", { step });
    goTo(root.querySelector(`[data-step="${step}"]`), "start");
  };
  return button([label, icon("→")], go, {
    key: `next-${step}`,
    class: "sb-primary sb-lesson-next",
  });
}

/** @param {any} end */
function ending({ title, text, next }) {
  return h(
    ".sb-lesson-end.sb-stack",
    null,
    h(".sb-lesson-star", { "aria-hidden": true }, "★"),
    h("h2", null, title),
    h("p", null, text),
    next && lessonLink(next.file, next.label, "sb-primary"),
  );
}

/** A relative link, so that it works under any prefix.
 * @param {string} file @param {string} label @param {string} look */
function lessonLink(file, label, look) {
  // JupyterLite names the open notebook in the query, not the path.
  const path = new URLSearchParams(location.search).get("path");
  const beside = path?.replace(/[^/]*$/, () => decodeURIComponent(file));
  const href = beside ? `?${new URLSearchParams({ path: beside })}` : file;
  return h("a.sb-button", { href, class: look }, label, icon("→"));
}
