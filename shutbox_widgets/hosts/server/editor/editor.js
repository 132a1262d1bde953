// The editor's page: the lesson's parts, and each item of one part beside its preview.

import { button } from "../../../ui/look/controls.js";
import { h, patch } from "../../../ui/look/dom.js";
import { watchFinger } from "../../../ui/look/finger.js";
import { guardTaps, REPEATS } from "../../../ui/look/taps.js";
import { itemFields, needsConfirming, newItem } from "./fields.js";
import { root } from "./page.js";
import {
  kindNames,
  leave,
  previewOf,
  restoreDraft,
  save,
  set,
  state,
  travel,
  words,
} from "./state.js";

/** @typedef {import("./state.js").Path} Path */
/** @typedef {{id: string, label: string, items: Py.FormItem[], step?: number}} Part */

const QUESTIONS = ["choice", "number", "probability", "written", "practice"];

/** The part on view, by its step's key or its own name. */
let shown = decodeURIComponent(location.hash.slice(1)) || "head";

/** @returns {Part[]} */
function parts() {
  const { head, steps, ticket, guide, closing } = state.form;
  return [
    { id: "head", label: words.head, items: head },
    ...steps.map(({ heading, items, notes }, step) => ({
      id: heading.key,
      label: `${step + 1}. ${heading.now.fields.title}`,
      items: [heading, ...items, ...notes],
      step,
    })),
    { id: "ticket", label: words.ticket, items: ticket },
    { id: "guide", label: words.guide, items: [...guide, ...closing] },
  ].filter((part) => part.items.length);
}

/** @param {string} id */
function go(id) {
  shown = id;
  history.replaceState(history.state, "", `#${id}`);
  draw();
  scrollTo(0, 0);
}

/** Bring an item into view, with the keyboard in it. @param {string} key */
function goToItem(key) {
  const part = parts().find(({ items }) => items.some((item) => item.key === key));
  if (part && part.id !== shown) go(part.id);
  const card = root.querySelector(`[data-item="${key}"]`);
  /** @type {HTMLElement | null | undefined} */ (card?.querySelector(".sb-input") ?? card)?.focus();
  card?.scrollIntoView({ block: "start" });
}

async function saveOrShowWhyNot() {
  await save();
  if (state.notice.key) goToItem(state.notice.key);
}

/** @template Item @param {Item[]} list @param {number} at @param {number} by */
function moved(list, at, by) {
  const rest = list.filter((_, index) => index !== at);
  return [...rest.slice(0, at + by), list[at], ...rest.slice(at + by)];
}

/**
 * Buttons that move or remove `list[at]`. They keep the keyboard's place as it moves.
 * @param {unknown[]} list @param {number} at @param {Path} path
 * @param {[string, string][]} labels each what is shown and its name @param {number} [fewest]
 */
function arranging(list, at, path, labels, fewest = 0) {
  const changes = [moved(list, at, -1), moved(list, at, 1), list.filter((_, i) => i !== at)];
  const enabled = [at > 0, at < list.length - 1, list.length > fewest];
  return labels.map(([label, name], which) => {
    /** @param {MouseEvent} event */
    function change({ currentTarget }) {
      set(path, changes[which]);
      const control = /** @type {HTMLElement} */ (currentTarget);
      (control.isConnected ? control : root.querySelector("h2"))?.focus();
    }
    const props = { enabled: enabled[which], costly: which === 2, "aria-label": name, title: name };
    return button(label, change, { ...props, class: "sb-quiet" });
  });
}

