// A notebook's page, run by the site's Python.

import { fail, find } from "../../sessions/cells.js";
import { drawPage } from "../../sessions/widgets.js";
import { address, site } from "./setup.js";

// Nothing can cut this line, but Python may be slow, or fetching a library.
const PATIENCE_MS = 90_000;

/**
 * @param {Py.StaticNotebook} notebook @param {import("./python.js").Python} python
 * @param {AbortSignal} leaving
 */
export function runSession(notebook, python, leaving) {
  const send = python.open(notebook, hear, leaving);
  const show = drawPage({ send, assets: address(site.assets), patienceMs: PATIENCE_MS }, leaving);
  hear({});

  /** @param {import("./python.js").News} news */
  function hear({ fetching, update, data }) {
    find(".sb-waiting progress").setAttribute("value", String(python.progress));
    if (fetching !== undefined) find(".sb-fetching").hidden = !fetching;
    if (python.failed) fail();
    if (update) show(JSON.parse(update), data?.buffer);
  }
}
