// Keeps the reader where they were, while activities load and push the page about.

import { oncePerPage } from "../../ui/once.js";
import { isServedPage } from "../../ui/records/storage.js";

const MOVES = ["wheel", "touchstart", "pointerdown", "keydown"];
const ACTIVITY = ".sb-holder > .sb:not(:has(.sb-lesson))";
const OPEN_QUESTION = ".sb-question:not([data-done])";
const SETTLED_MS = 8000;
const MARGIN_PX = 12;

const holding = oncePerPage("reading-position", () => ({ stop: () => {} }));

/** Do `scroll` now and whenever the page changes size, until the reader moves. @param {() => void} scroll */
function hold(scroll) {
  holding.stop();
  const ended = new AbortController();
  const resized = new ResizeObserver(scroll);
  const timer = setTimeout(() => holding.stop(), SETTLED_MS);
  holding.stop = () => {
    ended.abort();
    resized.disconnect();
    clearTimeout(timer);
  };
  for (const move of MOVES) {
    addEventListener(move, () => holding.stop(), { capture: true, signal: ended.signal });
  }
  for (const cell of document.querySelectorAll(".sb-notebook-cells, body")) resized.observe(cell);
  scroll();
}

/** A child who cannot read will not scroll, so bring up what they must tap. @param {Element} step */
function showTask(step) {
  const later = (/** @type {string} */ selector) =>
    [...document.querySelectorAll(selector)].find(
      (part) => step.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
  if (!step.closest(".sb-young")) return;
  const board = later(ACTIVITY);
  // The last of these wins, if the screen cannot hold them all.
  for (const part of [board && later(".sb-lesson-next"), board, later(OPEN_QUESTION)]) {
    part?.scrollIntoView({ block: "nearest" });
  }
}

/** Bring a step to the top. @param {Element | null | undefined} step */
export function openStep(step) {
  if (!(step instanceof HTMLElement)) return;
  step.focus({ preventScroll: true });
  hold(() => {
    step.scrollIntoView({ block: "start" });
    showTask(step);
  });
}

/** Bring a part to the top, even if it has yet to be drawn. @param {string} selector */
export function turnTo(selector) {
  hold(() => document.querySelector(selector)?.scrollIntoView({ block: "start" }));
}

/** Note the part at the top of the screen, and go back to it after a refresh.
 * @param {import("../../ui/widget.js").Context} context */
export function keepPosition({ drafts, root, signal }) {
  if (!isServedPage()) return;
  history.scrollRestoration = "manual";
  const parts = () => [...document.querySelectorAll(".sb-lesson > *")];
  const top = (/** @type {Element} */ part) => part.getBoundingClientRect().top;
  const [index, offset, reached] = drafts.get("position").split(" ").map(Number);
  hold(() => {
    const steps = document.querySelectorAll(".sb-lesson-step");
    // A new tab has no position of its own, so it opens at the step that was reached.
    // So does one that the teacher has moved on meanwhile.
    const own = offset !== undefined && !(steps.length > reached);
    const part = own ? parts()[index] : steps.length > 1 && steps[steps.length - 1];
    if (part) scrollBy(0, top(part) - (own ? offset : MARGIN_PX));
    if (!own && steps.length) showTask(steps[steps.length - 1]);
  });
  const note = () => {
    const all = parts();
    const above = Math.max(0, all.filter((part) => top(part) <= 2 * MARGIN_PX).length - 1);
    const steps = document.querySelectorAll(".sb-lesson-step").length;
    if (root.hasAttribute("data-ready"))
      drafts.set("position", `${above} ${Math.round(top(all[above]))} ${steps}`);
  };
  addEventListener("pagehide", note, { signal });
}
