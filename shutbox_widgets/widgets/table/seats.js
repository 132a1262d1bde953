// Each seat's colour and counter, and keeping the keyboard's place as the table changes.

import { h } from "../../ui/dom.js";

/** @typedef {import("../../ui/widget.js").Context} Context */

/** Sets `--seat` to the seat's colour. @param {number | null} seat */
export function seatClass(seat) {
  return `sb-seat-${(seat ?? 0) + 1}`;
}

/** @param {string | number} mark */
export function token(mark) {
  return h("span.sb-token", { "aria-hidden": true }, mark);
}

// Where the keyboard is wanted next, the likeliest first.
const LEADS = [
  ".sb-pad input",
  ".sb-game-onward",
  ".sb-play-main.sb-primary",
  ".sb-play-main",
  ".sb-setup button[type=submit]",
];

/**
 * Once Python has answered, move focus to whatever comes next.
 * @param {Context} context @param {Promise<unknown>} answered
 */
export async function focusNext({ root }, answered) {
  await answered;
  focusLead(root);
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
    if ([focused, document.body].includes(document.activeElement)) focusLead(root);
  }
}

/** @param {HTMLElement} root */
function focusLead(root) {
  const lead = LEADS.map((selector) => root.querySelector(selector)).find(Boolean);
  /** @type {HTMLElement | undefined} */ (lead)?.focus({ preventScroll: true });
}
