// What the build tells every page about the site.

import { find } from "../../sessions/cells.js";

const script = find("#sb-site");
// Taken once, as the page's own address changes.
const root = new URL(script.dataset.root || ".", location.href);

/** @type {Py.SiteSetup} */
export const site = JSON.parse(script.textContent ?? "");

/** The whole address of one of the site's files. @param {string} name */
export function address(name) {
  return new URL(name, root).href;
}
