import { pooledScores } from "../../ui/class_data/scores.js";
import { checkbox, lineForm } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { typing } from "../../ui/look/fields.js";
import { tr } from "../../ui/look/text.js";
import { widget } from "../../ui/widget.js";

/** @typedef {WidgetContext<Py.ClassScoresIntents>} Context */

/** @param {Py.ClassScoresView} view @param {Context} context */
function draw({ help, games, boxes }, context) {
  const cards = games.map(({ name, scores, form }, at) =>
    h(
      "section.sb-card.sb-stack",
      { key: name, "aria-label": name },
      h("h2", name),
      form && scoresForm(form, at, context),
      pooledScores(scores, context),
    ),
  );
  return h(
    ".sb-class-scores.sb-stack",
    help && h("p", help),
    cards,
    boxes !== null &&
      checkbox(tr("Show box plots"), boxes, (value) => context.send("boxes", { value })),
  );
}

export default widget(draw);

/** @param {Py.ScoresForm} form @param {number} game @param {Context} context */
function scoresForm({ label, text }, game, { send, drafts }) {
  // A draft names the text that it was typed over, so it lapses once Python has taken it.
  const name = `scores-${game}`;
  const [over, ...draft] = drafts.get(name).split("=");
  const value = draft.length && over === text ? draft.join("=") : text;
  const keep = (/** @type {string} */ typed) => drafts.set(name, `${text}=${typed}`);
  const input = { name: "scores", autocomplete: "off", ...typing(value, keep) };
  return lineForm(label, input, tr("Plot them"), (typed) => send("plot", { game, text: typed }));
}
