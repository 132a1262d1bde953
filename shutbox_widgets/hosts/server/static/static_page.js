// Shows the notebook named by ?path= as Voilà would, with JupyterLite's kernel in this browser.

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

const path = new URLSearchParams(location.search).get("path") ?? "";
const main = find(".sb-notebook");
/** @type {Py.StaticSite} */
const site = JSON.parse(find("#sb-site").textContent ?? "");

show().catch((error) => {
  console.error(error);
  fail();
});

async function show() {
  const notebook = site.notebooks[path];
  if (!notebook?.cells) return fail();
  const title = `${notebook.title} · ${document.title}`;
  document.title = title;
  main.classList.add(`sb-notebook-${notebook.section}`);
  find(".sb-site-see-code").setAttribute("href", `../lab/index.html${location.search}`);

  // A kernel that cannot be downloaded says nothing, so only time tells.
  const givingUp = setTimeout(fail, PATIENCE_MS);
  const panel = await startJupyterLite();
  const { kernel } = panel.sessionContext.session;
  const cells = element("div", "sb-notebook-cells");
  const outputs = [];
  let worked = (await run(kernel, preamble())).worked;
  for (const { html, code } of notebook.cells) {
    cells.insertAdjacentHTML("beforeend", html);
    if (!code || !worked) continue;
    const result = await run(kernel, code);
    worked = result.worked;
    for (const data of result.shown) {
      outputs.push({ data, host: cells.appendChild(element("div", "sb-notebook-output")) });
    }
  }
  clearTimeout(givingUp);
  leadLinksHere(cells);
  document.title = title;
  main.prepend(cells);
  find(".sb-notebook > .sb-notice").hidden = true;
  if (!worked) fail();
  await Promise.all(outputs.map(({ data, host }) => draw(panel.console.rendermime, data, host)));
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

/** Python that gives the kernel what `shutbox` would: the notebook's folder, and our scripts. */
function preamble() {
  const variables = {
    VOILA_KERNEL_ID: "static",
    SHUTBOX_ASSETS: new URL("../../assets/", location.href).href,
  };
  return `import os, shutbox_widgets
os.environ.update(${JSON.stringify(variables)})
os.chdir(f"{shutbox_widgets.__path__[0]}/content/${path.split("/")[0]}")`;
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

/** This one page shows every notebook. @param {HTMLElement} cells */
function leadLinksHere(cells) {
  for (const link of cells.querySelectorAll('a[href$=".ipynb"]:not([href*="//"])')) {
    const target = new URL(link.getAttribute("href") ?? "", `${location.origin}/${path}`);
    link.setAttribute("href", `?path=${target.pathname.slice(1)}`);
  }
}

function fail() {
  find(".sb-notebook-loading").hidden = true;
  find(".sb-notebook > .sb-notice").hidden = false;
}

/** @param {string} tag @param {string} className */
function element(tag, className) {
  return Object.assign(document.createElement(tag), { className });
}

/** @param {string} selector */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}
