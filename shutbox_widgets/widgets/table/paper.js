// Pages for the printer: the score sheet and the paper box.

import { h, wrapEach } from "../../ui/look/dom.js";
import { printOnly } from "../../ui/look/print.js";
import { tr, trAs } from "../../ui/look/text.js";

/** @typedef {Py.PaperScores | Py.PaperBox} Page */

/** One page, as wide as its container. @param {Page} page */
export function paper(page) {
  /** @param {string} label @param {string} [filled] */
  const blank = (label, filled) =>
    filled ? h("p.sb-paper-result", letters(filled), filled) : h("p.sb-paper-blank", label);
  return h(
    ".sb-paper",
    h(
      ".sb-paper-page",
      h(
        ".sb-paper-head",
        h("p.sb-paper-title", h("b", tr("Shut the Box")), " ", h("span", page.subtitle)),
        blank(page.kind === "box" ? tr("Name") : tr("Date")),
      ),
      page.kind === "box" ? boxes(page) : [scores(page), blank(tr("Winner"), page.result)],
      h("p.sb-paper-rules", page.rules),
    ),
  );
}

/** Long text is set smaller, so that the sheet stays on one page. @param {string} text */
function letters(text) {
  return { style: `--letters:${text.length}` };
}

/** @param {Py.PaperScores} page */
function scores({ names, rows, digits, stacked }) {
  /**
   * A penalty and a total: side by side, or else one above the other.
   * @param {string} tag @param {Child} first @param {Child} second @param {boolean} [gone]
   */
  const pair = (tag, first, second, gone) => {
    const props = { "data-gone": gone };
    if (!stacked) return [h(tag, props, first), h(`${tag}.sb-paper-total`, props, second)];
    return h(`${tag}.sb-paper-total`, props, h("span", first), second);
  };
  /** @param {Py.SheetSquare} cell */
  const square = (cell) =>
    pair(
      "td",
      [cell.penalty, h("small", cell.shut)],
      [cell.total, h("small", cell.out)],
      cell.gone,
    );
  /** @param {string} given */
  const heading = (given) =>
    h(
      "th.sb-paper-name",
      { colspan: stacked ? 1 : 2 },
      given ? h("bdi", letters(given), given) : h("small", tr("Name")),
    );
  return h(
    "table.sb-paper-scores",
    {
      class: stacked && "sb-paper-stacked",
      style: `--rows:${rows.length};--players:${names.length};--digits:${digits}`,
    },
    h(
      "thead",
      h("tr", h("th.sb-paper-round", { rowspan: 2 }, tr("Round")), names.map(heading)),
      h(
        "tr.sb-paper-labels",
        names.map(() => pair("th", tr("Penalty"), trAs("of a row or column", "Total"))),
      ),
    ),
    h(
      "tbody",
      rows.map((row) => h("tr", h("th", row.round), row.cells.map(square))),
    ),
  );
}

/** @param {Py.PaperBox} page */
function boxes({ tiles, boxes: count }) {
  const row = h(".sb-paper-box.sb-maths", wrapEach("b", tiles), h("span", tr("Penalty")));
  const style = `--rows:${count};--tiles:${tiles.length}`;
  const how = tr(
    "One row is one turn. Roll, and cross out a tile to shut it. Your turn ends when a roll allows no move.",
  );
  return [h("p", how), h(".sb-paper-boxes", { style }, Array(count).fill(row))];
}

/** @param {Page[]} pages */
export function printPages(pages) {
  printOnly(pages.map(paper));
}
