// Goes from page to page without leaving the document, so that its Python lives on.
//
// The build keeps a copy of each page in each language. We show that under the page's own address,
// which is also what its records are named after.

import { find } from "../../sessions/cells.js";
import { address, site } from "./setup.js";

// The address changes before the next page has come, and this one's links must not move with it.
const base = Object.assign(document.createElement("base"), { href: location.href });

let runs = 0;

/** The name of the page at `url`, if the site has a copy of it. @param {URL | Location} url */
export function pageAt({ origin, pathname, search }) {
  // Some hosts drop "index.html", or ".html", from an address.
  const url = (origin + pathname).replace(/\/$/, "/index").replace(/(\.html)?$/, ".html");
  const file = url.startsWith(address("")) ? decodeURIComponent(url.slice(address("").length)) : "";
  const name = file === site.runner ? new URLSearchParams(search).get("path") : file;
  return name && site.pages.includes(name) ? name : null;
}

/** @param {string} name @param {string} language @returns {Promise<Document | null>} */
export async function copyOf(name, language) {
  const file = name
    .split("/")
    .map(encodeURIComponent)
    .join("/")
    .replace(/\.ipynb$/, ".html");
  try {
    const response = await fetch(address(`${site.assets}pages/${language}/${file}`));
    return response.ok ? new DOMParser().parseFromString(await response.text(), "text/html") : null;
  } catch {
    return null;
  }
}

/** Show `copy` in place of this page. @param {Document} copy @param {AbortSignal} leaving */
export async function become(copy, leaving) {
  const links = sheets(copy);
  const wanted = links.map((link) => whole(link, "href"));
  await Promise.all(links.map(addSheet));
  if (leaving.aborted) return;
  for (const sheet of sheets()) if (!wanted.includes(sheet.href)) sheet.remove();
  const { body, documentElement } = document;
  for (const name of ["lang", "dir"]) {
    documentElement.setAttribute(name, copy.documentElement.getAttribute(name) ?? "");
  }
  document.title = copy.title;
  // The body itself stays: scripts watch it, and keep the light or dark theme on it.
  const { jpThemeLight } = body.dataset;
  for (const name of Object.keys(body.dataset)) delete body.dataset[name];
  Object.assign(body.dataset, copy.body.dataset, { jpThemeLight });
  const scripts = [...copy.head.querySelectorAll("script[type=module][src]:not([data-once])")];
  // A parser that runs no scripts has made real elements of these.
  for (const each of copy.querySelectorAll("noscript")) each.remove();
  base.remove();
  base.href = location.href;
  body.replaceChildren(...copy.body.childNodes);
  await Promise.all(scripts.map(runAgain));
}

/**
 * Call `go` in place of loading one of the site's pages.
 * @param {(arrived: () => void) => void} go
 */
export function followLinks(go) {
  let here = pageAt(location);
  const move = (/** @type {number | undefined} */ top) => {
    here = pageAt(location);
    document.head.append(base);
    go(() => {
      const main = find("main");
      main.tabIndex = -1;
      main.focus({ preventScroll: true });
      const anchor = top === undefined && document.getElementById(location.hash.slice(1));
      if (anchor) anchor.scrollIntoView();
      else scrollTo(0, top ?? 0);
    });
  };
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    if (!(link instanceof HTMLAnchorElement) || link.target || link.hasAttribute("download"))
      return;
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    const url = new URL(link.href);
    const name = pageAt(url);
    if (event.defaultPrevented || elsewhere || !name || url.searchParams.has("language")) return;
    // The browser's own scroll to a heading, or the reload that "Try again" asks for.
    if (name === here && (url.hash || !link.getAttribute("href"))) return;
    event.preventDefault();
    history.replaceState({ top: scrollY }, "");
    if (name !== here) history.pushState(null, "", url);
    move(undefined);
  });
  addEventListener("popstate", () => pageAt(location) === here || move(history.state?.top));
}

/** Give the head's links whole addresses, since relative ones move with the page's. */
export function anchorHead() {
  for (const link of document.head.querySelectorAll("link")) link.setAttribute("href", link.href);
}

function sheets(page = document) {
  return [...page.head.querySelectorAll("link")].filter((link) => link.rel === "stylesheet");
}

/** @param {Element} element @param {string} attribute */
function whole(element, attribute) {
  return new URL(element.getAttribute(attribute) ?? "", location.href).href;
}

/** @param {HTMLLinkElement} link */
function addSheet(link) {
  const href = whole(link, "href");
  if (sheets().some((sheet) => sheet.href === href)) return null;
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(link, { href, onload, onerror }));
  });
}

/** A module runs once for each address. @param {Element} script */
function runAgain(script) {
  runs += 1;
  return import(`${whole(script, "src")}?${runs}`);
}
