// The browser's half of BaseWidget: draws each view, keeps records and shows notices.

import { Connection } from "./connection.js";
import { h, patch } from "./dom.js";
import { recoverFromLateStart } from "./late_start.js";
import { readRecords, STORED_HERE, storageKey, writeRecord } from "./records.js";

/**
 * @typedef {object} Context
 * @property {Connection["send"]} send calls the intent `_on_NAME` in Python
 * @property {() => void} redraw draws the same view again, after a change to `local`
 * @property {Record<string, any>} local state that only the browser needs, such as an open panel
 * @property {string} id unique on the page, for ids that labels refer to
 * @property {HTMLElement} root
 * @property {AbortSignal} signal aborted when the widget leaves the page
 * @property {string | null} assets the URL of the server's cacheable scripts, if it has any
 * @property {any} host anywidget's host, for showing other widgets inside this one
 * @property {any} model
 */
/** @typedef {import("./records.js").Kept} Kept */

const RETRY_MS = 5000;

/**
 * A widget module's default export.
 * @param {(view: any, context: Context) => import("./dom.js").Child} draw
 */
export function widget(draw) {
  /** @param {{model: any, el: HTMLElement, signal: AbortSignal, host: any}} props */
  function render({ model, el, signal, host }) {
    const frame = () => model.get("_frame");
    const root = el.appendChild(document.createElement("div"));
    root.className = "sb";
    el.classList.add("sb-holder");
    // JupyterLab's shortcuts match `:focus` before they look at its ancestors, so marking the
    // root alone would still let "R" turn the cell into a raw one.
    root.dataset.lmSuppressShortcuts = "true";
    root.addEventListener("focusin", (/** @type {any} */ { target }) => {
      target.dataset.lmSuppressShortcuts = "true";
    });
    /** @type {Record<string, string | null>} */
    const written = {};
    const stored = readRecords(frame().records, frame().slot);
    // The view that a stored record is about to replace would only flash past.
    const restoring = frame().records.some(
      (/** @type {Kept} */ record) => record.scope !== "device" && stored[record.format],
    );
    const spokenBefore = frame().speech[0];
    let ready = false;
    let blocked = false;
    let retry = 0;

    const connection = new Connection(model, signal, { changed: redraw, resumed: () => hello({}) });
    /** @type {Context} */
    const context = {
      send: (...args) => connection.send(...args),
      redraw,
      local: {},
      id: `sb-${Math.random().toString(36).slice(2)}`,
      root,
      signal,
      assets: frame().assets,
      host,
      model,
    };

    function redraw() {
      const { view, speech } = frame();
      const style = restoring && !ready && !connection.lost ? "visibility:hidden" : null;
      const around = root.contains(document.activeElement) && ancestors(document.activeElement);
      patch(
        root,
        h(".sb-content", { style, inert: connection.lost }, draw(view, context)),
        notices(frame(), connection, blocked),
        h(
          ".sb-hidden",
          { role: "status" },
          speech[0] > spokenBefore && h("span", { key: speech[0] }, speech[1]),
        ),
      );
      root.toggleAttribute("data-ready", ready);
      if (around && !around[0].isConnected) requestAnimationFrame(() => keepFocusNear(around));
    }

    function keepRecords() {
      for (const record of /** @type {Kept[]} */ (frame().records)) {
        // Writing only our own changes keeps a stale view from undoing another tab's.
        if (written[record.format] === record.text) continue;
        try {
          const changed = writeRecord(record, frame().slot, written[record.format]);
          written[record.format] = record.text;
          blocked = false;
          const detail = { key: storageKey(record, frame().slot), root };
          if (changed) window.dispatchEvent(new CustomEvent(STORED_HERE, { detail }));
        } catch {
          blocked = true;
        }
      }
    }

    /** @param {Record<string, string | null>} records */
    async function hello(records) {
      await connection.send("hello", { stored: records });
      ready = true;
      keepRecords();
      redraw();
    }

    /** @param {any} event */
    function mergeSharedRecord(event) {
      const { key, root: source } = event.detail ?? event;
      const shared = frame().records.filter((/** @type {Kept} */ record) => record.format === key);
      if (shared.length && source !== root) hello(readRecords(shared, null));
    }

    model.on("change:_frame", () => {
      connection.answered(frame().ack);
      if (ready) keepRecords();
      // Any intent makes Python try again to save what the class could not take.
      clearTimeout(retry);
      if (frame().classroom?.waiting) retry = window.setTimeout(() => hello({}), RETRY_MS);
      redraw();
    });
    window.addEventListener("storage", mergeSharedRecord, { signal });
    window.addEventListener(STORED_HERE, mergeSharedRecord, { signal });
    redraw();
    // The answer brings a whole new frame, which makes up for any that a late start lost.
    recoverFromLateStart(model.widget_manager, frame().model).finally(() => hello(stored));
  }
  return { render };
}

/** @param {any} frame @param {Connection} connection @param {boolean} blocked */
function notices({ words, error, notice, classroom }, connection, blocked) {
  const inVoila = Boolean(document.body.dataset.voila);
  /** @param {string} label @param {() => void} onclick */
  const button = (label, onclick) => h("button.sb-button", { type: "button", onclick }, label);
  /** @param {string} key @param {string} text @param {import("./dom.js").Child} [action] */
  const alert = (key, text, action) =>
    h(".sb-notice", { key, role: "alert" }, h("span", null, text), action);
  const dismiss = button(words.dismiss, () => connection.send("dismiss"));
  const reconnect = button(words.reconnect, () => location.reload());
  return [
    h(
      ".sb-notices",
      null,
      connection.lost &&
        (inVoila ? alert("lost", words.lost, reconnect) : alert("lost", words.lostInNotebook)),
      error && alert("error", error, dismiss),
      notice && alert("notice", notice, dismiss),
      classroom?.failed && alert("classroom", classroom.text),
    ),
    blocked && h("p.sb-footnote", { key: "blocked", role: "alert" }, words.blocked),
    classroom && !classroom.failed && h("p.sb-footnote", { key: "saved" }, classroom.text),
  ];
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
