// Keeps Python, the browser's storage and other tabs in step, for one widget.
//
// Outside a class, storage is the truth. Before a tap is sent or its effect stored, we look for
// another tab's changes; if there are any, Python takes them on and our unstored taps are played on
// top. In a class, Python does the same with the class's file, and gives us no records to store.

import { Connection, newTicket } from "./connection.js";
import { Journal } from "./records/journal.js";
import { BrowserRecords, Drafts } from "./records/keeper.js";
import { welcomePupil } from "./records/old_records.js";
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
      resumed: () => this.#resend(this.#greeting ? this.#person.records.all() : {}),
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
    return this.#person.records.blocked;
  }

  get unsent() {
    return this.#person.journal.waiting;
  }

  /** Whether a stored record is about to replace the view, which would only flash past. */
  get restoring() {
    if (this.ready) return false;
    if (this.#frame().classroom?.loaded === false) return true;
    const stored = this.#person.records.all();
    return this.#frame().records.some((it) => it.scope !== "device" && stored[it.format]);
  }

  async start() {
    await welcomePupil();
    if (this.#started) return;
    this.#started = true;
    this.#resend(this.#person.records.takeNews(), false, (record) => record.scope === "device");
  }

  /**
   * Resolves when Python has answered: with the result of a `reply` intent, else undefined.
   * @param {string} name
   * @param {object} [args]
   * @param {ArrayBuffer} [data] arrives as the argument `data`
   */
  async send(name, args = {}, data = undefined) {
    // Older taps and records go first.
    if (this.#person.owner && !this.#started) await this.start();
    // Every widget looks, since a tap on one part of a lesson changes another's record.
    lookAgain();
    const { journal, owner } = this.#person;
    const id = newTicket();
    if (!data) journal.add(id, name, args);
    const result = await this.connection.send(id, name, args, { data, owner });
    // A reply changes no record, so no frame comes to settle it.
    if (result !== undefined) {
      journal.settle([id]);
      this.#changed();
    }
    return result;
  }

  #personNow() {
    const { records: kept, owner, classroom } = this.#frame();
    const prefix = personPrefix(owner);
    const records = new BrowserRecords(this.#frame, prefix);
    const lasting = classroom || kept.some((it) => it.scope === "page");
    const journal = new Journal(records.ownKey("shutbox-unsent"), lasting ? "page" : "tab");
    const drafts = new Drafts(records.ownKey("shutbox-draft"));
    return { owner: owner?.[0], prefix, records, journal, drafts };
  }

  /** @returns {boolean} whether there was news */
  #catchUp() {
    if (!this.#started) return false;
    const { owner } = this.#frame();
    if (handedOn(owner) || personPrefix(owner) !== this.#person.prefix) {
      this.#handOver();
      return true;
    }
    const { records, journal } = this.#person;
    const news = records.takeNews();
    if (!Object.keys(news).length) return false;
    const rewind = journal.waiting && !records.blocked;
    const stored = rewind ? records.all() : news;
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
    const { prefix: person, journal, owner } = this.#person;
    const before = this.#greeting?.agreed;
    this.#greeting = { id: newTicket(), agreed: (it) => agreed(it) || Boolean(before?.(it)) };
    this.connection.send(this.#greeting.id, "hello", { stored, person, rewind });
    for (const { id, name, arguments: args, played } of journal.unsettled()) {
      this.connection.send(id, name, args, { owner, played });
    }
  }

  #heard() {
    const { answered, held, work, classroom } = this.#frame();
    const { records, journal } = this.#person;
    if (this.#greeting && answered.includes(this.#greeting.id)) {
      records.agree(this.#greeting.agreed);
      this.#greeting = null;
      this.ready = true;
    }
    // A frame from before the greeting is about to be replaced, so it is not stored.
    if (this.ready && !this.#greeting && !this.#catchUp()) {
      const stored = records.store();
      const unsaved = classroom?.unsaved ?? [];
      journal.played(unsaved);
      journal.settle([
        ...(classroom?.saved ?? []),
        ...answered.filter((id) => !unsaved.includes(id)),
      ]);
      if (stored) lookAgain();
      if (work) this.#workOn();
    }
    journal.excuse(held);
    this.connection.held(held);
    this.connection.answered(answered);
    // Any message makes Python try again to save what the class could not take.
    clearTimeout(this.#retry);
    if (classroom?.waiting)
      this.#retry = window.setTimeout(() => this.connection.nudge(), RETRY_MS);
    this.#changed();
  }

  async #workOn() {
    if (this.#working) return;
    this.#working = true;
    while (this.#frame().work) await this.connection.send(newTicket(), "work", {});
    this.#working = false;
  }
}
