// Draws what Python's cells show, and carries each widget's intents back.

import { fail, showCells } from "./cells.js";
import { address, element, find, site } from "./setup.js";

/**
 * @typedef {(props: {model: WidgetModel, el: HTMLElement, signal: AbortSignal}) => void} Render
 * @typedef {{id: string, el: HTMLElement, gone: AbortController, events: EventTarget}} Drawn
 */

// Nothing can cut this line, but Python may be slow, or fetching a library.
const PATIENCE_MS = 90_000;

/** @type {Map<string, Render>} */
const renders = new Map();

/**
 * @param {Py.StaticNotebook} notebook @param {import("./python.js").Python} python
 * @param {AbortSignal} leaving
 */
export function runInWorker(notebook, python, leaving) {
  /** By where each stands, since a notebook may show one widget twice. @type {Map<string, Drawn>} */
  const drawn = new Map();
  /** @type {Record<string, Py.Frame>} */
  const frames = {};
  /** @type {HTMLElement[]} */
  let places;
  let line = Promise.resolve();

  const sources = notebook.cells.map((cell) => cell.code).filter(Boolean);
  const send = python.open({ folder: notebook.folder, sources }, hear, leaving);
  leaving.addEventListener("abort", () => keepOnly(new Set()));
  hear({});

  /** @param {import("./python.js").News} news */
  function hear(news) {
    find(".sb-waiting progress").setAttribute("value", String(python.progress));
    if (news.fetching !== undefined) find(".sb-fetching").hidden = !news.fetching;
    if (python.failed) fail();
    if (!news.update) return;
    line = line
      .then(() => apply(JSON.parse(news.update ?? ""), news))
      .catch((error) => {
        console.error(error);
        if (!leaving.aborted) fail();
      });
  }

  /** @param {Py.SiteUpdate} update @param {import("./python.js").News} news */
  async function apply(update, { to, data }) {
    await Promise.all(update.cells.flat().flatMap(scriptsOf).map(loadScript));
    if (leaving.aborted) return;
    places ??= showCells(notebook);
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
    changed.filter(({ id }) => id !== to).forEach(announce);
    for (const start of starts) start();
    changed.filter(({ id }) => id === to).forEach(announce);
    for (const { id, events } of update.reply ? before : []) {
      const detail = [update.reply, data ? [new DataView(data.buffer)] : []];
      if (id === to) events.dispatchEvent(new CustomEvent("msg:custom", { detail }));
    }
    if (update.failure) throw new Error(update.failure);
  }

  /**
   * @param {HTMLElement} parent @param {Py.SitePart[]} parts @param {string} path
   * @param {Set<string>} kept @param {(() => void)[]} starts
   */
  function arrange(parent, parts, path, kept, starts) {
    /** @type {HTMLElement | null} */
    let previous = null;
    for (const part of parts) {
      const key = `${path}/${part.id}`;
      kept.add(key);
      const known = drawn.get(key);
      const { el } = known ?? add(key, part, starts);
      // What is there already is never moved, which would lose its focus.
      if (!known && parent.matches(".sb-notebook-cell")) parent.append(asOutput(el));
      else if (!known && previous) previous.after(el);
      else if (!known) parent.prepend(el);
      if (part.held) arrange(el, part.held, key, kept, starts);
      previous = el;
    }
  }

  /** @param {string} key @param {Py.SitePart} part @param {(() => void)[]} starts */
  function add(key, part, starts) {
    const { id, script } = part;
    const [el, gone, events] = [elementFor(part), new AbortController(), new EventTarget()];
    /** @type {WidgetModel} */
    const model = {
      patienceMs: PATIENCE_MS,
      get: () => frames[id],
      send: (message, _, buffers) => send({ to: id, message, buffers }),
      on: (/** @type {string} */ type, /** @type {Function} */ listener) =>
        events.addEventListener(type, (event) => listener(...(Reflect.get(event, "detail") ?? []))),
    };
    if (script) starts.push(() => renders.get(script)?.({ model, el, signal: gone.signal }));
    const made = { id, el, gone, events };
    drawn.set(key, made);
    return made;
  }

  /** @param {Set<string>} keys */
  function keepOnly(keys) {
    for (const [key, { el, gone }] of drawn) {
      if (keys.has(key)) continue;
      gone.abort();
      if (!leaving.aborted) el.remove();
      drawn.delete(key);
    }
  }
}

/** Stacks and their text take ipywidgets' classes, which a lesson's styles expect. @param {Py.SitePart} part */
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

/** @param {Py.SitePart} part @returns {string[]} */
function scriptsOf({ script, held }) {
  return script ? [script] : (held ?? []).flatMap(scriptsOf);
}

/** @param {string} name */
async function loadScript(name) {
  if (renders.has(name)) return;
  const module = await import(address(`${site.assets}${name}.js`));
  renders.set(name, module.default.render);
}
