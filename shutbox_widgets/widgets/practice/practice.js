import { button, checkbox, choiceList, choiceRow, field } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { typing } from "../../ui/look/fields.js";
import { printOnly } from "../../ui/look/print.js";
import { tr } from "../../ui/look/text.js";
import { widget } from "../../ui/widget.js";
import { questionCard, startOnQuestion } from "../question/card.js";
import { awaitVoices } from "../question/words.js";
import { paper } from "./sheet.js";

/** @typedef {Py.PracticeIntents & Py.AnsweringIntents} Send */
/** @typedef {WidgetContext<Send, {awaitingVoices: boolean, linked: boolean}>} Context */

const IN_LINK = ["topic", "level", "code", "work"];

export default widget((/** @type {Py.PracticeView} */ view, /** @type {Context} */ context) => {
  const { send, root } = context;
  const { topics, levels, card } = view;
  if (view.young) awaitVoices(context);
  queueMicrotask(() => openLink(context));
  const goOn = async () => {
    await send("next", { after: card.id });
    startOnQuestion(root);
  };
  return h(
    ".sb-practice.sb-stack.sb-middle.sb-questions",
    view.given
      ? h("p", h("b", view.given))
      : h(
          ".sb-practice-choices.sb-row.sb-form-row",
          choiceList(topics, (topic) => chosen(send("topic", { topic }))),
          choiceRow(levels, (level) => chosen(send("level", { level }))),
          checkbox(tr("Move me up or down a level"), view.adapts, (on) => send("adapt", { on })),
        ),
    progress(view),
    h(".sb-reading", { class: view.young && "sb-young" }, questionCard(card, view, context)),
    view.next && button(view.next, goOn, { class: "sb-practice-next sb-big sb-primary" }),
    view.sharing && sharing(view.sharing, context),
  );
});

/** Open the set that the page's address names. @param {Context} context */
function openLink({ local, root, send }) {
  // Not before Python has the stored place, which would replace this one.
  if (local.linked || !root.hasAttribute("data-ready")) return;
  local.linked = true;
  const query = new URLSearchParams(location.search);
  const [topic, level, code, work] = IN_LINK.map((name) => query.get(name));
  if (work) send("take_up", { id: work });
  else if (topic || level || code) send("link", { topic, level, code });
}

/** Left in the address, a set would undo the pupil's own choice at the next refresh.
 * @param {Promise<unknown>} sent */
function chosen(sent) {
  const address = new URL(location.href);
  if (IN_LINK.some((name) => address.searchParams.has(name))) {
    for (const name of IN_LINK) address.searchParams.delete(name);
    history.replaceState(history.state, "", address);
  }
  return sent;
}

/** A star for each question that was right first time, and the sign of another go for the rest.
 * @param {Py.PracticeView} view */
function progress({ results, score }) {
  /** @param {boolean | null} right */
  const counter = (right) =>
    h("i", { "data-right": `${right}` }, right === null ? "" : right ? "★" : "↻");
  return h(
    ".sb-practice-progress.sb-row.sb-spread",
    h("span", { "aria-hidden": true }, results.map(counter)),
    h("p.sb-muted", score),
  );
}

/** @param {Py.PracticeSharing} view @param {Context} context */
function sharing(view, { send, drafts, draft }) {
  const seed = () => drafts.over("seed", view.seed);
  /** @param {string} code */
  const use = async (code) => {
    await chosen(send("seed", { seed: code }));
    draft("seed", "");
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    use(seed());
  };

  /** @param {boolean} key */
  const print = (key) => async () => {
    // What is printed is the code in the box, even if it has not been put to use yet.
    const code = seed();
    if (code !== view.seed) await use(code);
    const sheet = await send("sheet", { key, seed: code });
    if (sheet) printOnly(paper(sheet));
  };
  const { varied } = view;
  const typed = typing(seed(), (text) => draft("seed", `=${text}`));
  const input = h("input.sb-input", { ...typed, maxlength: view.longest, autocomplete: "off" });
  return h(
    "details.sb-practice-sharing",
    h("summary.sb-summary", tr("For a class, or on paper")),
    h(
      ".sb-stack",
      h("p.sb-muted", tr("The same topic, level and code give everyone the same questions.")),
      h(
        "form.sb-row.sb-form-row",
        { onsubmit },
        field(tr("Class code"), input),
        button(tr("Use this code"), () => {}, { type: "submit" }),
        varied && button(varied[1], () => use(varied[0]), { class: "sb-quiet" }),
      ),
      h(
        ".sb-row",
        button(tr("Print these ten"), print(false)),
        view.key && button(view.key, print(true)),
      ),
    ),
  );
}
