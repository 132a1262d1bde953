import { button, segmented, select, tableHead } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { words } from "./words.js";

/** @param {Py.PracticeTab} view @param {import("./parts.js").TabContext} context */
export function practiceTab({ topic, level, topics, levels, given, pupils, questions }, context) {
  const toggle = () =>
    given ? context.act("end_practice") : context.act("give_practice", { topic, level });
  const byPupil = pupils.map(({ name, answered, first, later }) =>
    line(h("span", { translate: "no" }, name), [answered, first, later]),
  );
  const byQuestion = questions.map(({ prompt, answered, first }, at) =>
    line(`${at + 1}. ${prompt}`, [answered, first]),
  );
  const counts = [words.answered, words.rightFirst];
  return h(
    ".sb-practised.sb-stack",
    null,
    h(
      ".sb-row",
      null,
      select(words.topic, topics, topic, (next) => context.choose(`${next} ${level}`)),
      segmented(words.howHard, levels, String(level), (next) => context.choose(`${topic} ${next}`)),
      button(given ? words.endSet : words.giveSet, toggle, { class: !given && "sb-primary" }),
    ),
    h("p.sb-muted", null, given ? words.setIsOn : words.aboutSet),
    h(
      ".sb-teacher-split",
      null,
      pupils.length > 0 && table([words.alias, ...counts, words.rightLater], byPupil),
      given && table([words.question, ...counts], byQuestion),
    ),
  );
}

/** A row with no answers stays blank, so that it stands out.
 * @param {import("../../../../ui/look/dom.js").Child} heading @param {number[]} counts */
function line(heading, counts) {
  const cells = counts.map((count) => h("td", null, counts[0] ? count : "–"));
  return h("tr", null, h("th", { scope: "row" }, heading), cells);
}

/** @param {string[]} headings @param {import("../../../../ui/look/dom.js").Child} rows */
function table(headings, rows) {
  return h(
    ".sb-card",
    null,
    h("table.sb-table", null, tableHead(headings), h("tbody", null, rows)),
  );
}
