import { button } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";
import { aliasName } from "./aliases.js";
import { dropButton, nothingYet, presentButton } from "./parts.js";

/** @typedef {import("./parts.js").TabContext} TabContext */

/** @param {Py.AnswersTab} view @param {TabContext} context */
export function answersTab({ questions }, context) {
  const none = tr(
    "Predictions and answers from lessons arrive here, hidden until you reveal them.",
  );
  if (!questions.length) return nothingYet(none);
  const cards = questions.map((asked) => card(asked, context));
  return h(".sb-stack", cards);
}

/** @param {Py.AskedQuestion} asked @param {TabContext} context */
function card(asked, context) {
  const { question, where, prompt, count, written, revealed, answers, work, barLabels } = asked;
  const toggle = () => context.act("reveal", { question, shown: !revealed });
  const show = written ? tr("Read") : tr("Reveal");
  const told = context.state.steering.told.includes(question);
  const tell = () => context.act("tell", { question, told: !told });
  const bars = answers.map((group) => bar(group, context));
  const pieces = work
    .filter(({ picked }) => picked || !context.presenting)
    .map((each) => piece(each, asked, context));
  return h(
    "section.sb-answers.sb-card",
    { key: question, "aria-label": prompt },
    where && h("p.sb-muted", where),
    h(
      "header.sb-row",
      h("h2", prompt),
      h("span", count),
      told && h("b.sb-answers-right", tr("Pupils have the answer")),
      button(revealed ? tr("Hide") : show, toggle, { class: !revealed && "sb-primary" }),
      presentButton("answers", question, context),
      (asked.tell || told) &&
        button(told ? tr("Take the answer back") : tr("Give pupils the answer"), tell),
    ),
    asked.missing.length > 0 && stillToAnswer(asked.missing),
    // On the projector, what the teacher has picked has the screen to itself.
    !(context.presenting && pieces.length) && [
      bars.length > 0 && h("ul.sb-answers-bars", bars),
      barLabels.length > 0 && sketches(work, barLabels, tr("Every sketch, one on top of another")),
    ],
    pieces.length > 0 && h("ul.sb-answers-work.sb-grid", pieces),
  );
}

/** @param {string[]} aliases */
function stillToAnswer(aliases) {
  return h(
    "details.sb-answers-missing",
    h("summary", tr("Still to answer: {count}", { count: aliases.length })),
    h("p", { translate: "no" }, aliases.map(aliasName).sort().join(", ")),
  );
}

/** @param {Py.AnswerGroup} group @param {TabContext} context */
function bar({ answer, mistake, correct, share, entries }, context) {
  return h(
    "li",
    { key: entries[0] },
    h("span", { class: correct && "sb-answers-right" }, correct && "✓ ", answer),
    h("span.sb-answers-bar", h("i", { style: `width:${share * 85}%` }), entries.length),
    dropButton(answer, entries, context),
    mistake && h("p.sb-answers-mistake.sb-muted", mistake),
  );
}

/** @param {Py.PupilWork} work @param {Py.AskedQuestion} asked @param {TabContext} context */
function piece(work, { question, barLabels }, context) {
  const { entry, text, bars, picked } = work;
  async function pick() {
    await context.act("pick", { entry, picked: !picked });
    if (!picked) await context.act("present", { tab: "answers", choice: question });
  }
  return h(
    "li",
    { key: entry },
    bars.length ? sketches([work], barLabels, text) : h("p", text),
    h(
      ".sb-row",
      button(tr("Show this one"), pick, { "aria-pressed": picked }),
      dropButton(text, [entry], context),
    ),
  );
}

/** Each is see-through, so the darkest shape is the commonest. @param {Py.PupilWork[]} work @param {string[]} labels @param {string} name */
function sketches(work, labels, name) {
  const tallest = Math.max(...work.flatMap(({ bars }) => bars));
  const width = 220 / labels.length;
  const opacity = Math.min(1, Math.max(0.06, 1.2 / work.length));
  const shapes = work.flatMap(({ bars }) =>
    bars.map((share, at) => {
      const height = (share / tallest) * 80;
      return h("rect", { x: at * width + 1, y: 82 - height, width: width - 2, height, opacity });
    }),
  );
  return h(
    "svg.sb-answers-sketch",
    { viewBox: "0 0 220 96", role: "img", "aria-label": name },
    shapes,
    labels.map((label, at) => h("text", { x: (at + 0.5) * width, y: 93 }, label)),
  );
}
