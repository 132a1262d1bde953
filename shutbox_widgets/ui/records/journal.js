// Taps whose effect has not been stored yet. They outlast a refresh, and are then sent again.

import { oncePerPage } from "../once.js";
import { read, write } from "./storage.js";

/** @typedef {{id: string, name: string, arguments: object, tries: number, played?: boolean}} Tap */

const MOST_TAPS = 500;
// A tap that has brought Python down this many times must not be tried for ever.
const MOST_TRIES = 3;

/** What storage would not take, by key, for when a page's widgets are made again. @type {Map<string, string>} */
const unstored = oncePerPage("unstored", () => new Map());

export class Journal {
  /** @type {Tap[]} */
  #taps;
  /** Whether storage holds all of our taps. */
  #shared = false;
  #key;
  #scope;

  /** @param {string | null} key @param {Py.KeptRecord["scope"]} scope */
  constructor(key, scope) {
    this.#key = key;
    this.#scope = scope;
    const left = this.#stored();
    this.#taps = left
      .map((tap) => ({ ...tap, tries: tap.tries + 1 }))
      .filter((tap) => tap.tries <= MOST_TRIES);
    if (left.length) this.#store(left.map((tap) => tap.id));
  }

  get waiting() {
    return this.#taps.length > 0;
  }

  /** Those to send again: another tab may have seen to some meanwhile. */
  unsettled() {
    if (this.#shared) {
      const stored = new Set(this.#stored().map((tap) => tap.id));
      this.#taps = this.#taps.filter((tap) => stored.has(tap.id));
    }
    return this.#taps;
  }

  /** @param {string} id @param {string} name @param {object} args */
  add(id, name, args) {
    this.#taps = [...this.#taps, { id, name, arguments: args, tries: 0 }].slice(-MOST_TAPS);
    this.#store([]);
  }

  /** @param {string[]} ids */
  settle(ids) {
    if (!this.#taps.some((tap) => ids.includes(tap.id))) return;
    this.#taps = this.#taps.filter((tap) => !ids.includes(tap.id));
    this.#store(ids);
  }

  /** Waiting out a pause is no failed try, however often the page is refreshed. @param {string[]} ids */
  excuse(ids) {
    const tried = this.#taps.filter((tap) => tap.tries && ids.includes(tap.id));
    for (const tap of tried) tap.tries = 0;
    if (tried.length) this.#store([]);
  }

  /** Python has played these, but cannot save them yet. @param {string[]} ids */
  played(ids) {
    const news = this.#taps.filter((tap) => (tap.tries || !tap.played) && ids.includes(tap.id));
    for (const tap of news) Object.assign(tap, { tries: 0, played: true });
    if (news.length) this.#store([]);
  }

  /** @returns {Tap[]} */
  #stored() {
    try {
      const text = this.#key && (unstored.get(this.#key) ?? read(this.#key, this.#scope));
      const { version, taps } = JSON.parse(text ?? "");
      return version === 1 ? taps.filter((/** @type {Tap} */ tap) => tap.id) : [];
    } catch {
      return [];
    }
  }

  /** Another tab's taps stay. @param {string[]} settled */
  #store(settled) {
    if (!this.#key) return;
    const ours = new Set([...settled, ...this.#taps.map((tap) => tap.id)]);
    const taps = [...this.#stored().filter((tap) => !ours.has(tap.id)), ...this.#taps];
    const text = JSON.stringify({ format: "shutbox-unsent", version: 1, taps });
    this.#shared = write(this.#key, taps.length ? text : null, this.#scope);
    if (this.#shared) unstored.delete(this.#key);
    else unstored.set(this.#key, text);
  }
}
