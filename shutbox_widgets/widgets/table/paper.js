// Pages for the printer: the score sheet and the paper box.

import { h, wrapEach } from "../../ui/look/dom.js";
import { printOnly } from "../../ui/look/print.js";

/** @typedef {import("../../ui/look/dom.js").Child} Child */
/** @typedef {Py.PaperScores | Py.PaperBox} Page */

/** One page, as wide as its container. @param {Page} page */
export function paper(page) {
  /** @param {string} label @param {string} [filled] */
  const blank = (label, filled) =>
    filled ? h("p.sb-paper-result", letters(filled), filled) : h("p.sb-paper-blank", null, label);
  return h(
    ".sb-paper",
    null,
    h(
      ".sb-paper-page",
      null,
      h(
        ".sb-paper-head",
        null,
        h("p.sb-paper-title", null, h("b", null, page.title), " ", h("span", null, page.subtitle)),
        blank(page.blank),
      ),
      page.kind === "box"
        ? [h("p.sb-paper-how", null, page.how), boxes(page)]
        : [scores(page), blank(page.winner, page.result)],
      h("p.sb-paper-rules", null, page.rules),
    ),
  );
}

/** Long text is set smaller, so that the sheet stays on one page. @param {string} text */
function letters(text) {
  return { style: `--letters:${text.length}` };
}

/** @param {Py.PaperScores} page */
function scores({ names, rows, digits, stacked, round, name, penalty, total }) {
  /**
   * A penalty and a total: side by side, or else one above the other.
   * @param {string} tag @param {Child} first @param {Child} second @param {boolean} [gone]
   */
  const pair = (tag, first, second, gone) => {
    const props = { "data-gone": gone };
    if (!stacked) return [h(tag, props, first), h(`${tag}.sb-paper-total`, props, second)];
    return h(`${tag}.sb-paper-total`, props, h("span", null, first), second);
  };
  /** @param {Py.SheetSquare} cell */
  const square = (cell) =>
    pair(
      "td",
      [cell.penalty, h("small", null, cell.shut)],
      [cell.total, h("small", null, cell.out)],
      cell.gone,
    );
  /** @param {string} given */
  const heading = (given) =>
    h(
      "th.sb-paper-name",
      { colspan: stacked ? 1 : 2 },
      given ? h("bdi", letters(given), given) : h("small", null, name),
    );
  return h(
    "table.sb-paper-scores",
    {
      class: stacked && "sb-paper-stacked",
      style: `--rows:${rows.length};--players:${names.length};--digits:${digits}`,
    },
    h(
      "thead",
      null,
      h("tr", null, h("th.sb-paper-round", { rowspan: 2 }, round), names.map(heading)),
      h(
        "tr.sb-paper-labels",
        null,
        names.map(() => pair("th", penalty, total)),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map((row) => h("tr", null, h("th", null, row.round), row.cells.map(square))),
    ),
  );
}

/** @param {Py.PaperBox} page */
function boxes({ tiles, boxes: count, penalty }) {
  const row = h(".sb-paper-box.sb-maths", null, wrapEach("b", tiles), h("span", null, penalty));
  const style = `--rows:${count};--tiles:${tiles.length}`;
  return h(".sb-paper-boxes", { style }, Array(count).fill(row));
}

/** @param {Page[]} pages */
export function printPages(pages) {
  printOnly(pages.map(paper));
}
