// A lesson on a projector: one screen, a bar of controls, and the keys that a clicker sends.

import { button, checkbox, choiceList } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { REPEATS } from "../../ui/look/taps.js";
import { tr } from "../../ui/look/text.js";
import { widget } from "../../ui/widget.js";
import { markup } from "../question/words.js";
import { scaleActivity, showPage } from "./fitting.js";
import { Notes } from "./notes.js";
import { addSuggestion, poll } from "./poll.js";

/**
 * `line` holds the keys that wait their turn. `paced` is the step that the class was last sent to.
 * @typedef {{view: Py.PresentationView, notes: Notes, line: Promise<unknown>, page: number,
 *   pages: number, backwards: boolean, preparing: boolean, paced: number, pacing: Promise<void>,
 *   problem: string, wantsFocus: boolean}} Local
 * @typedef {WidgetContext<Py.PresentationIntents, Local>} Context
 */

/** @type {Record<string, -1 | 1>} */
const CLICKER = { PageDown: 1, PageUp: -1 };
/** @type {Record<string, -1 | 1>} */
const KEYS = { ArrowRight: 1, ArrowDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1 };

// Time for the screen to be painted, and for a key to get in first.
const BETWEEN_PREPARING_MS = 50;

export default widget((/** @type {Py.PresentationView} */ view, /** @type {Context} */ context) => {
  const { local } = context;
  if (!local.view) begin(context);
  local.view = view;
  const { title, kicker, tallies } = view;
  const heading = tallies ? tr("Paper tallies") : title;
  return h(
    ".sb-present",
    {
      class: view.young && "sb-present-young",
      "data-screen": view.screen,
      ref: (/** @type {HTMLElement} */ element) => drawn(element, view, context),
    },
    h(".sb-present-track", { style: `--share:${view.screen / (view.screens - 1)}` }),
    h("header", heading && h("h1", heading), h("p", kicker)),
    h(".sb-slide.sb-column", { key: slideName(view), "aria-live": "polite" }, slide(view, context)),
    controls(view, context),
  );
});

/** @param {Py.PresentationView} view */
function slideName({ screen, question, tallies }) {
  return tallies ? "tallies" : `${screen}${question?.answer ? " answer" : ""}`;
}

/** @param {Py.PresentationView} view @param {Context} context */
function slide(view, context) {
  if (view.activity) return null;
  if (view.cover) return coverPage(view.cover, context);
  if (view.question) return poll(view.question, view, context);
  const passages = view.passages.map((html) => markup(".sb-words", html));
  return h(".sb-flow", { lang: view.language }, passages);
}

/** @param {Py.PresentedCover} cover @param {Context} context */
function coverPage({ about, title, text, afresh }, { send }) {
  return h(
    ".sb-present-cover.sb-felt.sb-column",
    h("p.sb-kicker", about),
    h("h1", title),
    h("p", text),
    afresh && button(afresh, () => send("afresh"), { costly: true }),
  );
}

/** @param {Py.PresentationView} view @param {Context} context */
function controls({ steps, pace, tallies, onward, screen, screens }, context) {
  const { local, change, drafts, draft, send } = context;
  const blocked = tr("Allow this page to open a second window, then try again.");
  const openNotes = () => change({ problem: local.notes?.open() ? "" : blocked });
  const setFollowing = (/** @type {boolean} */ follow) => draft("follow", follow ? "yes" : "");
  /** @param {number} number */
  const toStep = (number) => inTurn(context, () => send("step", { number }));
  function toggleTallies() {
    local.wantsFocus = !tallies;
    inTurn(context, () => send("tallies", { open: !tallies }));
  }
  const fullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return h(
    "nav.sb-present-controls",
    { "aria-label": steps.label },
    choiceList(steps, toStep),
    button(tr("Notes"), openNotes),
    tallies !== null && button(tr("Paper tallies"), toggleTallies, { "aria-pressed": tallies }),
    document.fullscreenEnabled && button(tr("Full screen"), fullScreen),
    pace && checkbox(tr("Pupils follow"), Boolean(drafts.get("follow")), setFollowing),
    local.problem && h("p.sb-notice", { role: "alert" }, local.problem),
    button(tr("Back"), () => turn(-1, context), {
      ...REPEATS,
      class: "sb-present-back",
      enabled: screen > 0,
    }),
    button(onward, () => turn(1, context), {
      class: "sb-primary",
      enabled: screen < screens - 1 || tallies === true,
    }),
  );
}

