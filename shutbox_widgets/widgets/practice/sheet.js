// Questions on paper, or their key.

import { h, wrapEach } from "../../ui/look/dom.js";
import { markup } from "../question/words.js";

/** @param {Py.PracticeSheet} sheet */
export function paper({ title, about, blanks, items }) {
  /** @param {Py.PracticeItem} item */
  const line = ({ number, html, options, answer }) =>
    h(
      "li",
      null,
      h("b", null, number),
      h(
        "div",
        null,
        answer && h("p.sb-practice-answer", null, answer),
        markup(".sb-words", html),
        options.map((option) => markup("span.sb-practice-option", option)),
      ),
    );
  return h(
    ".sb.sb-practice-paper",
    null,
    title && h("h1", null, title),
    h("p.sb-practice-about", null, about, wrapEach("span", blanks)),
    h("ol", null, items.map(line)),
  );
}
