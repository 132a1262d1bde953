import { checkbox, select, tableHead } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";
import { aliasName } from "./aliases.js";
import { nothingYet } from "./parts.js";

/** Each standing's sign and name. @type {Record<Py.PupilProgress["steps"][number], string[]>} */
const STANDINGS = {
  unstarted: ["", tr("Not started")],
  working: ["…", tr("Working")],
  done: ["–", tr("Moved on")],
  answered: ["●", tr("Answered")],
  first: ["✓", tr("Right first time")],
  later: ["↻", tr("Right later")],
  shown: ["✕", tr("Moved on unsolved")],
  stuck: ["!", tr("Stuck")],
};

/** @param {Py.ProgressTab} view @param {import("./parts.js").TabContext} context */
export function progressTab(
  { lesson, lessons, steps, summary, labelled, pupils },
  { state, choose },
) {
  if (!lesson)
    return nothingYet(tr("Once pupils open a lesson, this shows where each of them is."));
  /** @param {string} which @param {boolean} labels */
  const show = (which, labels) => choose(labels ? `labels:${which}` : which);
  const here = new Set(state.pupils.filter((each) => each.here).map((each) => each.alias));
  const headings = Array.from({ length: steps }, (_, at) =>
    tr("Step {number}", { number: at + 1 }),
  );
  const { pace } = state.steering;
  const open = (pace?.lesson === lesson && pace.last) || steps;
  const rows = pupils.map((pupil) => row(pupil, here.has(pupil.alias), open));
  const key = Object.entries(STANDINGS).map(([standing, [sign, name]]) =>
    h("li", h("span", { class: `sb-standing sb-standing-${standing}` }, sign), name),
  );
  return h(
    ".sb-progress.sb-stack",
    h(
      ".sb-row.sb-spread",
      h("h2", summary),
      checkbox(tr("Show my labels"), labelled, (on) => show(lesson, on)),
      lessons.length > 1 && select(tr("Lesson"), lessons, lesson, (next) => show(next, labelled)),
    ),
    h("ul.sb-row", { "aria-hidden": true }, key),
    h(
      ".sb-progress-grid",
      { tabindex: 0, role: "region", "aria-label": tr("Progress") },
      h("table", tableHead([tr("Alias"), ...headings]), h("tbody", rows)),
    ),
  );
}

/** @param {Py.PupilProgress} pupil @param {boolean} here @param {number} open how many steps are */
function row({ alias, label, step, steps }, here, open) {
  const cells = steps.map((standing, at) => {
    const [sign, name] = STANDINGS[standing];
    const props = { class: `sb-standing sb-standing-${standing}`, role: "img", "aria-label": name };
    const place = {
      "aria-current": at === step ? "step" : null,
      class: at >= open && "sb-progress-closed",
    };
    return h("td", place, h("span", props, sign));
  });
  const name = h(
    "span",
    { translate: "no" },
    aliasName(alias),
    label && h("small", h("bdi", label)),
  );
  const heading = h("th", { scope: "row" }, name, !here && h("small.sb-muted", tr("away")));
  return h("tr", { key: alias }, heading, cells);
}
