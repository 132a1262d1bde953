import { button, select } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";
import { handIns } from "./hand_ins.js";
import { exportLinks, marksTable, nothingYet, shaded } from "./parts.js";

/** @typedef {import("./parts.js").TabContext} TabContext */

const SIGNS = { true: "✓", false: "✗", null: "" };

/** The answer that is unfolded: its work, pupil and question. */
let unfolded = "";

/** The choice is a piece of work's id. @param {Py.MarkbookTab} view @param {TabContext} context */
export function markbookTab(view, context) {
  const { work, chosen, missing, mistakes } = view;
  if (work.length === 0)
    return nothingYet(tr("Marks appear here once you set work, or pupils answer a lesson."));
  const options = [{ value: "", label: tr("All work") }, ...work];
  const aboutAnswers = tr(
    "Tap an answer to see its question, or to mark it. ? waits for your mark, and * has it.",
  );
  const aboutMarks = tr(
    "Right first time. … is not finished, – is not begun, and a blank was not set. Keep this off the projector.",
  );
  return h(
    ".sb-markbook.sb-stack",
    h(
      ".sb-form-row.sb-row",
      select(tr("Marks"), options, chosen, context.choose),
      exportLinks("marks", tr("Export"), chosen),
    ),
    chosen ? byQuestion(view, context) : byWork(view, context),
    h("p.sb-muted", { key: "about" }, chosen ? aboutAnswers : aboutMarks),
    missing && h("p", { key: "missing" }, missing),
    mistakes.length > 0 &&
      h(
        "section.sb-card",
        h("h2", tr("The commonest mistakes")),
        h(
          "ul",
          mistakes.map(([said, who]) => h("li", said, " ", h("b", who))),
        ),
      ),
    handIns(view, context),
    !chosen && exportLinks("markbook", tr("Every first answer in lessons, and practice by level")),
  );
}

/** @param {Py.MarkbookTab} view @param {TabContext} context */
function byWork({ work, lines }, { choose }) {
  const head = work.map(({ value, label }) =>
    button(label, () => choose(value), { class: "sb-quiet" }),
  );
  const rows = lines.map(({ name, totals }) => ({ name, cells: totals.map(total) }));
  return marksTable(tr("Markbook"), head, rows);
}

/** @param {Py.MarkbookLine["totals"][0]} total */
function total([standing, right, outOf]) {
  if (standing === "finished") return shaded(right, outOf);
  if (standing === "begun") return h("td", { title: tr("Working") }, `${right}/${outOf}…`);
  return h("td", standing === "missing" && "–");
}

/** @param {Py.MarkbookTab} view @param {TabContext} context */
function byQuestion({ chosen, lines, questions }, context) {
  const head = questions.map((title, at) => h("span", { title }, at + 1));
  const rows = lines.map(({ alias, name, totals, answers }) => {
    const keyOf = (/** @type {Py.MarkedAnswer} */ { id }) => `${chosen} ${alias} ${id}`;
    const open = answers.find((answer) => keyOf(answer) === unfolded);
    const cells = answers.map((answer) => cell(answer, keyOf(answer), context));
    const below = open && marking(open, { id: chosen, alias, question: open.id }, context);
    return { name, cells: [total(totals[0]), cells], below };
  });
  return marksTable(tr("Markbook"), [tr("Mark"), ...head], rows);
}

/** @param {Py.MarkedAnswer} answer @param {string} key @param {TabContext} context */
function cell({ typed, right, open, ruled }, key, { redraw }) {
  function toggle() {
    unfolded = unfolded === key ? "" : key;
    redraw();
  }
  const sign = open && right === null ? "?" : SIGNS[`${right}`];
  const props = { class: "sb-quiet", "aria-expanded": unfolded === key };
  const label = `${sign}${ruled ? "*" : ""} ${typed}`.trim();
  return h("td", { "data-right": `${right}` }, label && button(label, toggle, props));
}

/** @param {Py.MarkedAnswer} answer @param {{id: string, alias: string, question: string}} which
 * @param {TabContext} context */
function marking({ prompt, answer, typed, right, open, ruled }, which, { act }) {
  /** @param {boolean | null} right */
  const mark = (right) => () => act("mark", { ...which, right });
  return h(
    ".sb-marking.sb-stack",
    h("p", prompt),
    typed && h("blockquote", typed),
    answer && h("p.sb-muted", tr("The answer: {answer}", { answer })),
    open &&
      h(
        ".sb-row",
        button(tr("Mark it right"), mark(true), { "aria-pressed": right === true }),
        button(tr("Mark it wrong"), mark(false), { "aria-pressed": right === false }),
        ruled && button(tr("Take my mark back"), mark(null), { class: "sb-quiet" }),
      ),
  );
}
