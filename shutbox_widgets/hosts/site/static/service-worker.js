// Keeps one build of the site on the device. offline.py writes `BUILD` above this.

const worker = /** @type {SiteServiceWorker} */ (/** @type {unknown} */ (globalThis));
const { scope } = worker.registration;
const whole = (/** @type {string} */ name) => new URL(name, scope).href;
// Other sites on this host have caches too.
const OURS = `shutbox-site ${scope} `;
const THIS_BUILD = OURS + BUILD.assets;
const UNCHANGING = [BUILD.assets, BUILD.pyodide].map(whole);
const KEPT_WHEN_USED = [...UNCHANGING, ...["app/", "manual/", "teachers/"].map(whole)];
// Wi-Fi that has no way out may never say so.
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => {
  const key = keyFor(event.request.url);
  const ours = BUILD.files.map(whole).includes(key) || isIn(KEPT_WHEN_USED, key);
  if (event.request.method !== "GET" || /\/api\/(drive|stdin\/)/.test(key)) return;
  if (ours) event.respondWith(answer(event, key));
  else if (isIn([whole("assets/")], key)) event.respondWith(ofAnotherBuild(event.request));
});
// JupyterLab reads its files through this, and a page has only one worker.
importScripts("app/service-worker.js");

/** All or nothing: if a file fails, the build that is there stays in use. */
async function keepAll() {
  const lock = await (await fetch(whole(`${BUILD.pyodide}pyodide-lock.json`))).json();
  const numpy = new URL(lock.packages.numpy.file_name, whole(BUILD.pyodide)).href;
  const files = new Set([...BUILD.files, numpy].map(whole));
  const cache = await caches.open(THIS_BUILD);
  await cache.addAll([...files].map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(OURS) && name !== THIS_BUILD,
  );
  const last = older.pop();
  await Promise.all(older.map((name) => caches.delete(name)));
  if (last) await keepOnlyScripts(last);
  await worker.clients.claim();
}

/**
 * A lesson that is open has yet to fetch some of its build's scripts, which the host no longer has.
 * Its copies of pages go, so that its next link leads to the new build.
 * @param {string} name
 */
async function keepOnlyScripts(name) {
  const [cache, assets] = [await caches.open(name), whole(name.slice(OURS.length))];
  const needless = (await cache.keys()).filter(
    ({ url }) => !url.startsWith(assets) || url.startsWith(`${assets}pages/`),
  );
  await Promise.all(needless.map((request) => cache.delete(request)));
}

/** @param {Request} request */
async function ofAnotherBuild(request) {
  return (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

/**
 * A page comes from the network if it can, so that a new build is seen at once.
 * @param {SiteFetchEvent} event @param {string} key
 */
async function answer(event, key) {
  const cache = await caches.open(THIS_BUILD);
  const kept = await cache.match(key, { ignoreVary: true });
  if (kept && isIn(UNCHANGING, key)) return kept;
  const { request } = event;
  const isPage = request.mode === "navigate";
  const asked = fetch(request, isPage ? { cache: "no-cache" } : undefined).catch(() => null);
  if (!kept) {
    const response = await asked;
    // From a home screen's icon there is no Back button to leave the browser's own error by.
    if (!response) return isPage ? Response.redirect(whole(BUILD.noNetwork)) : Response.error();
    if (response.status === 200) event.waitUntil(cache.put(key, response.clone()));
    return response;
  }
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([asked, late]);
  // A copy, since a browser refuses a page that was kept after a redirection.
  return response && response.status < 500 ? response : new Response(kept.body, kept);
}

/** A file's one address: with no query, and with what a host may drop from a page's. @param {string} url */
function keyFor(url) {
  const { origin, pathname } = new URL(url);
  return (origin + pathname).replace(/\/$/, "/index.html").replace(/\/how-to-play$/, "$&.html");
}

/** @param {string[]} folders @param {string} key */
function isIn(folders, key) {
  return folders.some((folder) => key.startsWith(folder));
}
