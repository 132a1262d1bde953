// Keeps Python, the browser's storage and other tabs in step, for one widget.
//
// Storage is the truth. Before a tap is sent or its effect stored, we look for another tab's
// changes; if there are any, Python takes them on and our unstored taps are played on top.

import { Connection, newTicket } from "./connection.js";
import { Journal } from "./records/journal.js";
import { Drafts, Shelf } from "./records/keeper.js";
import { handedOn, personPrefix, takeDevice } from "./records/people.js";
import { isServedPage, LOOK_AGAIN, lookAgain } from "./records/storage.js";

/** @typedef {import("./records/keeper.js").Texts} Texts */

const RETRY_MS = 5000;

export class Sync {
  /** Whether Python has taken on the stored records. */
  ready = false;
  /** @type {{id: string, agreed: (record: Py.KeptRecord) => boolean} | null} */
  #greeting = null;
  #started = false;
  #working = false;
  #retry = 0;
  #frame;
  #changed;
  #person;

  /**
   * @param {WidgetModel} model
   * @param {AbortSignal} signal
   * @param {() => void} changed
   */
  constructor(model, signal, changed) {
    this.#frame = () => model.get("_frame");
    this.#changed = changed;
    takeDevice(this.#frame().owner);
    this.#person = this.#personNow();
    this.connection = new Connection(model, signal, {
      changed,
      resumed: () => this.#resend(this.#greeting ? this.#person.shelf.all() : {}),
    });
    model.on("change:_frame", () => signal.aborted || this.#heard());
    for (const event of ["storage", "focus", "pageshow", LOOK_AGAIN]) {
      addEventListener(event, () => this.#catchUp(), { signal });
    }
    signal.addEventListener("abort", () => clearTimeout(this.#retry));
  }

  get drafts() {
    return this.#person.drafts;
  }

  get blocked() {
    return this.#person.shelf.blocked;
  }

  get unsent() {
    return this.#person.journal.waiting;
  }

  /** Whether a stored record is about to replace the view, which would only flash past. */
  get restoring() {
    if (this.ready) return false;
    const stored = this.#person.shelf.all();
    return this.#frame().records.some((it) => it.scope !== "device" && stored[it.format]);
  }

  start() {
    this.#started = true;
    this.#resend(this.#person.shelf.takeNews(), false, (record) => record.scope === "device");
  }

  /**
   * Resolves when Python has answered: with the result of a `reply` intent, else undefined.
   * @param {string} name
   * @param {object} [args]
   * @param {ArrayBuffer} [data] arrives as the argument `data`
   */
  async send(name, args = {}, data = undefined) {
    // Every widget looks, since a tap on one part of a lesson changes another's record.
    lookAgain();
    const { journal } = this.#person;
    const id = newTicket();
    if (!data) journal.add(id, name, args);
    const result = await this.connection.send(id, name, args, data);
    // A reply changes no record, so no frame comes to settle it.
    if (result !== undefined) {
      journal.settle([id]);
      this.#changed();
    }
    return result;
  }

  #personNow() {
    const { records, owner } = this.#frame();
    const prefix = personPrefix(owner);
    const shelf = new Shelf(this.#frame, prefix);
    const lasting = records.some((it) => it.scope === "page" && it.format !== "shutbox-outbox");
    const journal = new Journal(shelf.ownKey("shutbox-unsent"), lasting ? "page" : "tab");
    return { prefix, shelf, journal, drafts: new Drafts(shelf.ownKey("shutbox-draft")) };
  }

  /** @returns {boolean} whether there was news */
  #catchUp() {
    if (!this.#started) return false;
    const { owner } = this.#frame();
    if (handedOn(owner) || personPrefix(owner) !== this.#person.prefix) {
      this.#handOver();
      return true;
    }
    const { shelf, journal } = this.#person;
    const news = shelf.takeNews();
    if (!Object.keys(news).length) return false;
    const rewind = journal.waiting && !shelf.blocked;
    const stored = rewind ? shelf.all() : news;
    this.#resend(stored, rewind, (record) => Boolean(stored[record.format]));
    return true;
  }

  #handOver() {
    this.#started = this.ready = false;
    if (isServedPage()) return location.reload();
    this.#person = this.#personNow();
    this.start();
  }

  /**
   * @param {Texts} stored
   * @param {(record: Py.KeptRecord) => boolean} agreed the records that need not be written back
   */
  #resend(stored, rewind = false, agreed = () => false) {
    const { prefix: person, journal } = this.#person;
    const before = this.#greeting?.agreed;
    this.#greeting = { id: newTicket(), agreed: (it) => agreed(it) || Boolean(before?.(it)) };
    this.connection.send(this.#greeting.id, "hello", { stored, person, rewind });
    for (const tap of journal.unsettled()) this.connection.send(tap.id, tap.name, tap.arguments);
  }

  #heard() {
    const { answered, held, work, classroom } = this.#frame();
    const { shelf, journal } = this.#person;
    if (this.#greeting && answered.includes(this.#greeting.id)) {
      shelf.agree(this.#greeting.agreed);
      this.#greeting = null;
      this.ready = true;
    }
    // A frame from before the greeting is about to be replaced, so it is not stored.
    if (this.ready && !this.#greeting && !this.#catchUp()) {
      const stored = shelf.store();
      journal.settle(answered);
      if (stored) lookAgain();
      if (work) this.#workOn();
    }
    journal.excuse(held);
    this.connection.held(held);
    this.connection.answered(answered);
    // Any intent makes Python try again to save what the class could not take.
    clearTimeout(this.#retry);
    if (classroom?.waiting) this.#retry = window.setTimeout(() => this.#resend({}), RETRY_MS);
    this.#changed();
  }

  async #workOn() {
    if (this.#working) return;
    this.#working = true;
    while (this.#frame().work) await this.connection.send(newTicket(), "work", {});
    this.#working = false;
  }
}
