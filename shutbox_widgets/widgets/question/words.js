// A lesson's words. Python renders them from Markdown, with any raw HTML escaped.

import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { putSumsInOrder } from "../../ui/look/sums.js";
import { tr } from "../../ui/look/text.js";

/** @type {WeakMap<Element, string>} */
const filled = new WeakMap();

/** @param {string} selector @param {string} html @param {Record<string, unknown>} [props] */
export function markup(selector, html, props = {}) {
  /** @param {Element} element */
  const ref = (element) => {
    if (filled.get(element) === html) return;
    filled.set(element, html);
    element.innerHTML = html;
    putSumsInOrder(element);
  };
  return h(selector, { ...props, ref });
}

// Apple's joke and robotic voices, which come early in a Mac's list.
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** A voice that is not on the device would send the words to an outside service.
 * @param {string} language */
function localVoice(language) {
  const [tongue, region] = language.split("-");
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.split(/[-_]/)[0] === tongue,
  );
  // The lessons are in British English. For any other language, the device knows the accent.
  const accents = [region && language, "en-GB", ...navigator.languages];
  const inAccent = accents.flatMap((tag) =>
    voices.filter((it) => it.lang.replace("_", "-") === tag),
  );
  const ranked = [...inAccent, ...voices];
  return ranked.find((voice) => !NOVELTY.test(voice.name)) ?? ranked[0];
}

/** Draw again once the browser has listed its voices.
 * @param {WidgetContext<unknown, {awaitingVoices: boolean}>} context */
export function awaitVoices({ local, redraw, signal }) {
  if (local.awaitingVoices) return;
  local.awaitingVoices = true;
  window.speechSynthesis?.addEventListener?.("voiceschanged", redraw, { signal });
}

/** A button that speaks this HTML, where the device has a voice for its language.
 * @param {string} html @param {string} language */
export function readAloud(html, language) {
  const voice = localVoice(language);
  if (!voice) return null;
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const pictures of body.querySelectorAll(".sb-drawings, svg")) pictures.remove();
  const words = (body.textContent ?? "").replace(/\p{Extended_Pictographic}/gu, "").trim();
  if (!words) return null;
  const speak = () => {
    speechSynthesis.cancel();
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: 0.85 }),
    );
  };
  return button([icon("🔊"), tr("Read to me")], speak, { key: "read", class: "sb-quiet sb-read" });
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

const HAND =
  "M9 2a2 2 0 0 1 4 0v7l7 1.5a2.5 2.5 0 0 1 2 2.8L21 20a3 3 0 0 1-3 2.5h-6a4 4 0 0 1-3-1.5l-5.5-6.5a1.8 1.8 0 0 1 2.5-2.5L9 14z";

/** A hand that shows a child who cannot read what to tap. */
export function hand() {
  return h(
    "span.sb-hand",
    { "aria-hidden": true },
    h("svg", { viewBox: "1 -1 23 25" }, h("path", { d: HAND })),
  );
}