/** @param {Py.FormItem} item @param {Path} path @param {import("../../../ui/look/dom.js").Child} [tools] */
function card(item, path, tools) {
  const { key, kind } = item;
  const name = kindNames[kind];
  if (!name) return item.now.fields.label && h("h3", { key }, item.now.fields.label);
  const previewed = kind === "reveal" ? predictionFor(item) : item;
  if (!previewed) return null; // Its prediction has been left out, so it will not be saved.
  const { html, error } = previewOf(previewed);
  const begun = item.pieces.length || item.now !== item.was;
  const problem = (state.notice.key === key && state.notice.error) || (begun && error);
  /** The server made this HTML, and let nothing into it that runs. @param {HTMLElement} holder */
  function fill(holder) {
    if (filled.get(holder) !== html) holder.innerHTML = html;
    filled.set(holder, html);
  }
  const fields = Object.keys(item.now.fields).length ? itemFields(item, path) : null;
  return h(
    "section.sb-editor-item.sb-card",
    { key, "data-item": key, "aria-label": name, tabindex: -1 },
    h(
      ".sb-stack",
      h("header.sb-row", h("b", name), tools),
      fields ?? h("p.sb-muted", kind === "reveal" ? words.revealed : words.keptAsIs),
    ),
    h(
      ".sb-editor-preview",
      { role: "group", "aria-label": words.preview },
      problem && h("p.sb-editor-problem.sb-well.sb-bad", { role: "status" }, problem),
      h(".sb-words", { ref: fill, "data-stale": Boolean(error) }),
    ),
  );
}

/** @param {Py.FormItem} reveal */
function predictionFor({ name }) {
  const items = state.form.steps.flatMap((step) => step.items);
  return items.find((it) => it.name === name && (it.now.fields.predict || it.kind === "kept"));
}

/** @type {WeakMap<Element, string>} */
const filled = new WeakMap();

/** @param {Py.FormItem[]} items @param {Path} path */
function cards(items, path, { fixed = false } = {}) {
  /** @type {[string, string][]} */
  const labels = [
    ["↑", words.up],
    ["↓", words.down],
    ["✕", words.remove],
  ];
  return items.map((item, at) => {
    const tools = arranging(items, at, path, labels);
    // What stands above a note or an exit question gives it its meaning, so these cannot be moved.
    return card(item, [...path, at], fixed ? tools.pop() : tools);
  });
}

/**
 * A button that puts new items of these `kinds` into a list.
 * @param {string} label @param {Path} path @param {Py.FormItem[]} list @param {string[]} kinds
 */
function adding(label, path, list, kinds, at = list.length) {
  const labels = /** @type {Record<string, string>} */ (words);
  return button(label, () => {
    const added = kinds.map((kind) => newItem(kind, { label: labels[kind] }));
    set(path, [...list.slice(0, at), ...added, ...list.slice(at)]);
    goToItem(added.filter((item) => kindNames[item.kind])[0].key);
  });
}

/** @param {string} label @param {Path} path @param {Py.FormItem[]} list @param {string[]} kinds */
function addRow(label, path, list, kinds) {
  return h(
    ".sb-editor-add.sb-row",
    { role: "group", "aria-label": label },
    h("b", label),
    kinds.map((kind) => adding(kindNames[kind], path, list, [kind])),
    h("p.sb-muted", words.markup),
  );
}

/** @param {number} at */
function stepPart(at) {
  const { steps } = state.form;
  const [{ heading, items, notes }, path] = [steps[at], ["steps", at]];
  const labels = [words.stepUp, words.stepDown, words.leaveOut];
  const tools = labels.map((label) => /** @type {[string, string]} */ ([label, label]));
  const firstPaper = notes.findIndex((item) => ["paper", "key"].includes(item.kind));
  const noteAt = firstPaper < 0 ? notes.length : firstPaper;
  return [
    h(
      ".sb-card.sb-stack",
      { "data-item": heading.key, key: "heading" },
      h(".sb-editor-pair.sb-editor-heading", itemFields(heading, [...path, "heading"])),
      h(".sb-row", arranging(steps, at, ["steps"], tools, 1)),
    ),
    cards(items, [...path, "items"]),
    addRow(words.add, [...path, "items"], items, ["words", ...QUESTIONS, "image", "explorer"]),
    h("h3", { key: "notes" }, words.notes),
    cards(notes, [...path, "notes"], { fixed: true }),
    h(
      ".sb-row",
      adding(words.addNote, [...path, "notes"], notes, ["words"], noteAt),
      adding(words.addPaper, [...path, "notes"], notes, ["paper", "words", "key", "words"]),
    ),
  ];
}

