// The browser's storage, which a school may have blocked and a device may have filled.

/** @param {Py.KeptRecord["scope"]} scope */
const area = (scope) => (scope === "tab" ? sessionStorage : localStorage);

/** What starts every key, where several teachers' servers share one origin. */
const prefix = () => document.body.dataset.prefix ?? "";

/** @param {string} key @param {Py.KeptRecord["scope"]} [scope] @returns {string | null} */
export function read(key, scope = "device") {
  try {
    return area(scope).getItem(prefix() + key);
  } catch {
    return null;
  }
}

/**
 * Null removes the key.
 * @param {string} key @param {string | null} text @param {Py.KeptRecord["scope"]} [scope]
 * @returns {boolean} whether it was stored
 */
export function write(key, text, scope = "device") {
  try {
    if (text === null) area(scope).removeItem(prefix() + key);
    else area(scope).setItem(prefix() + key, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {Py.KeptRecord["scope"]} [scope] */
export function keys(scope = "device") {
  try {
    const ours = Object.keys(area(scope)).filter((key) => key.startsWith(prefix()));
    return ours.map((key) => key.slice(prefix().length)).sort();
  } catch {
    return [];
  }
}

/** Whether this is a page of its own, which a refresh builds again, rather than a notebook. */
export function isServedPage() {
  return Boolean(document.body.dataset.voila);
}

/** What tells this page's records from another's. */
export function pageName() {
  // JupyterLab's address follows the tab in front, so it does not identify a notebook.
  return isServedPage() ? pageNameAt(location) : "notebook";
}

/** @param {URL | Location} address */
export function pageNameAt({ pathname, search }) {
  // The static site's pages share a pathname, and differ in their "path".
  const path = new URLSearchParams(search).get("path") ?? "";
  // Whose a record is already tells one class's from another's.
  return pathname.replace(/\/c\/\w+(?=\/voila\/render\/)/, "") + path;
}

/** A browser tells other tabs of a change to storage; this event tells this page's widgets. */
export const LOOK_AGAIN = "shutbox-look-again";

export function lookAgain() {
  dispatchEvent(new Event(LOOK_AGAIN));
}

/** In a class, the page raises this when the teacher has decided something. */
export const CLASS_NEWS = "shutbox-class-news";
