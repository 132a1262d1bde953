// Brings a change of today's page, a new challenge or new work to a page that is already open.

import { inClass } from "./address.js";

/** The home page has none. @type {HTMLElement | null} */
const offer = document.querySelector(".sb-today");
offer?.querySelector("button")?.addEventListener("click", () => {
  offer.hidden = true;
});

export function showToday() {
  // Whatever is missed here is on the home page.
  (offer ? offerLink(offer) : renewHome()).catch(() => {});
}

export function showWork() {
  if (!offer) renewHome().catch(() => {});
}

/** In place, as a reload would cancel a link that the pupil has just tapped. */
async function renewHome() {
  const text = await (await fetch(inClass())).text();
  const fresh = new DOMParser().parseFromString(text, "text/html");
  for (const part of ["#today", "#games"]) {
    document.querySelector(part)?.replaceWith(fresh.querySelector(part) ?? "");
  }
}

/** @param {HTMLElement} offer */
async function offerLink(offer) {
  /** @type {{title?: string, url?: string}} */
  const { title, url } = await (await fetch(inClass("/class/today"))).json();
  Object.assign(offer.querySelector("a") ?? {}, { href: inClass(url), textContent: title });
  offer.hidden = !url || inClass(url) === location.pathname;
}
