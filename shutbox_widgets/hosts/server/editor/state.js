// The form as it is being edited: its history, its previews, and saving it.

import { Drafts } from "./drafts.js";
import { given, post } from "./page.js";

/** @typedef {(string | number)[]} Path where something is in the form */

/** @type {Py.OpenedLesson} */
export const opened = given("sb-opened");
/** @type {Py.EditorWords} */
export const words = given("sb-words")[0];
/** @type {Record<string, string>} */
export const kindNames = given("sb-words")[1];

const PREVIEW_PAUSE_MS = 200;
const TYPING_PAUSE_MS = 2000;
const MOST_UNDOS = 200;
// Each visit's forms have their own copy of the notebook, pictures and all.
const MOST_VISITS = 5;

/** A form is never changed in place, so each state in the history shares most of the last. */
export const state = {
  form: opened.form,
  /** @type {Py.LessonForm} */
  saved: opened.form,
  /** The file's revision that `form` follows on from. */
  revision: opened.revision,
  /** @type {Py.LessonForm[]} */
  past: [],
  /** @type {Py.LessonForm[]} */
  future: [],
  saving: false,
  /** @type {import("./page.js").Reply} */
  notice: {},
  draw() {},
};

const drafts = new Drafts(opened.name);
let typed = { path: "", at: 0 };

/** @param {unknown} within @param {Path} path @param {unknown} value @returns {unknown} */
function replaced(within, [first, ...rest], value) {
  if (first === undefined) return value;
  const copy = Object.assign(Array.isArray(within) ? [] : {}, within);
  return Object.assign(copy, { [first]: replaced(Reflect.get(copy, first), rest, value) });
}

/** A run of typing in one box is undone together. @param {Path} path @param {unknown} value */
export function set(path, value, { typing = false } = {}) {
  const goesOn = typing && typed.path === String(path) && Date.now() - typed.at < TYPING_PAUSE_MS;
  if (!goesOn) state.past = [...state.past, state.form].slice(-MOST_UNDOS);
  state.future = [];
  show(/** @type {Py.LessonForm} */ (replaced(state.form, path, value)));
  if (typing) typed = { path: String(path), at: Date.now() };
}

/** Undo or Redo. @param {Py.LessonForm[]} from @param {Py.LessonForm[]} to */
export function travel(from, to) {
  const form = from.pop();
  if (!form) return;
  to.push(state.form);
  show(form);
}

/** @param {Py.LessonForm} form */
function show(form) {
  typed = { path: "", at: 0 };
  state.form = form;
  if (!state.notice.changed) state.notice = {};
  keepDraft();
  state.draw();
}

function keepDraft() {
  const { form, saved, revision, past, future } = state;
  return drafts.keep({ form, saved, revision, past, future }).catch(() => {
    state.notice = { error: words.unkept };
    state.draw();
  });
}

// Another tab may have taken this one's draft, and then put it aside.
addEventListener("focus", () => state.form !== state.saved && keepDraft());

export async function restoreDraft() {
  const draft = await drafts.restore().catch(() => undefined);
  if (!draft) return;
  const { form, saved, revision, past, future } = draft;
  if (revision === opened.revision) {
    /** @param {Py.LessonForm} each */
    const renewed = (each) => (each === saved ? opened.form : each);
    const visits = [...new Set(past.map((each) => each.source))].slice(-MOST_VISITS);
    state.past = past.filter((each) => visits.includes(each.source)).map(renewed);
    state.future = future.map(renewed);
    state.form = renewed(form);
    if (form !== saved) state.notice = { error: words.restored };
  } else if (form !== saved) {
    Object.assign(state, { form, saved, revision, past, future });
    state.notice = { error: words.changed, changed: true };
  }
}

/** @param {string} action @param {object} [body] */
function ask(action, body = {}) {
  return post(`${encodeURIComponent(opened.name)}/${action}`, JSON.stringify(body), words.failed);
}

export async function save() {
  const { form } = state;
  if (state.saving || form === state.saved) return;
  state.saving = true;
  state.draw();
  state.notice = await ask("save", { form, revision: state.revision });
  if (state.notice.revision) {
    Object.assign(state, { saved: form, revision: state.notice.revision });
    typed = { path: "", at: 0 };
    await keepDraft();
  }
  state.saving = false;
  state.draw();
}

/** Do something that ends this page, and so its draft. @param {string} [action] */
export async function leave(action) {
  if (state.saving) return;
  state.saving = true;
  state.draw();
  const reply = action ? await ask(action, { form: state.form }) : { address: location.href };
  if (reply.address) {
    Object.assign(state, { saved: state.form, revision: "", past: [], future: [] });
    await keepDraft();
    return action ? location.assign(reply.address) : location.reload();
  }
  Object.assign(state, { saving: false, notice: { ...reply, changed: state.notice.changed } });
  state.draw();
}

/** @type {Map<string, {now?: Py.FormValues, timer?: number, html: string, error?: string}>} */
const previews = new Map();

/** What the lesson assumes at a question. A new one follows the one above. @param {string} key */
export function assumedAt(key) {
  const { head, steps, ticket, guide, closing } = state.form;
  // Nothing is assumed for an exit question, and with no words at all a preview would name rules.
  if (ticket.some((item) => item.key === key)) return " ";
  const items = [...steps.flatMap((step) => step.items), ...guide, ...closing];
  const above = items.slice(0, items.findIndex((item) => item.key === key) + 1);
  const setup = head.find((item) => item.kind === "setup");
  const opening = setup?.now.fields.assumes || setup?.inherits || "";
  return above.filter((item) => "inherits" in item).pop()?.inherits || opening;
}

/** An item's latest preview. One that is out of date is asked for again. @param {Py.FormItem} item */
export function previewOf(item) {
  const { key, now } = item;
  if (item.pieces.length && JSON.stringify(now) === JSON.stringify(item.was)) {
    previews.delete(key);
    return { html: item.html, error: "" };
  }
  const preview = previews.get(key) ?? { html: item.html };
  previews.set(key, preview);
  if (preview.now !== now) {
    preview.now = now;
    clearTimeout(preview.timer);
    preview.timer = window.setTimeout(async () => {
      const [assumes, { language }] = [assumedAt(key), state.form.source];
      const reply = await ask("preview", { item: { ...item, html: "" }, assumes, language });
      if (preview.now !== now) return;
      Object.assign(preview, { html: reply.html ?? preview.html, error: reply.error });
      state.draw();
    }, PREVIEW_PAUSE_MS);
  }
  return preview;
}
