import { button } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { fill } from "../../../../ui/look/text.js";
import { exportLinks, marksTable, nothingYet, shaded } from "./parts.js";
import { words } from "./words.js";

/** @param {Py.TopicsTab} view @param {import("./parts.js").TabContext} context */
export function topicsTab({ topics, lines }, { act }) {
  if (topics.length === 0) return nothingYet(words.noTopics);
  /** @param {Py.WeakestTopic} weakest @param {string} alias */
  function practise({ topic, name, level, given }, alias) {
    const label = fill(given ? words.practiceIsSet : words.setPractice, { topic: name });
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
    marksTable(words.topics, [words.weakest, ...topics], rows),
    exportLinks("topics", words.aboutTopics),
  );
}
