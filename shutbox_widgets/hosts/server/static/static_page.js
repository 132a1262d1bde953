// Shows the notebook named by ?path= as Voilà would, with JupyterLite's kernel in this browser.

/** @typedef {{prose?: string, code?: string}} Cell */

const PATIENCE_MS = 300_000;

const path = new URLSearchParams(location.search).get("path") ?? "";
const main = find(".sb-notebook");

show().catch((error) => {
  console.error(error);
  fail();
});

async function show() {
  const notebook = JSON.parse(find("#sb-notebooks").textContent ?? "")[path];
  if (!notebook?.cells) return fail();
  const title = `${notebook.title} · ${document.title}`;
  document.title = title;
  main.classList.add(`sb-notebook-${notebook.section}`);
  find(".sb-static-code").setAttribute("href", `../lab/index.html${location.search}`);

  // A kernel that cannot be downloaded says nothing, so only time tells.
  const givingUp = setTimeout(fail, PATIENCE_MS);
  const panel = await startJupyterLite();
  const { kernel } = panel.sessionContext.session;
  const cells = element("div", "sb-notebook-cells");
  const outputs = [];
  let worked = (await run(kernel, preamble())).worked;
  for (const { prose, code } of /** @type {Cell[]} */ (notebook.cells)) {
    if (prose) cells.append(proseElement(prose));
    if (!code || !worked) continue;
    const result = await run(kernel, code);
    worked = result.worked;
    for (const data of result.shown) {
      outputs.push({ data, host: cells.appendChild(element("div", "sb-notebook-output")) });
    }
  }
  clearTimeout(givingUp);
  document.title = title;
  main.prepend(cells);
  find(".sb-notebook > .sb-notice").hidden = true;
  if (!worked) fail();
  await Promise.all(outputs.map(({ data, host }) => draw(panel.console.rendermime, data, host)));
}

/** Resolves to JupyterLite's console, once that has a kernel. @returns {Promise<any>} */
async function startJupyterLite() {
  await import(new URL("../config-utils.js", location.href).href);
  // It gives no signal that it has loaded, other than this global.
  while (!("jupyterapp" in window)) await new Promise((resolve) => setTimeout(resolve, 50));
  const app = /** @type {any} */ (window).jupyterapp;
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
    SHUTBOX_ASSETS: new URL(".", import.meta.url).href,
  };
  return `import os, shutbox_widgets
os.environ.update(${JSON.stringify(variables)})
os.chdir(f"{shutbox_widgets.__path__[0]}/content/${path.split("/")[0]}")`;
}

/** Run one cell. Warnings and tracebacks go to the console. @param {any} kernel @param {string} code */
async function run(kernel, code) {
  /** @type {object[]} */
  const shown = [];
  const request = kernel.requestExecute({ code, store_history: false });
  request.onIOPub = (/** @type {any} */ { header, content }) => {
    if (["display_data", "execute_result"].includes(header.msg_type)) shown.push(content.data);
    else if (content.name === "stdout") shown.push({ "text/plain": content.text });
    else if (content.name === "stderr") console.warn(content.text);
    else if (content.traceback) console.error(content.traceback.join("\n"));
  };
  const reply = await request.done;
  return { shown, worked: reply.content.status === "ok" };
}

/** @param {any} rendermime @param {object} data @param {HTMLElement} host */
async function draw(rendermime, data, host) {
  const renderer = rendermime.createRenderer(rendermime.preferredMimeType(data, "any"));
  renderer.constructor.attach(renderer, host);
  await renderer.renderModel(rendermime.createModel({ data, trusted: true }));
}

/** A Markdown cell, whose links to other notebooks lead to this page. @param {string} html */
function proseElement(html) {
  const prose = element("div", "sb sb-prose");
  prose.innerHTML = html;
  for (const link of prose.querySelectorAll('a[href$=".ipynb"]:not([href*="//"])')) {
    const target = new URL(link.getAttribute("href") ?? "", `${location.origin}/${path}`);
    link.setAttribute("href", `?path=${target.pathname.slice(1)}`);
  }
  return prose;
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
