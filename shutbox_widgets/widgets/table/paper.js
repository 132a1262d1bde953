// Pages for the printer: the score sheet and the paper box.

import { h, patch } from "../../ui/dom.js";

/** One page, as wide as its container. @param {any} page from sheets.py */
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
      page.how && h("p.sb-paper-how", null, page.how),
      page.tiles ? boxes(page) : [scores(page), blank(page.winner, page.result)],
      h("p.sb-paper-rules", null, page.rules),
    ),
  );
}

/** Long text is set smaller, so that the sheet stays on one page. @param {string} text */
function letters(text) {
  return { style: `--letters:${text.length}` };
}

/** @param {any} page */
function scores({ names, rows, round, name, penalty, total }) {
  const cells = rows.flatMap((/** @type {any} */ row) => row.cells);
  const digits = Math.max(
    3,
    ...cells.map((/** @type {any} */ cell) => cell.total?.length + 1 || 0),
  );
  /** @param {any} cell */
  const pair = (cell) => [
    h("td", { "data-gone": cell.gone }, cell.penalty, h("small", null, cell.shut)),
    h("td.sb-paper-total", { "data-gone": cell.gone }, cell.total, h("small", null, cell.out)),
  ];
  /** @param {string} given */
  const heading = (given) =>
    h(
      "th.sb-paper-name",
      { colspan: 2 },
      given ? h("bdi", letters(given), given) : h("small", null, name),
    );
  return h(
    "table.sb-paper-scores",
    { style: `--rows:${rows.length};--players:${names.length};--digits:${digits}` },
    h(
      "thead",
      null,
      h("tr", null, h("th.sb-paper-round", { rowspan: 2 }, round), names.map(heading)),
      h(
        "tr.sb-paper-labels",
        null,
        names.map(() => [h("th", null, penalty), h("th.sb-paper-total", null, total)]),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map((/** @type {any} */ row) =>
        h("tr", null, h("th", null, row.round), row.cells.map(pair)),
      ),
    ),
  );
}

/** @param {any} page */
function boxes({ tiles, boxes: count, penalty }) {
  const row = h(
    ".sb-paper-box",
    null,
    tiles.map((/** @type {number} */ tile) => h("b", null, tile)),
    h("span", null, penalty),
  );
  const style = `--rows:${count};--tiles:${tiles.length}`;
  return h(".sb-paper-boxes", { style }, Array(count).fill(row));
}

/**
 * Print `pages` and nothing else. They stay ready to print until the page is next touched.
 * @param {any[]} pages
 */
export function printPages(pages) {
  document.querySelector(".sb-printing")?.remove();
  const stage = document.body.appendChild(document.createElement("div"));
  stage.className = "sb-printing";
  patch(stage, h("style", null, "@page { size: portrait; margin: 12mm }"), pages.map(paper));
  // Not on "afterprint": Safari on iPads sends that before it has drawn the page.
  const touched = new AbortController();
  const clear = () => {
    stage.remove();
    touched.abort();
  };
  for (const type of ["pointerdown", "keydown"]) {
    window.addEventListener(type, clear, { capture: true, signal: touched.signal });
  }
  window.print();
}
