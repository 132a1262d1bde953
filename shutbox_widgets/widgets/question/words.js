// A lesson's words. Python renders them from Markdown, with any raw HTML escaped.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @typedef {import("../../ui/widget.js").Context} Context */

/** @type {WeakMap<Element, string>} */
const filled = new WeakMap();

/** @param {string} selector @param {string} html @param {Record<string, any>} [props] */
export function markup(selector, html, props = {}) {
  /** @param {Element} element */
  const ref = (element) => {
    if (filled.get(element) === html) return;
    filled.set(element, html);
    element.innerHTML = html;
  };
  return h(selector, { ...props, ref });
}

// A voice that is not on the device would send the words to an outside service.
function localVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const speaks = (/** @type {string} */ start) => voices.find(({ lang }) => lang.startsWith(start));
  return speaks("en-GB") ?? speaks("en");
}

/** Draw again once the browser has listed its voices. @param {Context} context */
export function awaitVoices({ local, redraw, signal }) {
  if (local.awaitingVoices) return;
  local.awaitingVoices = true;
  window.speechSynthesis?.addEventListener?.("voiceschanged", redraw, { signal });
}

/** A button that speaks this HTML, where the device can. @param {string} label @param {string} html */
export function readAloud(label, html) {
  const voice = localVoice();
  if (!voice) return null;
  const speak = () => {
    const { body } = new DOMParser().parseFromString(html, "text/html");
    for (const pictures of body.querySelectorAll(".sb-drawings, svg")) pictures.remove();
    const words = (body.textContent ?? "").replace(/\p{Extended_Pictographic}/gu, "").trim();
    speechSynthesis.cancel();
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(words), { voice, rate: 0.85 }),
    );
  };
  return button([icon("🔊"), label], speak, { key: "read", class: "sb-quiet sb-read" });
}

/** @param {string} glyph */
export function icon(glyph) {
  return h("span", { "aria-hidden": true }, glyph);
}

/** Move the reader, and the keyboard, to what has just appeared.
 * @param {Element | null | undefined} element @param {ScrollLogicalPosition} block */
export function goTo(element, block) {
  if (!(element instanceof HTMLElement)) return;
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block, behavior: calm ? "auto" : "smooth" });
}
