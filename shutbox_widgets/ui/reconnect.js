// Reloads a page whose connection is lost, but only once its server is there to answer.

import { oncePerPage } from "./once.js";

const EVERY_MS = 1500;

/** A second reload would throw away the kernel that the first is waiting for. */
export function reloadOnce() {
  oncePerPage("reload", () => location.reload());
}

export class Reconnection {
  /** Whether it will reload by itself: the pupil has asked, or the server was seen to be down. */
  trying = false;
  #watching = false;
  #lost;
  #changed;

  /** @param {() => boolean} lost @param {() => void} changed */
  constructor(lost, changed) {
    this.#lost = lost;
    this.#changed = changed;
  }

  /** A slow kernel may yet answer, so this reloads only when `trying`. */
  async watch() {
    if (this.#watching) return;
    this.#watching = true;
    while (this.#lost()) {
      await this.#look();
      await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    }
    this.#watching = this.trying = false;
  }

  ask() {
    this.trying = true;
    this.#changed();
    this.#look();
  }

  async #look() {
    // Asking for the page itself would start a kernel.
    const address = document.querySelector("link[rel=icon]")?.getAttribute("href") ?? "/";
    // While a class's server is down a hub redirects to its log-in, which is of no use to a pupil.
    const redirect = document.body.dataset.home ? "error" : "follow";
    const answer = await fetch(address, { cache: "no-store", redirect }).catch(() => null);
    if (!answer || answer.status >= 500) {
      this.trying = true;
      this.#changed();
    } else if (this.trying && this.#lost()) {
      this.#lost = () => false;
      reloadOnce();
    }
  }
}
