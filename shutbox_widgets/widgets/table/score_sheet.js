// What stands beside the board: a match's live score sheet, or the story of a game without one.

import { tableRow } from "../../ui/look/controls.js";
import { h, wrapEach } from "../../ui/look/dom.js";
import { digitsIn, focusNext, seatClass, token } from "./seats.js";

/** @typedef {import("./seats.js").Context} Context */

// Widths in em, as score_sheet.css draws them.
const ROUND_COLUMN = 3;
const NARROWEST_COLUMN = 3.7;
const DIGIT = 0.7;
const LETTER = 0.55;
// A longer word in a name is broken.
const LONGEST_WORD = 12;

/**
 * Players who do not fit across go into another band below, so that no figure is out of sight.
 * @param {Py.SheetView} sheet @param {Context} context
 */
export function liveSheet(sheet, context) {
  const seats = sheet.players.map((_, seat) => seat);
  const words = sheet.players.flatMap(({ name }) => name.split(" "));
  const letters = Math.min(LONGEST_WORD, Math.max(...words.map((word) => word.length)));
  const column = Math.max(NARROWEST_COLUMN, sheet.digits * DIGIT + 0.6, letters * LETTER + 0.4);
  const room = Math.floor(((context.local.sheetEms ?? Infinity) - ROUND_COLUMN) / column);
  const across = Math.ceil(seats.length / Math.ceil(seats.length / Math.max(1, room)) || 1);
  const firsts = seats.filter((seat) => seat % across === 0);
  return h(
    ".sb-sheet.sb-card",
    { style: `--players:${across};--digits:${sheet.digits}` },
    h("h3", digitsIn(sheet.title), sheet.title),
    h(
      ".sb-sheet-bands",
      { role: "region", "aria-label": sheet.label, ref: measure(context) },
      firsts.map((first) => band(sheet, seats.slice(first, first + across), context)),
    ),
    h(".sb-muted", null, wrapEach("p", sheet.notes)),
  );
}

/** A `ref` that keeps `local.sheetEms` at its element's width. @param {Context} context */
function measure({ local, redraw }) {
  return (/** @type {Element} */ element) => {
    if (local.sheet === element) return;
    local.sheet = element;
    new ResizeObserver(() => {
      const ems = element.clientWidth / Number.parseFloat(getComputedStyle(element).fontSize);
      if (!ems || ems === local.sheetEms) return;
      local.sheetEms = ems;
      requestAnimationFrame(redraw);
    }).observe(element);
  };
}

/** @param {Py.SheetView} sheet @param {number[]} seats @param {Context} context */
function band({ players, rows, running, ...words }, seats, context) {
  /** @param {Py.SheetRow} row */
  const line = ({ round, cells }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, round),
      seats.map((seat) =>
        square(cells[seat], seat, running, () =>
          focusNext(context, context.send("correct", { round, seat })),
        ),
      ),
    );
  const headings = seats.map((seat) => heading(players[seat], seat));
  const totals = seats.map((seat) => players[seat].total);
  return h(
    ".sb-sheet-scroll",
    { tabindex: 0, ref: followPlay },
    h(
      "table",
      { style: `--filled:${seats.length}` },
      h("thead", null, h("tr", null, h("th", { scope: "col" }, words.round), headings)),
      h("tbody", null, rows.map(line)),
      running && h("tfoot", null, tableRow(words.total, totals)),
    ),
  );
}

/** @param {Py.SheetColumn} player @param {number} seat */
function heading({ name, kind, state, tone }, seat) {
  return h(
    "th",
    { scope: "col", class: seatClass(seat), "data-tone": tone, title: kind || null },
    token(seat + 1),
    h("bdi", { translate: "no" }, name),
    " ",
    h("small", null, state),
  );
}

/** @param {Py.SheetSquare} cell @param {number} seat @param {boolean} running @param {() => void} correct */
function square(cell, seat, running, correct) {
  const figures = h(
    "span.sb-sheet-figures",
    { "aria-hidden": true },
    h(cell.aside ? "s" : "b", null, cell.penalty, cell.shut && h("i", null, cell.shut)),
    running && h("small", null, cell.total, cell.out && h("i", null, cell.out)),
  );
  return h(
    "td",
    { class: seatClass(seat), "data-gone": cell.gone, "aria-current": cell.current || null },
    cell.correct
      ? h(
          "button.sb-bare",
          { type: "button", "aria-label": cell.correct, onclick: correct },
          figures,
        )
      : [figures, h("span.sb-hidden", null, cell.spoken)],
  );
}

/** Bring the round being played into view, moving the sheet but never the page. @param {HTMLElement} scroller */
function followPlay(scroller) {
  const cell = scroller.querySelector("[aria-current]");
  const row = cell ? cell.closest("tr") : scroller.querySelector("tbody > tr:last-child");
  if (!(row instanceof HTMLTableRowElement) || scroller.dataset.row === `${row.rowIndex}`) return;
  scroller.dataset.row = `${row.rowIndex}`;
  scroller.scrollTo(0, row.offsetTop - scroller.clientHeight / 2);
}

/** @param {Py.StoryView} view */
export function story({ title, count, turns, chances }) {
  /** @param {Py.PlayerChance} row @param {number} seat */
  const bar = ({ name, share, text }, seat) =>
    h(
      "li",
      { class: seatClass(seat), style: `--share:${share}` },
      h("bdi", { translate: "no" }, name),
      " ",
      h("span", null, text),
    );
  /** @param {Py.ToldTurn} turn */
  const told = ({ seat, text }) =>
    h("li", { class: seatClass(seat) }, token(seat + 1), h("span", null, text));
  return h(
    ".sb-story.sb-card.sb-stack",
    null,
    h("h3", null, title),
    chances &&
      h(
        ".sb-story-chances",
        null,
        h("p", null, chances.title),
        h("ul", null, chances.rows.map(bar)),
        h("p.sb-muted", null, chances.rules),
      ),
    h("p.sb-muted", null, count),
    turns.length > 0 && h("ul.sb-story-turns", null, turns.map(told)),
  );
}
