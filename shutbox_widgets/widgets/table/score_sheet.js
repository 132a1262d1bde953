// What stands beside the board: a match's live score sheet, or the story of a game without one.

import { tableRow } from "../../ui/look/controls.js";
import { h, wrapEach } from "../../ui/look/dom.js";
import { tr, trAs } from "../../ui/look/text.js";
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
    h("h3.sb-heading", digitsIn(sheet.title), sheet.title),
    h(
      ".sb-sheet-bands",
      { role: "region", "aria-label": tr("Score sheet"), ref: measure(context) },
      firsts.map((first) => band(sheet, seats.slice(first, first + across), context)),
    ),
    h(".sb-muted", wrapEach("p", sheet.notes)),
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
function band({ players, rows, running }, seats, context) {
  /** @param {Py.SheetRow} row */
  const line = ({ round, cells }) =>
    h(
      "tr",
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
      h("thead", h("tr", h("th", { scope: "col" }, tr("Round")), headings)),
      h("tbody", rows.map(line)),
      running && h("tfoot", tableRow(trAs("of a row or column", "Total"), totals)),
    ),
  );
}

/** @param {Py.SheetColumn} player @param {number} seat */
function heading({ name, kind, won, out, onTurn }, seat) {
  const tone = won ? "winner" : out ? "out" : onTurn ? "to-play" : "";
  const state = { winner: tr("Winner"), out: tr("Out"), "to-play": tr("To play"), "": "" }[tone];
  return h(
    "th",
    { scope: "col", class: seatClass(seat), "data-tone": tone, title: kind || null },
    token(seat + 1),
    h("bdi", { translate: "no" }, name),
    " ",
    h("small", state),
  );
}

/** @param {Py.SheetSquare} cell @param {number} seat @param {boolean} running @param {() => void} correct */
function square(cell, seat, running, correct) {
  const figures = h(
    "span.sb-sheet-figures",
    { "aria-hidden": true },
    h(cell.aside ? "s" : "b", null, cell.penalty, cell.shut && h("i", cell.shut)),
    running && h("small", cell.total, cell.out && h("i", cell.out)),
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
      : [figures, h("span.sb-hidden", cell.spoken)],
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
      h("span", text),
    );
  /** @param {Py.ToldTurn} turn */
  const told = ({ seat, text }) =>
    h("li", { class: seatClass(seat) }, token(seat + 1), h("span", text));
  return h(
    ".sb-story.sb-card.sb-stack",
    h("h3.sb-heading", title),
    chances &&
      h(
        ".sb-story-chances",
        h("p", chances.title),
        h("ul.sb-plain-list", chances.rows.map(bar)),
        h("p.sb-muted", chances.rules),
      ),
    h("p.sb-muted", count),
    turns.length > 0 && h("ul.sb-story-turns", turns.map(told)),
  );
}
