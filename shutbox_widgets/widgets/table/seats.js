// Each seat's colour and counter, and keeping the keyboard's place as the table changes.

import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";

/**
 * @typedef {Py.GameTableIntents & Py.FilesIntents & Py.SittingIntents & Py.ScorePadIntents
 *   & Py.SetupFormIntents & Py.SeatsIntents & Py.PlayAreaIntents & Py.RulesPickerIntents
 *   & Py.SeatingIntents & Py.SharedTableIntents} Send
 * @typedef {{focused: Element | null, watchingFocus: boolean, due: number | null, timer: number,
 *   draft: string, correcting: boolean, switches: boolean, sheetEms: number, sheet: Element}} Local
 * @typedef {WidgetContext<Send, Local>} Context
 */

/** Sets `--seat` to the seat's colour. @param {number | null} seat */
export function seatClass(seat) {
  return `sb-seat-${(seat ?? 0) + 1}`;
}

/** @param {string | number} mark */
export function token(mark) {
  return h("span.sb-token", { "aria-hidden": true }, mark);
}

/** @param {number} seat @param {number} seats how many there are @param {() => void} remove */
export function removeButton(seat, seats, remove) {
  const label = tr("Remove player {number}", { number: seat + 1 });
  const costly = `${seat} of ${seats}`;
  return button("✕", remove, { class: "sb-quiet", costly, "aria-label": label });
}

/** Lets the styles set `text` smaller rather than break its longest number. @param {string} text */
export function digitsIn(text) {
  const lengths = (text.match(/\d+/g) ?? []).map((figure) => figure.length);
  return { style: `--digits:${Math.max(1, ...lengths)}` };
}

// Where the keyboard is wanted next, the likeliest first.
const LEADS = [
  ".sb-pad input",
  ".sb-game-onward",
  ".sb-play-main.sb-primary",
  ".sb-play-main",
  ".sb-setup button[type=submit]",
  ".sb-waiting-room h2",
];

/**
 * Once Python has answered, move focus to whatever comes next.
 * @param {Context} context @param {Promise<unknown>} answered
 */
export async function focusNext({ root }, answered) {
  await answered;
  focusLead(root);
}

/**
 * As `focusNext`, for a button that on a phone is far below whatever takes its place.
 * @param {Context} context @param {Promise<unknown>} answered
 */
export async function moveOn(context, answered) {
  const { root } = context;
  await focusNext(context, answered);
  if (!root.querySelector("form.sb-setup") && root.getBoundingClientRect().top < 0) {
    root.scrollIntoView();
  }
}

/** Call after each redraw: if the focused control is gone or hidden, focus its successor. @param {Context} context */
export function keepFocus({ root, local, signal }) {
  if (!local.watchingFocus) {
    local.watchingFocus = true;
    root.addEventListener("focusin", (event) => Object.assign(local, { focused: event.target }), {
      signal,
    });
  }
  const { focused } = local;
  if (focused && !focused.getClientRects().length) {
    local.focused = null;
    if (focused.matches(":focus") || document.activeElement === document.body) focusLead(root);
  }
}

/** @param {HTMLElement} root */
function focusLead(root) {
  const lead = LEADS.map((selector) => root.querySelector(selector)).find(Boolean);
  if (lead instanceof HTMLElement) lead.focus({ preventScroll: true });
}
