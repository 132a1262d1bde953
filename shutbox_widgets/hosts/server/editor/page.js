// What the page was given, and how it asks the server.

/** @param {string} id */
export const given = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");

export const root = /** @type {HTMLElement} */ (document.querySelector("[data-my-lessons]"));

/**
 * @typedef {{error?: string, key?: string, changed?: boolean, html?: string, revision?: string,
 *   address?: string, code?: string[]}} Reply
 * @param {string} path @param {BodyInit} body @param {string} failed is said if there is no answer
 * @returns {Promise<Reply>}
 */
export async function post(path, body, failed) {
  // The server may have been started again since the page was, and another tab have a newer token.
  const token = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? String(root.dataset.xsrf);
  const headers = { "X-XSRFToken": token };
  return fetch(root.dataset.myLessons + path, { method: "POST", headers, body, redirect: "manual" })
    .then((response) => response.json())
    .catch(() => ({ error: failed }));
}
