import { h, patch } from "./dom.js";
import { finger } from "./finger.js";

/**
 * Print `pages`, a sheet each, and nothing else. They stay until something else is pressed,
 * since a tablet may draw them long after a second tap on the print button.
 * @param {Child[]} pages
 */
export function printOnly(...pages) {
  document.querySelector(".sb-printing")?.remove();
  const stage = document.body.appendChild(document.createElement("div"));
  stage.className = "sb-printing";
  patch(stage, h("style", "@page { size: portrait; margin: 12mm }"), pages);
  // Not on "afterprint": Safari on iPads sends that before it has drawn the page.
  const touched = new AbortController();
  const { control } = finger();
  /** @param {Event} event */
  const clear = (event) => {
    const again = !(event instanceof KeyboardEvent) || /^(Enter| )$/.test(event.key);
    if (again && control && event.composedPath().includes(control)) return;
    stage.remove();
    touched.abort();
  };
  // A quick second tap is stopped at the window, and so never reaches the document.
  for (const type of ["click", "keydown"]) {
    document.addEventListener(type, clear, { capture: true, signal: touched.signal });
  }
  window.print();
}
