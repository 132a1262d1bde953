// The frame of a notebook's page: its prose, a place for each cell's output, and its notices.

import { element, find } from "./setup.js";

/**
 * Put the prose in place of the waiting picture.
 * @param {Py.StaticNotebook} notebook
 * @returns {HTMLElement[]} a place for each code cell
 */
export function showCells({ cells, folder }) {
  const holder = element("div", "sb-notebook-cells");
  const places = [];
  for (const { html, code } of cells) {
    holder.insertAdjacentHTML("beforeend", html);
    if (code) places.push(holder.appendChild(element("div", "sb-notebook-cell")));
  }
  // One address shows every notebook.
  for (const link of holder.querySelectorAll('a[href$=".ipynb"]:not([href*="//"])')) {
    const target = new URL(link.getAttribute("href") ?? "", `${location.origin}/${folder}/`);
    link.setAttribute("href", `?path=${target.pathname.slice(1)}`);
  }
  find(".sb-waiting .sb-picture").remove();
  find(".sb-notebook").prepend(holder);
  find(".sb-waiting").hidden = find(".sb-not-loaded").hidden = true;
  return places;
}

export function fail() {
  find(".sb-waiting").hidden = true;
  find(".sb-not-loaded").hidden = false;
}
