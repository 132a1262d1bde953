// Keeps one widget's records for one person. Only Python reads what is in them.

import { pageName, read, write } from "./storage.js";

/** @typedef {Record<string, string | null>} Texts by format */

export class BrowserRecords {
  /** Whether the last write failed. */
  blocked = false;
  /** What storage held when we last looked. @type {Texts} */
  #known = {};
  /** What Python's records said then, which may be a migrated form of the same. @type {Texts} */
  #agreed = {};
  #frame;
  #prefix;

  /** @param {() => Py.Frame} frame @param {string} prefix the person's */
  constructor(frame, prefix) {
    this.#frame = frame;
    this.#prefix = prefix;
  }

  /** The key for something else of this widget's; null if it keeps nothing. @param {string} name */
  ownKey(name, slot = this.#frame().slot) {
    return slot && `${this.#prefix}${name}:${pageName()}:${slot}`;
  }

  /** Every record as it is stored. */
  all() {
    return Object.fromEntries(this.#records.map((record) => [record.format, this.#read(record)]));
  }

  /** The records that another tab or widget has changed since we last looked. */
  takeNews() {
    /** @type {Texts} */
    const news = {};
    for (const record of this.#records) {
      const stored = this.#read(record);
      // Under JupyterLab, a kernel outlives its page, and knows better than what it once stored.
      if (stored !== null && stored !== this.#known[record.format] && !this.#isOurs(record)) {
        news[record.format] = stored;
      }
      this.#known[record.format] = stored;
    }
    return news;
  }

  /** Python has taken on these records, so there is nothing to write back. @param {(record: Py.KeptRecord) => boolean} which */
  agree(which) {
    for (const record of this.#records.filter(which)) this.#agreed[record.format] = record.text;
  }

  /** Store what Python has changed. @returns {boolean} whether there was anything */
  store() {
    const changed = this.#records.filter(
      ({ format, text }) => text !== null && text !== this.#agreed[format],
    );
    if (changed.length) this.blocked = !changed.map((each) => this.#write(each)).every(Boolean);
    return changed.length > 0;
  }

  get #records() {
    return this.#frame().records;
  }

  /** @param {Py.KeptRecord} record */
  #key({ format, scope }) {
    return scope === "device" ? this.#prefix + format : String(this.ownKey(format));
  }

  /** @param {Py.KeptRecord} record */
  #isOurs(record) {
    return read(`${this.#key(record)}:by`, record.scope) === this.#frame().model;
  }

  /** @param {Py.KeptRecord} record */
  #read(record) {
    const first = this.ownKey(record.format, this.#frame().firstSlot);
    /** @param {Py.KeptRecord["scope"]} scope */
    const from = (scope) => read(this.#key(record), scope) ?? (first && read(first, scope));
    // An earlier version of the record may have been kept for the tab alone.
    return from(record.scope) ?? from("tab");
  }

  /** @param {Py.KeptRecord} record */
  #write(record) {
    const { format, scope, text, damaged } = record;
    const [key, stored] = [this.#key(record), this.#known[format]];
    const setAside = !damaged || this.#isOurs(record) || write(`${key}:damaged`, stored, scope);
    // The writer's name goes first, since another tab may look between the two.
    if (text !== stored) write(`${key}:by`, this.#frame().model, scope);
    if (!setAside || !write(key, text, scope)) return false;
    if (scope === "page" && text !== stored) write(`${key}:at`, String(Date.now()));
    this.#known[format] = this.#agreed[format] = text;
    return true;
  }
}

/** What a pupil has typed or drawn but not yet sent. It lasts as long as the tab. */
export class Drafts {
  /** @type {Map<string, string>} */
  #held = new Map();
  #key;

  /** @param {string | null} key */
  constructor(key) {
    this.#key = key;
  }

  /** @param {string} name */
  get(name) {
    return this.#held.get(name) ?? (this.#key && read(`${this.#key}:${name}`, "tab")) ?? "";
  }

  /** A draft that began as `usual`. It is set with a leading "=", so that it can be emptied too.
   * @param {string} name @param {string} usual */
  over(name, usual) {
    return (this.get(name) || `=${usual}`).slice(1);
  }

  /** Empty text forgets the draft. @param {string} name @param {string} text */
  set(name, text) {
    this.#held.set(name, text);
    if (this.#key) write(`${this.#key}:${name}`, text || null, "tab");
  }
}
