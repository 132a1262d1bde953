// Python, off the page's thread. hosts/site/in_browser/start.py is the other half.

import { loadPyodide } from "./pyodide_loader.js";

/**
 * @typedef {{toJs: () => Uint8Array, destroy: () => void}} PythonBytes
 * @typedef {{
 *   open: (folder: string, sources: string) => string,
 *   receive: (to: string, message: string, ...buffers: ArrayBuffer[]) => string,
 *   numpy_has_arrived: () => void,
 *   do_chores: () => boolean,
 *   reply_data?: PythonBytes,
 * }} Host
 */

// Starting Python and running the cells have no measure of their own, and share the rest.
const DOWNLOADED = 0.7;
const STARTED = 0.9;
// A tap is often answered by another, which should not find Python busy.
const QUIET_MS = 250;

const plainFetch = fetch.bind(globalThis);
/** Wheels that have arrived and are not installed yet. @type {Map<string, Uint8Array>} */
const arrived = new Map();
/** @type {Promise<{host: Host, numpy: string}>} */
let starting;
let chores = 0;

/** @param {import("./python.js").News} news */
const tell = (news) => postMessage(news);

// Pyodide waits for ever for a file that has failed, and this is the only sign.
/** @param {PromiseRejectionEvent} event */
globalThis.onunhandledrejection = (event) => {
  event.preventDefault();
  tell({ failure: String(event.reason) });
};

/** @param {MessageEvent<import("./python.js").Order>} event */
globalThis.onmessage = async ({ data: order }) => {
  try {
    if ("start" in order) starting = start(order.start);
    const { host, numpy } = await starting;
    if ("open" in order) {
      const { folder, sources } = order.open;
      tell({ visit: order.visit, update: host.open(folder, JSON.stringify(sources)) });
    } else if ("to" in order) {
      const update = host.receive(order.to, JSON.stringify(order.message), ...order.buffers);
      const bytes = host.reply_data;
      tell({ visit: order.visit, update, data: bytes?.toJs() });
      bytes?.destroy();
    } else if ("fetchAhead" in order) {
      // If this fails, the import that needs it tries again.
      const wheel = await download(numpy).catch(() => null);
      if (!wheel) return;
      arrived.set(numpy, wheel);
      host.numpy_has_arrived();
    }
    doChores(host, QUIET_MS);
  } catch (error) {
    tell({ failure: String(error) });
  }
};

/** @param {import("./python.js").Start} start */
async function start({ pyodide: home, first, bytes, later, language, assets }) {
  countDownloads((received) => tell({ progress: DOWNLOADED * Math.min(1, received / bytes) }));
  const [pyodide, ...wheels] = await Promise.all([
    loadPyodide({ indexURL: home }),
    ...first.map(download),
  ]);
  globalThis.fetch = plainFetch;
  tell({ progress: STARTED });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const wheel of wheels) pyodide.unpackArchive(wheel, "zip", { extractDir });
  const numpy = new URL(pyodide.lockfile.packages.numpy.file_name, home).href;
  const { Host } = pyodide.pyimport("shutbox_widgets.hosts.site.in_browser.start");
  return { host: Host(language, assets, JSON.stringify({ ...later, numpy }), fetchNow), numpy };
}

/** Pyodide reports no progress, so we read a copy of all it fetches. @param {(bytes: number) => void} report */
function countDownloads(report) {
  let received = 0;
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request);
    if (!response.ok) tell({ failure: `${response.url}: ${response.status}` });
    const reader = response.clone().body?.getReader();
    const count = async () => {
      for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
        received += chunk.value.length;
        report(received);
      }
    };
    count();
    return response;
  };
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** An import cannot wait for a promise. A worker may block, and the page stays alive. @param {string} url */
function fetchNow(url) {
  const early = arrived.get(url);
  if (early) return early;
  tell({ fetching: true });
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw new Error(`${url}: ${request.status}`);
    return new Uint8Array(request.response);
  } finally {
    tell({ fetching: false });
  }
}

/** @param {Host} host @param {number} delay */
function doChores(host, delay) {
  clearTimeout(chores);
  chores = setTimeout(() => (host.do_chores() ? doChores(host, 0) : tell({ rested: true })), delay);
}
