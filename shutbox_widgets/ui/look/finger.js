// A second tap may come at any speed, so no `costly` button may come to where the finger has just
// tapped. If one does, its row moves down and leaves a gap, before the page is painted.

import { oncePerPage } from "../once.js";

/** The rows of a widget, between which there is room for a gap or a notice. */
export const ROWS = ":is(.sb-content, .sb-stack, .sb-explorer) > *";

/** How far from the finger's centre a button is out of its way. */
export const CLEAR_PX = 26;

const NEAR_PX = 12;

/**
 * What was last pressed, and where. A finger is `resting` there until it moves or a key is pressed.
 * `met` has the costly buttons that were by it already, and `subject` is what `control` acted on.
 * @returns {{root?: Element, control?: Element, x: number, y: number, resting: boolean,
 *   subject?: string | null, met: Element[], gaps: HTMLElement[], closing: boolean}}
 */
export function finger() {
  return oncePerPage("finger", () => {
    const lift = () => Object.assign(finger(), { resting: false });
    for (const type of ["keydown", "wheel", "pointercancel"]) {
      addEventListener(type, lift, { capture: true, passive: true });
    }
    addEventListener("pointermove", ({ clientX, clientY }) => {
      if (Math.hypot(clientX - finger().x, clientY - finger().y) > CLEAR_PX) lift();
    });
    addEventListener("scroll", makeWay, true);
    return { x: 0, y: 0, resting: false, met: [], gaps: [], closing: false };
  });
}

/** Follow the taps on a widget, and whatever changes after them. @param {HTMLElement} root */
export function watchFinger(root) {
  finger();
  root.addEventListener("click", onClick, true);
  const attributeFilter = ["data-unsent", "data-costly", "aria-disabled", "open"];
  new MutationObserver(makeWay).observe(root, { subtree: true, childList: true, attributeFilter });
}

/** @param {MouseEvent} event */
function onClick({ currentTarget: root, target, detail, clientX, clientY }) {
  const control = /** @type {Element} */ (target).closest("button, summary, label");
  if (!control || control.matches("[aria-disabled=true]")) return;
  // A key's click has no detail, and no place.
  const { left, bottom } = control.getBoundingClientRect();
  const [x, y] = detail ? [clientX, clientY] : [left + 1, bottom];
  Object.assign(finger(), { root, control, x, y, resting: detail > 0 });
  Object.assign(finger(), { subject: subjectOf(control), met: costlyWithin(NEAR_PX) });
  // A keypad must not move between its taps.
  finger().closing = !control.closest("[data-repeats]");
}

function makeWay() {
  const last = finger();
  if (!last.resting || last.root?.matches("[data-unsent]")) return;
  if (last.closing || intruder()) {
    for (const row of last.gaps.splice(0)) row.style.marginBlockStart = "";
  }
  last.closing = false;
  // Moving a row can bring down another of its controls.
  for (let tries = 0, control = intruder(); control && tries < 8; tries++, control = intruder()) {
    const row = /** @type {HTMLElement} */ (control.closest(ROWS) ?? control);
    const margin = Number.parseFloat(getComputedStyle(row).marginBlockStart);
    const drop = last.y + CLEAR_PX - control.getBoundingClientRect().top;
    withoutScrolling(row, () => row.style.setProperty("margin-block-start", `${margin + drop}px`));
    last.gaps.push(row);
  }
}

/** A page that has just shrunk would take the new room to scroll back, and so undo the move.
 * @param {Element} row @param {() => void} move */
function withoutScrolling(row, move) {
  const scrolled = new Map();
  for (let box = row.parentElement; box; box = box.parentElement) scrolled.set(box, box.scrollTop);
  move();
  for (const [box, top] of scrolled) box.scrollTop = top;
}

/** A button that was only beside the finger may stay there. */
function intruder() {
  const { control, subject, met } = finger();
  const under = costlyWithin(0);
  return costlyWithin(NEAR_PX).find((it) => {
    if (it.matches("[aria-disabled=true]")) return false;
    return it === control ? subjectOf(it) !== subject : under.includes(it) || !met.includes(it);
  });
}

/** @param {number} pixels from the finger */
function costlyWithin(pixels) {
  const { root, x, y } = finger();
  const page = /** @type {ParentNode | undefined} */ (root?.getRootNode());
  const controls = page?.querySelectorAll("[data-costly]") ?? [];
  return [...controls].filter((control) => {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    const away = Math.max(left - x, x - right, top - y, y - bottom);
    return width > 0 && away < pixels && !control.closest("details:not([open])");
  });
}

/** @param {Element} control */
function subjectOf(control) {
  return control.getAttribute("data-costly");
}
