// Shows a notebook that needs Jupyter itself as Voilà would, with JupyterLite's kernel.

import { element, fail, showCells } from "../../sessions/cells.js";
import { address, site } from "./setup.js";

/**
 * The little that we use of JupyterLite.
 * @typedef {Record<string, unknown>} Bundle an output's data, by MIME type
 * @typedef {{data?: Bundle, name?: string, text?: string, traceback?: string[]}} Content
 * @typedef {{header: {msg_type: string}, content: Content}} Message
 * @typedef {{onIOPub: (message: Message) => void, done: Promise<{content: {status: string}}>}} Run
 * @typedef {{requestExecute: (request: object) => Run}} Kernel
 * @typedef {{
 *   constructor: {attach: (renderer: Renderer, host: HTMLElement) => void},
 *   renderModel: (model: unknown) => Promise<void>,
 * }} Renderer
 * @typedef {{
 *   preferredMimeType: (data: Bundle, safety: string) => string,
 *   createRenderer: (type: string) => Renderer,
 *   createModel: (options: object) => unknown,
 * }} Renderers
 * @typedef {{
 *   sessionContext: {ready: Promise<void>, session: {kernel: Kernel}},
 *   console: {rendermime: Renderers},
 * }} CodeConsole
 * @typedef {{
 *   started: Promise<void>,
 *   commands: {execute: (name: string, options: object) => Promise<CodeConsole>},
 * }} Application
 */

const PATIENCE_MS = 300_000;

/** @param {Py.StaticNotebook} notebook */
export async function runInKernel(notebook) {
  // A kernel that cannot be downloaded says nothing, so only time tells.
  const givingUp = setTimeout(fail, PATIENCE_MS);
  const { title } = document;
  const panel = await startJupyterLite();
  const { kernel } = panel.sessionContext.session;
  const results = [];
  let { worked } = await run(kernel, preamble(notebook.folder));
  for (const code of notebook.sources) {
    if (!worked) break;
    const result = await run(kernel, code);
    worked = result.worked;
    results.push(result.shown);
  }
  clearTimeout(givingUp);
  document.title = title;
  const places = showCells();
  if (!worked) fail();
  const drawings = results.flatMap((shown, cell) =>
    shown.map((data) => {
      const host = places[cell].appendChild(element("div", "sb-notebook-output"));
      return draw(panel.console.rendermime, data, host);
    }),
  );
  await Promise.all(drawings);
}

/** Resolves to JupyterLite's console, once that has a kernel. */
async function startJupyterLite() {
  await import(new URL("../config-utils.js", location.href).href);
  // It gives no signal that it has loaded, other than this global.
  while (!("jupyterapp" in window)) await new Promise((resolve) => setTimeout(resolve, 50));
  const app = /** @type {Application} */ (window.jupyterapp);
  await app.started;
  const options = { kernelPreference: { name: "python" }, activate: false };
  const panel = await app.commands.execute("console:create", options);
  await panel.sessionContext.ready;
  return panel;
}

/** Python that gives the kernel what `shutbox` would. @param {string} folder */
function preamble(folder) {
  const given = JSON.stringify([document.documentElement.lang, address(site.assets), folder]);
  return `from shutbox_widgets.hosts.site.in_browser.start import begin_in_kernel
begin_in_kernel(*${given})`;
}

/** Run one cell. Warnings and tracebacks go to the console. @param {Kernel} kernel @param {string} code */
async function run(kernel, code) {
  /** @type {Bundle[]} */
  const shown = [];
  const request = kernel.requestExecute({ code, store_history: false });
  request.onIOPub = ({ header, content }) => {
    if (site.shown.includes(content.name ?? header.msg_type)) {
      shown.push(content.data ?? { "text/plain": content.text });
    } else if (content.name === "stderr") console.warn(content.text);
    else if (content.traceback) console.error(content.traceback.join("\n"));
  };
  const reply = await request.done;
  return { shown, worked: reply.content.status === "ok" };
}

/** @param {Renderers} rendermime @param {Bundle} data @param {HTMLElement} host */
async function draw(rendermime, data, host) {
  const renderer = rendermime.createRenderer(rendermime.preferredMimeType(data, "any"));
  renderer.constructor.attach(renderer, host);
  await renderer.renderModel(rendermime.createModel({ data, trusted: true }));
}
