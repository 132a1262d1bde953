// What the build tells every page about the site.

const script = find("#sb-site");
// Taken once, as the page's own address changes.
const root = new URL(script.dataset.root || ".", location.href);

/** @type {Py.SiteSetup} */
export const site = JSON.parse(script.textContent ?? "");

/** The whole address of one of the site's files. @param {string} name */
export function address(name) {
  return new URL(name, root).href;
}

/** An element that the page's template is sure to have. @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} tag @param {string} className */
export function element(tag, className) {
  return Object.assign(document.createElement(tag), { className });
}
