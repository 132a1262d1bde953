// The page's side of service-worker.js. Browsers offer one only over HTTPS, or on localhost.

import { write } from "../../../ui/storage.js";
import { address, site } from "./setup.js";

/** @type {ServiceWorkerContainer | undefined} */
const workers = navigator.serviceWorker;

export async function keepForOffline() {
  if (!workers) return;
  const script = scriptAddress();
  // JupyterLite removes every service worker on the host, unless this says it has met that one.
  write(`${script}-version`, site.jupyterLite);
  await workers.register(script);
  // Ours does the work of JupyterLite's, which would take the notebooks' pages from it.
  const theirs = await workers.getRegistration(address("app/"));
  if (theirs?.scope === address("app/")) await theirs.unregister();
}

/** A browser looks for itself only when a page is really loaded. */
export function lookForNewBuild() {
  workers
    ?.getRegistration()
    .then((registration) => registration?.update())
    .catch(() => {});
}

/** A worker takes over only once it holds the whole site. @param {HTMLElement} note */
export function sayWhenOffline(note) {
  if (!workers) return;
  const show = () => {
    note.hidden = workers.controller?.scriptURL !== scriptAddress();
  };
  workers.oncontrollerchange = show;
  show();
}

/** It keeps only the language that it is given. */
function scriptAddress() {
  return address(`service-worker.js?language=${document.documentElement.lang}`);
}
