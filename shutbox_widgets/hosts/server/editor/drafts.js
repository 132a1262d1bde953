// Unsaved changes and Undo, kept by the browser. Each tab has its own, so none replaces another's.
// They may hold pictures, which would crowd pupils' work out of local storage.

/**
 * The forms are stored together, so what they share is stored once.
 * @typedef {object} Kept
 * @property {Py.LessonForm} form
 * @property {Py.LessonForm} saved
 * @property {string} revision the file's, when it held `saved`
 * @property {Py.LessonForm[]} past
 * @property {Py.LessonForm[]} future
 * @typedef {Kept & {id: string, lesson: string, at: number}} Draft
 */

export const freshId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @template Result @param {(store: IDBObjectStore) => IDBRequest<Result>} ask @returns {Promise<Result>} */
async function inStore(ask) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("shutbox-lesson-drafts", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("drafts", { keyPath: "id" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
  const transaction = (await database).transaction("drafts", "readwrite");
  const request = ask(transaction.objectStore("drafts"));
  transaction.commit(); // Otherwise a refresh would drop the changes that still wait their turn.
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  });
}

export class Drafts {
  /** @param {string} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    this.id = freshId();
    /** The draft that this page began from. @type {Draft | undefined} */
    this.taken = undefined;
  }

  /** The draft that this tab had before a refresh, or else the lesson's latest, unsaved first. */
  async restore() {
    /** @type {Draft[]} */
    const all = await inStore((store) => store.getAll());
    const drafts = all
      .filter((each) => each.lesson === this.lesson)
      .sort((a, b) => +(a.form === a.saved) - +(b.form === b.saved) || b.at - a.at);
    this.taken = drafts.find((each) => each.id === history.state?.draft) ?? drafts[0];
    return this.taken;
  }

  /** @param {Kept} kept */
  async keep(kept) {
    const { id, lesson, taken } = this;
    if (history.state?.draft !== id) history.replaceState({ draft: id }, "");
    this.taken = undefined;
    await inStore((store) => store.put({ ...kept, id, lesson, at: Date.now() }));
    // This draft follows on from that one, unless its own tab has typed more since.
    if (taken && (await inStore((store) => store.get(taken.id)))?.at === taken.at) {
      await inStore((store) => store.delete(taken.id));
    }
  }
}
