// The page's side of service-worker.js. Browsers offer one only over HTTPS, or on localhost.

import { write } from "../../../ui/records/storage.js";
import { address, site } from "./setup.js";

/** @type {ServiceWorkerContainer | undefined} */
const workers = navigator.serviceWorker;
const script = address("service-worker.js");

/** Start keeping the site, try again if that failed, or else look for a new build. */
export async function keepForOffline() {
  if (!workers) return;
  // Or the browser may clear the site and its records, as Safari does after a week with no visit.
  navigator.storage?.persist?.().catch(() => {});
  // JupyterLite removes every service worker on the host, unless this says it has met that one.
  write(`${script}-version`, site.jupyterLite);
  const ours = await workers.register(script);
  (ours.installing ?? ours.waiting)?.addEventListener("statechange", sayIfOffline);
  sayIfOffline();
  // Ours does the work of JupyterLite's, which would take the notebooks' pages from it.
  const theirs = await workers.getRegistration(address("app/"));
  if (theirs?.scope === address("app/")) await theirs.unregister();
  // A browser looks for itself only when a page is really loaded.
  await ours.update().catch(() => {});
}

/**
 * A worker is active only once it holds the whole site. It need not be this page's own: one that
 * opened under JupyterLite's stays with that.
 */
export async function sayIfOffline() {
  const ours = await workers?.getRegistration(script).catch(() => null);
  const note = document.querySelector(".sb-offline");
  note?.toggleAttribute("hidden", ours?.active?.scriptURL !== script);
}
