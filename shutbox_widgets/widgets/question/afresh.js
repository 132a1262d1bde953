// "Start afresh", for a tablet that passes to the next pupil.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @typedef {import("../../ui/widget.js").Context} Context */

const ANSWERS = /^shutbox-(?:lesson|question):([^:]+):/;

// Forgets every lesson's answers, and whatever the activities on those pages have kept.
function forgetLessons() {
  const stored = Object.keys(localStorage);
  const pages = new Set(stored.map((key) => key.match(ANSWERS)?.[1]));
  // All notebooks in Jupyter share one page name, so there it says nothing about a record.
  const onLessonPage = (/** @type {string} */ key) =>
    key.startsWith("shutbox-") && key.includes(":/") && pages.has(key.split(":")[1]);
  for (const area of [localStorage, sessionStorage]) {
    for (const key of Object.keys(area)) {
      if (ANSWERS.test(key) || onLessonPage(key)) area.removeItem(key);
    }
  }
}

/** The button, which asks before it clears. @param {any} words @param {Context} context */
export function afresh(words, { local, redraw, send }) {
  const ask = (/** @type {boolean} */ asking) => {
    local.asking = asking;
    redraw();
  };
  const clear = async () => {
    await send("afresh");
    try {
      forgetLessons();
    } catch {
      // Storage is blocked, so it holds nothing.
    }
    local.drafts = {};
    ask(false);
    // The page's other widgets still remember the last pupil.
    if (document.body.dataset.voila) location.reload();
  };
  const label = local.asking ? words.no : words.afresh;
  return h(
    ".sb-afresh.sb-row",
    null,
    local.asking && h("span", { role: "alert" }, words.sure),
    local.asking && button(words.yes, clear, { key: "yes" }),
    button(label, () => ask(!local.asking), { key: "ask", class: "sb-quiet" }),
  );
}
