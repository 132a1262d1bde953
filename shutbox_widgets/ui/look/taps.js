// A double tap is one action. Its second half would land on whatever has replaced the first
// control, so it is stopped here, before any widget or page sees it.

import { oncePerPage } from "../once.js";

/** Props for a control, or a group of them, on which quick taps are meant: tiles, a keypad. */
export const REPEATS = { "data-repeats": true };

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;
const CONTROL = "button, a, summary, [role=button], [type=checkbox], [type=radio], .sb-tap-shield";
const TYPING = "textarea, select, input:not([type=checkbox], [type=radio])";

/** @typedef {{time: number, repeats: boolean, key?: string, tap?: MouseEvent}} Press */

/** Guard everything inside an element of class `sb`. Calling this again does nothing. */
export function guardTaps() {
  oncePerPage("taps", () => {
    /** @type {Press | null} */
    let last = null;
    const shield = makeShield();

    /** @param {Event} event @param {Omit<Press, "time" | "repeats">} place @param {boolean} same */
    function press(event, place, same) {
      const repeats = passes(event, "[data-repeats]");
      const soon = last && event.timeStamp - last.time < DOUBLE_TAP_MS;
      if (same && soon && !(repeats && last?.repeats)) {
        event.preventDefault();
        event.stopImmediatePropagation();
        last = { ...place, time: event.timeStamp, repeats: false };
      } else last = { ...place, time: event.timeStamp, repeats };
      return !last.repeats;
    }

    /** @param {MouseEvent} event */
    function onClick(event) {
      // A key's click has no detail, and has been judged already.
      if (event.detail && last?.key) last = null;
      if (!event.detail || !passes(event, ".sb") || !passes(event, CONTROL)) return;
      if (passes(event, "[aria-disabled=true]")) return;
      const before = last?.tap;
      // A control that acts once may have scrolled the page under the finger.
      const on = last?.repeats ? "page" : "client";
      const moved = (/** @type {"X" | "Y"} */ axis) =>
        event[`${on}${axis}`] - (before?.[`${on}${axis}`] ?? Infinity);
      const near = Math.hypot(moved("X"), moved("Y")) < FINGER_PX;
      if (press(event, { tap: event }, near)) shield(event.clientX, event.clientY, FINGER_PX + 2);
    }

    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const { key } = event;
      const acts = passes(event, TYPING)
        ? key === "Enter" && !passes(event, "textarea")
        : /^(Enter| |[a-z])$/i.test(key);
      // Focus falls to the body when the control that had it is replaced.
      const ours = passes(event, ".sb") || (last?.key === key && event.target === document.body);
      if (!acts || !ours || event.ctrlKey || event.metaKey) last = null;
      else if (press(event, { key }, last?.key === key)) shield(0, 0, 0);
    }

    /** Enter in a field arrives here too, and must not excuse its own repeat. @param {InputEvent} event */
    function onTyping(event) {
      if (event.inputType !== "insertLineBreak") last = null;
    }

    addEventListener("click", onClick, true);
    addEventListener("keydown", onKey, true);
    addEventListener("beforeinput", onTyping, true);
  });
}

/** @param {Event} event @param {string} selector */
function passes(event, selector) {
  return event.composedPath().some((each) => each instanceof Element && each.matches(selector));
}

/** A patch under the finger, since a field or a list would open before its click is seen. */
function makeShield() {
  const element = document.createElement("div");
  element.className = "sb sb-tap-shield";
  element.onmousedown = (event) => event.preventDefault();
  let timer = 0;
  /** @param {number} x @param {number} y @param {number} radius */
  return (x, y, radius) => {
    element.style.cssText = `position: fixed; z-index: 9999; border-radius: 50%; cursor: pointer;
      left: ${x - radius}px; top: ${y - radius}px; width: ${2 * radius}px; height: ${2 * radius}px;
      touch-action: manipulation; -webkit-tap-highlight-color: transparent`;
    document.body.append(element);
    clearTimeout(timer);
    timer = window.setTimeout(() => element.remove(), DOUBLE_TAP_MS);
  };
}
