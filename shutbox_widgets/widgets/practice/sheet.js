// Questions on paper, or their key.

import { h, wrapEach } from "../../ui/look/dom.js";
import { markup } from "../question/words.js";

/** @param {Py.PracticeSheet} sheet */
export function paper({ title, about, blanks, items }) {
  /** @param {Py.PracticeItem} item */
  const line = ({ number, html, options, answer }) =>
    h(
      "li",
      h("b", number),
      h(
        "div",
        answer && h("p.sb-practice-answer", answer),
        markup(".sb-words", html),
        options.map((option) => markup("span.sb-practice-option", option)),
      ),
    );
  return h(
    ".sb.sb-practice-paper",
    title && h("h1", title),
    h("p.sb-practice-about", about, wrapEach("span", blanks)),
    h("ol", items.map(line)),
  );
}