/** @param {Part} part */
function partView({ id, step }) {
  const { head, ticket, guide, closing } = state.form;
  if (step !== undefined) return stepPart(step);
  if (id === "ticket") {
    const added = addRow(words.addToTicket, ["ticket"], ticket, QUESTIONS);
    return [cards(ticket, ["ticket"], { fixed: true }), added];
  }
  if (id === "guide") {
    return [cards(guide, ["guide"], { fixed: true }), cards(closing, ["closing"], { fixed: true })];
  }
  const settings = head.map((item, at) => !kindNames[item.kind] && itemFields(item, ["head", at]));
  const others = head.map((item, at) => kindNames[item.kind] && card(item, ["head", at]));
  return [h(".sb-card.sb-stack", { "data-item": head[0].key }, settings), others];
}

function addStep() {
  const heading = newItem("step", { title: words.newStep, stage: "", minutes: "5" });
  set(["steps"], [...state.form.steps, { heading, items: [], notes: [] }]);
  goToItem(heading.key);
}

function toolbar() {
  const { past, future, saving, notice } = state;
  const unsaved = state.form !== state.saved;
  const status = saving ? words.saving : unsaved ? words.unsaved : words.saved;
  return h(
    ".sb-editor-bar",
    h(
      ".sb-row",
      h("h1", state.form.head.find((item) => item.kind === "title")?.now.fields.title),
      h("span.sb-editor-status", { role: "status", "data-unsaved": unsaved }, status),
      button(words.undo, () => travel(past, future), { enabled: past.length > 0, ...REPEATS }),
      button(words.redo, () => travel(future, past), { enabled: future.length > 0, ...REPEATS }),
      button(words.save, saveOrShowWhyNot, { enabled: unsaved && !saving, class: "sb-primary" }),
    ),
    notice.error &&
      h(
        ".sb-notice",
        { role: "alert" },
        h("span", notice.error),
        notice.changed &&
          button(words.saveAsNew, () => leave("save-as-new"), { class: "sb-primary" }),
        notice.changed && button(words.openTheirs, () => leave()),
      ),
  );
}

let lastAt = 0;

function draw() {
  const all = parts();
  const found = all.findIndex(({ id }) => id === shown);
  // When a step is left out, the next takes its place.
  lastAt = found < 0 ? Math.min(lastAt, all.length - 1) : found;
  const part = all[lastAt];
  /** @param {Part} each */
  const link = ({ id, label, items }) =>
    button([label, items.some(needsConfirming) && " ⚠"], () => go(id), {
      key: id,
      class: "sb-quiet",
      "aria-current": id === part.id ? "step" : null,
    });
  patch(
    root,
    toolbar(),
    h(
      "nav.sb-editor-parts",
      { "aria-label": words.parts },
      all.slice(0, state.form.steps.length + 1).map(link),
      button(words.addStep, addStep, { key: "add" }),
      all.slice(state.form.steps.length + 1).map(link),
    ),
    h(
      ".sb-editor-part.sb-stack",
      { key: part.id },
      h("h2", { tabindex: -1 }, part.label),
      partView(part),
    ),
  );
  fitBoxes();
}

/** Each box is as tall as its text. Its width is known only once all beside it is drawn. */
function fitBoxes() {
  const [boxes, top] = [[...root.querySelectorAll("textarea")], scrollY];
  for (const box of boxes) box.style.height = "0";
  const heights = boxes.map((box) => box.scrollHeight + 2);
  for (const [at, box] of boxes.entries()) box.style.height = `${heights[at]}px`;
  scrollTo(scrollX, top); // The page was shorter for a moment.
}

addEventListener("resize", fitBoxes);
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const { past, future } = state;
  const [undo, redo] = [() => travel(past, future), () => travel(future, past)];
  const action = { s: saveOrShowWhyNot, z: event.shiftKey ? redo : undo, y: redo }[
    event.key.toLowerCase()
  ];
  if (action) event.preventDefault();
  action?.();
});
document.querySelector("[data-remove]")?.addEventListener("click", () => {
  if (confirm(words.removeSure)) leave("remove");
});
// These links show the file, so it is saved before they are followed.
for (const link of document.querySelectorAll(".sb-editor-links a")) {
  link.addEventListener("click", async (event) => {
    if (state.form === state.saved) return;
    event.preventDefault();
    await saveOrShowWhyNot();
    if (state.form === state.saved) /** @type {HTMLElement} */ (link).click();
  });
}

guardTaps();
watchFinger(root);
restoreDraft().then(() => {
  state.draw = draw;
  draw();
  root.setAttribute("data-ready", "");
});
