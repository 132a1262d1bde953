// The browser's half of BaseWidget: draws each view, and the notices around it.

import { recoverFromLateStart } from "./late_start.js";
import { h, patch } from "./look/dom.js";
import { watchFinger } from "./look/finger.js";
import { guardTaps } from "./look/taps.js";
import { useWords } from "./look/text.js";
import { joinPage, notices } from "./notices.js";
import { Sync } from "./sync.js";

/**
 * `Send` is the intents that Python takes, such as `Py.BoardIntents & Py.PlayAreaIntents`.
 * @template [Send=unknown]
 * @template [Local={}]
 * @typedef {object} Context
 * @property {Send} send calls the intent `_on_NAME` in Python
 * @property {() => void} redraw draws the same view again, after a change to `local`
 * @property {Partial<Local>} local state that only the browser needs, and that a refresh may forget
 * @property {(changes: Partial<Local>) => void} change changes `local`, and redraws
 * @property {import("./records/keeper.js").Drafts} drafts half-entered text that a refresh must keep
 * @property {(name: string, text: string) => void} draft sets one of `drafts`, and redraws
 * @property {string} id unique on the page, for ids that labels refer to
 * @property {HTMLElement} root
 * @property {AbortSignal} signal aborted when the widget leaves the page
 * @property {string | null} assets the URL of the server's cacheable scripts, if it has any
 */

/**
 * A widget module's default export.
 * @template View, Send, Local
 * @param {(view: View, context: Context<Send, Local>) => Child} draw
 */
export function widget(draw) {
  /** @param {{model: WidgetModel, el: HTMLElement, signal: AbortSignal}} props */
  function render({ model, el, signal }) {
    const frame = () => model.get("_frame");
    const root = makeRoot(el);
    root.lang = frame().language;
    root.dir = frame().direction;
    const sync = new Sync(model, signal, redraw);
    const member = { model, sync, redraw };
    const spokenBefore = frame().speech[0];

    /** @type {Sync["send"]} */
    function send(...args) {
      const answer = sync.send(...args);
      root.toggleAttribute("data-unsent", sync.unsent);
      return answer;
    }

    /** @type {Context<Send, Local>} */
    const context = {
      send: /** @type {Send} */ (send),
      redraw,
      local: {},
      change(changes) {
        Object.assign(context.local, changes);
        redraw();
      },
      get drafts() {
        return sync.drafts;
      },
      draft(name, text) {
        sync.drafts.set(name, text);
        redraw();
      },
      id: `sb-${Math.random().toString(36).slice(2)}`,
      root,
      signal,
      assets: frame().assets,
    };

    function redraw() {
      const { view, speech, words } = frame();
      useWords(words);
      const { lost } = sync.connection;
      const restoring = sync.restoring && !lost && "sb-restoring";
      const around = ancestors(root.querySelector(":focus"));
      patch(
        root,
        h(
          ".sb-content",
          { class: restoring, inert: lost },
          draw(/** @type {View} */ (view), context),
        ),
        notices(member, root),
        h(
          ".sb-hidden",
          { role: "status" },
          speech[0] > spokenBefore && h("span", { key: speech[0] }, speech[1]),
        ),
      );
      root.toggleAttribute("data-ready", sync.ready);
      root.toggleAttribute("data-unsent", sync.unsent);
      if (around[0]?.isConnected === false) requestAnimationFrame(() => keepFocusNear(around));
    }

    guardTaps();
    watchFinger(root);
    joinPage(member, signal);
    redraw();
    // The answer brings a whole new frame, which makes up for any that a late start lost.
    recoverFromLateStart(model.widget_manager, frame().model).finally(() => sync.start());
  }
  return { render };
}

/** @param {HTMLElement} holder */
function makeRoot(holder) {
  const scope = holder.getRootNode();
  if (scope instanceof ShadowRoot) $addStyles(scope);
  const root = holder.appendChild(document.createElement("div"));
  root.className = "sb";
  holder.classList.add("sb-holder");
  // JupyterLab's shortcuts match `:focus` before they look at its ancestors, so marking the
  // root alone would still let "R" turn the cell into a raw one.
  root.dataset.lmSuppressShortcuts = "true";
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) target.setAttribute("data-lm-suppress-shortcuts", "true");
  });
  return root;
}

/** @param {Element | null} element @returns {Element[]} itself first */
function ancestors(element) {
  return element ? [element, ...ancestors(element.parentElement)] : [];
}

/** When the focused control has gone, keep the keyboard's place. @param {Element[]} around */
function keepFocusNear(around) {
  const nearest = around.find((element) => element.isConnected);
  if (document.activeElement !== document.body || !(nearest instanceof HTMLElement)) return;
  nearest.tabIndex = Math.min(nearest.tabIndex, 0);
  nearest.focus({ preventScroll: true });
}
