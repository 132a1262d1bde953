// The frame of a notebook's page: its prose, a place for each cell's output, and its notices.

/** An element that the page's template is sure to have. @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} tag @param {string} className */
export function element(tag, className) {
  return Object.assign(document.createElement(tag), { className });
}

/**
 * Put the prose in place of the waiting picture.
 * @returns {HTMLElement[]} a place for each code cell
 */
export function showCells() {
  const { content } = /** @type {HTMLTemplateElement} */ (find("#sb-cells"));
  const places = [...content.querySelectorAll(".sb-notebook-cell")];
  find(".sb-notebook").prepend(content);
  document.querySelector(".sb-waiting .sb-picture")?.remove();
  find(".sb-waiting").hidden = find(".sb-not-loaded").hidden = true;
  return /** @type {HTMLElement[]} */ (places);
}

export function fail() {
  find(".sb-waiting").hidden = true;
  find(".sb-not-loaded").hidden = false;
}
