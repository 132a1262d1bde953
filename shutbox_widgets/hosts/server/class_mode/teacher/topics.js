import { button } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { fill, tr } from "../../../../ui/look/text.js";
import { exportLinks, marksTable, nothingYet, shaded } from "./parts.js";

/** @param {Py.TopicsTab} view @param {import("./parts.js").TabContext} context */
export function topicsTab({ topics, lines }, { act }) {
  const none = tr("Each pupil’s strength by topic appears here, from quizzes and practice.");
  if (topics.length === 0) return nothingYet(none);
  /** @param {Py.WeakestTopic} weakest @param {string} alias */
  function practise({ topic, name, level, given }, alias) {
    const label = fill(given ? tr("Set: {topic}") : tr("Set practice: {topic}"), { topic: name });
    const set = () => act("set_weakest", { alias, topic, level });
    return button(label, set, { enabled: !given, costly: true });
  }
  const rows = lines.map(({ alias, name, counts, weakest }) => ({
    name,
    cells: [
      h("td", weakest && practise(weakest, alias)),
      counts.map(([right, answered]) => (answered ? shaded(right, answered) : h("td"))),
    ],
  }));
  return h(
    ".sb-stack",
    marksTable(tr("Topics"), [tr("Weakest topic"), ...topics], rows),
    exportLinks("topics", tr("Right first time, of all that was answered in quizzes and practice")),
  );
}
