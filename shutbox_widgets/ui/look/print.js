import { h, patch } from "./dom.js";

/**
 * Print `pages`, a sheet each, and nothing else. They stay until the page is next touched.
 * @param {import("./dom.js").Child[]} pages
 */
export function printOnly(...pages) {
  document.querySelector(".sb-printing")?.remove();
  const stage = document.body.appendChild(document.createElement("div"));
  stage.className = "sb-printing";
  patch(stage, h("style", null, "@page { size: portrait; margin: 12mm }"), pages);
  // Not on "afterprint": Safari on iPads sends that before it has drawn the page.
  const touched = new AbortController();
  const clear = () => {
    stage.remove();
    touched.abort();
  };
  for (const type of ["pointerdown", "keydown"]) {
    window.addEventListener(type, clear, { capture: true, signal: touched.signal });
  }
  window.print();
}
