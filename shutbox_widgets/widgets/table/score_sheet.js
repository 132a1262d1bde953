// What stands beside the board: a match's live score sheet, or the story of a game without one.

import { h } from "../../ui/dom.js";
import { focusNext, seatClass, token } from "./seats.js";

/** @typedef {import("../../ui/widget.js").Context} Context */

/** Draws `live_sheet`. @param {any} sheet @param {Context} context */
export function liveSheet(sheet, context) {
  /** @param {any} row */
  const line = ({ round, cells }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, round),
      cells.map((/** @type {any} */ cell, /** @type {number} */ seat) =>
        box(cell, seat, sheet.running, () =>
          focusNext(context, context.send("correct", { round, seat })),
        ),
      ),
    );
  const totals = sheet.players.map((/** @type {any} */ player) => h("td", null, player.total));
  return h(
    ".sb-sheet.sb-card",
    null,
    h("h3", null, sheet.title),
    h(
      ".sb-sheet-scroll",
      { role: "region", "aria-label": sheet.label, tabindex: 0, ref: followPlay },
      h(
        "table",
        { style: `--players:${sheet.players.length}` },
        h(
          "thead",
          null,
          h("tr", null, h("th", { scope: "col" }, sheet.round), sheet.players.map(heading)),
        ),
        h("tbody", null, sheet.rows.map(line)),
        sheet.running &&
          h("tfoot", null, h("tr", null, h("th", { scope: "row" }, sheet.total), totals)),
      ),
    ),
    h(
      ".sb-muted",
      null,
      sheet.notes.map((/** @type {string} */ note) => h("p", null, note)),
    ),
  );
}

/** @param {any} player @param {number} seat */
function heading({ name, kind, state, tone }, seat) {
  return h(
    "th",
    { scope: "col", class: seatClass(seat), "data-tone": tone, title: kind },
    token(seat + 1),
    h("bdi", { title: name }, name),
    " ",
    h("small", null, state),
  );
}

/** @param {any} cell @param {number} seat @param {boolean} running @param {() => void} correct */
function box(cell, seat, running, correct) {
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
      ? h("button", { type: "button", "aria-label": cell.correct, onclick: correct }, figures)
      : [figures, h("span.sb-hidden", null, cell.spoken)],
  );
}

/** Bring the box being played into view, moving the sheet but never the page. @param {HTMLElement} region */
function followPlay(region) {
  /** @type {HTMLTableCellElement | null} */
  const cell =
    region.querySelector("[aria-current]") ?? region.querySelector("tbody > :last-child > *");
  const place = `${cell?.closest("tr")?.rowIndex} ${cell?.cellIndex}`;
  if (!cell || region.dataset.followed === place) return;
  region.dataset.followed = place;
  region.scrollTo(
    cell.offsetLeft - region.clientWidth / 2,
    cell.offsetTop - region.clientHeight / 2,
  );
}

/** Draws `story_view`. @param {any} view */
export function story({ title, count, turns, chances }) {
  /** @param {any} row @param {number} seat */
  const bar = ({ name, share, text }, seat) =>
    h(
      "li",
      { class: seatClass(seat), style: `--share:${share}` },
      h("bdi", null, name),
      " ",
      h("span", null, text),
    );
  /** @param {any} turn */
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
