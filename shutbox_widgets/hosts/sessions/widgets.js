// Draws what Python's cells show, and carries each widget's intents back.

import { element, fail, showCells } from "./cells.js";

/**
 * @typedef {(props: {model: WidgetModel, el: HTMLElement, signal: AbortSignal}) => void} Render
 * @typedef {{id: string, el: HTMLElement, outer: HTMLElement, gone: AbortController, events: EventTarget}} Drawn
 * @typedef {{to: string, message: object, buffers: ArrayBuffer[]}} Intent
 * @typedef {{send: (intent: Intent) => void, assets: string, patienceMs?: number}} Host
 */

/** @type {Map<string, Render>} */
const renders = new Map();

/**
 * Returns what takes each update. After the cells have run again, new widgets replace the old.
 * @param {Host} host @param {AbortSignal} leaving
 * @returns {(update: Py.PageUpdate, data?: ArrayBufferLike) => void}
 */
export function drawPage({ send, assets, patienceMs }, leaving) {
  /** By where each stands, since a notebook may show one widget twice. @type {Map<string, Drawn>} */
  const drawn = new Map();
  /** @type {Record<string, Py.Frame>} */
  const frames = {};
  /** @type {HTMLElement[]} */
  let places;
  let line = Promise.resolve();

  leaving.addEventListener("abort", () => keepOnly(new Set()));
  return (update, data) => {
    line = line
      .then(() => apply(update, data))
      .catch((error) => {
        console.error(error);
        if (!leaving.aborted) fail();
      });
  };

  /** @param {Py.PageUpdate} update @param {ArrayBufferLike} [data] */
  async function apply(update, data) {
    const scripts = update.cells.flat().flatMap(scriptsOf);
    await Promise.all(scripts.map((name) => loadScript(assets, name)));
    if (leaving.aborted) return;
    if (!update.cells.length && update.failed) return fail();
    places ??= showCells();
    const before = [...drawn.values()];
    Object.assign(frames, update.frames);
    const kept = new Set();
    /** @type {(() => void)[]} */
    const starts = [];
    update.cells.forEach((parts, cell) => {
      arrange(places[cell], parts, String(cell), kept, starts);
    });
    keepOnly(kept);
    // The widget that was tapped hears last, so that it finds the page as its tap left it.
    const changed = before.filter(({ id }) => id in update.frames);
    const announce = (/** @type {Drawn} */ { events }) =>
      events.dispatchEvent(new Event("change:_frame"));
    changed.filter(({ id }) => id !== update.tapped).forEach(announce);
    for (const start of starts) start();
    changed.filter(({ id }) => id === update.tapped).forEach(announce);
    for (const { id, events } of update.reply ? before : []) {
      const detail = [update.reply, data ? [new DataView(data)] : []];
      if (id === update.tapped) events.dispatchEvent(new CustomEvent("msg:custom", { detail }));
    }
    if (update.failed) fail();
  }

  /**
   * @param {HTMLElement} parent @param {Py.PagePart[]} parts @param {string} path
   * @param {Set<string>} kept @param {(() => void)[]} starts
   */
  function arrange(parent, parts, path, kept, starts) {
    /** @type {HTMLElement | null} */
    let previous = null;
    for (const part of parts) {
      const key = `${path}/${part.id}`;
      kept.add(key);
      const known = drawn.get(key);
      const isOutput = parent.matches(".sb-notebook-cell");
      const { el, outer } = known ?? add(key, part, isOutput, starts);
      // What is there already is never moved, which would lose its focus.
      if (!known && previous) previous.after(outer);
      else if (!known) parent.prepend(outer);
      if (part.held) arrange(el, part.held, key, kept, starts);
      previous = outer;
    }
  }

  /**
   * @param {string} key @param {Py.PagePart} part @param {boolean} isOutput
   * @param {(() => void)[]} starts
   */
  function add(key, part, isOutput, starts) {
    const { id, script } = part;
    const [el, gone, events] = [elementFor(part), new AbortController(), new EventTarget()];
    /** @type {WidgetModel} */
    const model = {
      patienceMs,
      get: () => frames[id],
      send: (message, _, buffers) => send({ to: id, message, buffers }),
      on: (/** @type {string} */ type, /** @type {Function} */ listener) =>
        events.addEventListener(type, (event) => listener(...(Reflect.get(event, "detail") ?? []))),
    };
    if (script) starts.push(() => renders.get(script)?.({ model, el, signal: gone.signal }));
    const made = { id, el, outer: isOutput ? asOutput(el) : el, gone, events };
    drawn.set(key, made);
    return made;
  }

  /** @param {Set<string>} keys */
  function keepOnly(keys) {
    for (const [key, { outer, gone }] of drawn) {
      if (keys.has(key)) continue;
      gone.abort();
      if (!leaving.aborted) outer.remove();
      drawn.delete(key);
    }
  }
}

/** Stacks and their text take ipywidgets' classes, which a lesson's styles expect. @param {Py.PagePart} part */
function elementFor({ css, html, text }) {
  if (css) return element("div", `widget-box ${css}`);
  if (html) return Object.assign(element("div", "sb sb-prose"), { innerHTML: html });
  if (text) return Object.assign(element("div", "widget-label"), { textContent: text });
  return element("div", "");
}

/** As deep as Voilà would put it. @param {HTMLElement} el */
function asOutput(el) {
  const output = element("div", "sb-notebook-output");
  output.appendChild(element("div", "sb-notebook-result")).append(el);
  return output;
}

/** @param {Py.PagePart} part @returns {string[]} */
function scriptsOf({ script, held }) {
  return script ? [script] : (held ?? []).flatMap(scriptsOf);
}

/** @param {string} assets @param {string} name */
async function loadScript(assets, name) {
  if (renders.has(name)) return;
  const module = await import(`${assets}${name}.js`);
  renders.set(name, module.default.render);
}
