// Brings a change of today's page, or a new challenge, to a page that is already open.

import { inClass } from "./address.js";

const offer = /** @type {HTMLElement} */ (document.querySelector(".sb-today"));
offer.querySelector("button")?.addEventListener("click", () => {
  offer.hidden = true;
});

export function showToday() {
  // Whatever is missed here is on the home page.
  (location.pathname === inClass() ? renewHome() : offerLink()).catch(() => {});
}

/** In place, as a reload would cancel a link that the pupil has just tapped. */
async function renewHome() {
  const text = await (await fetch(inClass())).text();
  const fresh = new DOMParser().parseFromString(text, "text/html");
  const [featured, games] = [".sb-home-featured", "#games"].map((it) => fresh.querySelector(it));
  document.querySelector(".sb-home-featured")?.remove();
  if (featured) document.querySelector("main")?.prepend(featured);
  if (games) document.querySelector("#games")?.replaceWith(games);
}

async function offerLink() {
  /** @type {{title?: string, url?: string}} */
  const { title, url } = await (await fetch(inClass("/class/today"))).json();
  Object.assign(offer.querySelector("a") ?? {}, { href: inClass(url), textContent: title });
  offer.hidden = !url || inClass(url) === location.pathname;
}