/** @param {Context} context */
function begin(context) {
  const { local, root, signal, redraw } = context;
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target } = event;
    const busy = /** @type {Element} */ (target).closest?.(
      `.sb-activity, input, select, [role=slider]${key === " " ? ", button" : ""}`,
    );
    const by = CLICKER[key] ?? (!busy && KEYS[key]);
    if (!by || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    // A key that is held down would run on through a question to its answer.
    if (!event.repeat) turn(by, context);
  }
  addEventListener("keydown", onKey, { signal, capture: true });
  local.notes = new Notes(context, onKey);
  document.body.classList.add("sb-presenting");
  const sizes = new ResizeObserver(() => requestAnimationFrame(() => placeActivities(context)));
  const arrivals = new MutationObserver(() => {
    for (const activity of activities()) sizes.observe(activity);
  });
  arrivals.observe(root.closest(".sb-paced-lesson") ?? root, { childList: true });
  for (const activity of activities()) sizes.observe(activity);
  const resized = () => {
    for (const { style } of activities()) style.width = style.top = "";
    redraw();
  };
  addEventListener("resize", resized, { signal });
  // A picture has no size until it has loaded.
  root.addEventListener("load", redraw, { signal, capture: true });
  signal.addEventListener("abort", () => {
    document.body.classList.remove("sb-presenting");
    for (const observer of [sizes, arrivals]) observer.disconnect();
  });
}

/** Do `move` once earlier keys have had their effect. @param {Context} context @param {() => unknown} move */
function inTurn(context, move) {
  const { local } = context;
  local.line = Promise.resolve(local.line).then(async () => {
    const question = local.view?.question;
    if (question && !question.answer) await addSuggestion(question, context);
    await move();
  });
}

/** @param {-1 | 1} by @param {Context} context */
function turn(by, context) {
  const { local, draft, send } = context;
  inTurn(context, async () => {
    const { view, page = 0, pages = 1 } = local;
    if (view && page + by >= 0 && page + by < pages) {
      return draft("page", `${slideName(view)}/${page + by}`);
    }
    // Going back, the screen before opens on its last page.
    local.backwards = by < 0;
    await send("turn", { by });
    local.backwards = false;
  });
}

/** @param {HTMLElement} element @param {Py.PresentationView} view @param {Context} context */
function drawn(element, view, context) {
  const { local, drafts, root, send } = context;
  const [name, page] = drafts.get("page").split("/");
  const wanted = name === slideName(view) ? Number(page) : local.backwards ? -1 : 0;
  const slide = /** @type {HTMLElement} */ (element.querySelector(".sb-slide"));
  const shown = showPage(slide, wanted);
  Object.assign(local, shown);
  element.dataset.page = `${slideName(view)}/${shown.page}`;
  placeActivities(context);
  queueMicrotask(() => {
    // Until then, this is not the screen that was stored.
    if (!root.hasAttribute("data-ready") || view !== local.view) return;
    drafts.set("page", `${slideName(view)}/${shown.page}`);
    local.notes?.show(view);
    keepPace(view, context);
    if (view.prepared || local.preparing) return;
    local.preparing = true;
    setTimeout(async () => {
      await send("prepare");
      context.change({ preparing: false });
    }, BETWEEN_PREPARING_MS);
  });
}

function activities() {
  const all = document.querySelectorAll(".sb-paced-lesson > .sb-activity");
  return [.../** @type {NodeListOf<HTMLElement>} */ (all)];
}

/** Those that are not up stay laid out, so that their charts are ready. @param {Context} context */
function placeActivities({ local, root }) {
  const room = root.querySelector(".sb-slide")?.getBoundingClientRect();
  for (const [at, activity] of activities().entries()) {
    activity.inert = at + 1 !== local.view?.activity;
    activity.classList.toggle("sb-presented", !activity.inert);
    if (!activity.inert && local.view?.tallies) activity.classList.add("sb-tallying");
    if (room && activity.offsetHeight) scaleActivity(activity, room);
  }
  const firstCell = document.querySelector(".sb-presented .sb-tallies input");
  if (!local.wantsFocus || !(firstCell instanceof HTMLElement)) return;
  local.wantsFocus = false;
  firstCell.focus();
}

/** Hold the class at this step, or let it go. @param {Py.PresentationView} view @param {Context} context */
function keepPace({ pace: page, steps }, { local, drafts, change }) {
  const step = drafts.get("follow")
    ? Math.max(1, Math.min(steps.value, steps.options.length - 2))
    : 0;
  if (!page || step === (local.paced ?? 0)) return;
  const starting = !local.paced;
  local.paced = step;
  const { home, xsrf = "" } = document.body.dataset;
  /** @param {string} action @param {object} terms */
  const order = (action, terms) =>
    fetch(`${home}teacher/do/${action}`, {
      method: "POST",
      headers: { "X-XSRFToken": xsrf },
      body: JSON.stringify({ page, ...terms }),
    }).then(
      ({ ok }) => ok,
      () => false,
    );
  const failed = tr("The pupils’ pace could not be set. Check your class’s page.");
  // One after another, so that the last step sent is the one that stands.
  local.pacing = Promise.resolve(local.pacing).then(async () => {
    // The teacher's page shows the pace of today's lesson alone.
    if (starting) await order("feature", {});
    const done = await order("pace", { first: step || 1, last: step || null });
    change({ problem: done ? "" : failed });
  });
}
