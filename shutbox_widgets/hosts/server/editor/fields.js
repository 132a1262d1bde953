// The boxes in which each kind of item is edited.

import { button, field, fileInput, select } from "../../../ui/look/controls.js";
import { h } from "../../../ui/look/dom.js";
import { freshId } from "./drafts.js";
import { explorerFields } from "./explorer.js";
import { assumedAt, opened, set, state, words } from "./state.js";

/** @typedef {import("./state.js").Path} Path */

// The boxes beside a question, and those of any other item, in order.
const ANSWERS = ["answer", "within", "tiles", "shut", "total", "axis"];
const PLAIN = ["title", "stage", "minutes", "blurb", "ages", "topics", "assumes", "text"];
const LONG = ["prompt", "why", "blurb", "text"];
const LONGEST_SIDE = 1400;
const SMALL_FILE = 400_000;

/** @returns {Py.FormRow} */
const newRow = () => ({ id: freshId(), text: "", feedback: "" });

/** @param {string} kind @param {Record<string, string>} [given] @returns {Py.FormItem} */
export function newItem(kind, given = {}) {
  const written = { prompt: "", why: "", assumes: "", predict: "" };
  const numeric = { ...written, answer: "", within: "" };
  /** @type {Record<string, Record<string, string>>} */
  const blanks = {
    words: { text: "" },
    choice: { ...written, answer: "" },
    number: numeric,
    probability: numeric,
    written,
    practice: { topic: "totals", level: "1", seed: freshId() },
    image: { description: "", image: "" },
    explorer: { setup: "" },
  };
  const now = {
    fields: blanks[kind] ?? given,
    rows: kind === "choice" ? [newRow(), newRow()] : [],
  };
  const key = `own-${freshId()}`;
  return { key, kind, name: key, pieces: [], was: now, now, html: "" };
}

/**
 * @param {string} label @param {string} value @param {Path} path @param {boolean} [short]
 * @param {string} [placeholder]
 */
function box(label, value, path, short, placeholder) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => set(path, target.value, { typing: true });
  const name = path[path.length - 1];
  const props = { value, oninput, placeholder, "aria-label": label, "data-box": name };
  const control = h(short ? "input.sb-input" : "textarea.sb-input", props);
  // A text's card has the same name as its one box.
  return label === words.text ? control : field(label, control);
}

/** @param {Py.FormItem} item @param {Path} path */
export function itemFields(item, path) {
  const { fields } = item.now;
  const labels = /** @type {Record<string, string>} */ (words);
  /** @param {string} name @param {string} [usual] */
  const named = (name, label = labels[name], usual = undefined) =>
    box(label, fields[name], [...path, "now", "fields", name], !LONG.includes(name), usual);
  if (item.kind === "practice") return practice(item, [...path, "now", "fields"]);
  if (item.kind === "image")
    return [imageInput([...path, "now", "fields", "image"]), named("description")];
  if (item.kind === "explorer")
    return explorerFields(item, [...path, "now", "fields", "setup"], named("setup"));
  if (!("prompt" in fields))
    return PLAIN.filter((name) => name in fields).map((name) => named(name));
  const isChoice = item.kind === "choice" || item.kind === "ponder";
  const answers = isChoice ? [] : ANSWERS.filter((name) => name in fields);
  return [
    named("prompt"),
    confirmation(item, path),
    answers.length > 0 &&
      h(
        ".sb-editor-pair",
        answers.map((name) => named(name)),
      ),
    isChoice && "answer" in fields && rows(item, path, true),
    named("why", "answer" in fields ? words.why : words.model),
    answers.length > 0 && rows(item, path, false),
    "assumes" in fields && named("assumes", words.ownAssumption, assumedAt(item.key)),
    path[2] === "items" && item.kind !== "ponder" && prediction(item, Number(path[1])),
  ];
}

/**
 * Makes a question a prediction, and puts its answer in this step or a later one.
 * @param {Py.FormItem} item @param {number} ownStep
 */
function prediction(item, ownStep) {
  const { steps } = state.form;
  /** @param {Py.FormItem} each */
  const reveals = (each) => each.kind === "reveal" && each.name === item.name;
  /** @param {number | null} chosen a step, or -1 for none, or null for no prediction */
  function choose(chosen) {
    const fields = { ...item.now.fields, predict: chosen === null ? "" : "yes" };
    const asked = { ...item, now: { ...item.now, fields } };
    const reveal = { ...newItem("reveal"), name: item.name };
    const changed = steps.map((step, at) => {
      const items = step.items.filter((it) => !reveals(it)).map((it) => (it === item ? asked : it));
      if (at === chosen) items.splice(at === ownStep ? items.length : 0, 0, reveal);
      return { ...step, items };
    });
    set(["steps"], changed);
  }
  const shownIn = steps.findIndex((step) => step.items.some(reveals));
  const places = steps.map(({ heading }, at) => ({
    value: at,
    label: `${words.shownIn} ${at + 1}. ${heading.now.fields.title}`,
  }));
  const options = [
    { value: null, label: words.atOnce },
    ...places.filter(({ value }) => value >= ownStep || value === shownIn),
    { value: -1, label: words.neverShown },
  ];
  return select(words.predict, options, item.now.fields.predict ? shownIn : null, choose);
}

/** Whether its answer was given for other words. @param {Py.FormItem} item */
export function needsConfirming({ pieces, now: { fields } }) {
  return Boolean(pieces.length && fields.answer && fields.confirmed !== fields.prompt);
}

/** @param {Py.FormItem} item @param {Path} path */
function confirmation(item, path) {
  /** @param {MouseEvent} event */
  function confirm({ currentTarget }) {
    const card = /** @type {Element} */ (currentTarget).closest("section");
    set([...path, "now", "fields", "confirmed"], item.now.fields.prompt);
    card?.focus();
  }
  const action = button(words.confirm, confirm, { class: "sb-primary" });
  return (
    needsConfirming(item) && h(".sb-notice", { role: "status" }, h("span", words.reworded), action)
  );
}

/** Options, or else usual mistakes. @param {Py.FormItem} item @param {Path} path @param {boolean} isChoice */
function rows({ key, kind, now }, path, isChoice) {
  const isVote = kind === "ponder" && !now.fields.answer;
  const [at, fixed] = [[...path, "now", "rows"], kind === "sketch"];
  /** @param {Py.FormRow} row @param {number} index */
  function line(row, index) {
    const isRight = isChoice && row.id === now.fields.answer;
    const name = `${isChoice ? words.option : words.mistake} ${index + 1}`;
    const onchange = () => set([...path, "now", "fields", "answer"], row.id);
    const radio = { type: "radio", name: key, checked: isRight, onchange };
    const others = now.rows.filter((each) => each !== row);
    const remove = () => set(at, others);
    return h(
      ".sb-editor-row",
      { key: row.id, role: "group", "aria-label": name },
      h(
        "div",
        fixed ? h("b", row.text) : box(name, row.text, [...at, index, "text"], !isChoice),
        isChoice && !isVote && h("label.sb-check", h("input", radio), words.answer),
      ),
      isRight || isVote ? h("div") : box(words.feedback, row.feedback, [...at, index, "feedback"]),
      button("✕", remove, {
        class: "sb-quiet",
        costly: true,
        "aria-label": `${words.remove}: ${name}`,
      }),
    );
  }
  const add = () => set(at, [...now.rows, newRow()]);
  return [
    now.rows.map(line),
    !fixed && button(isChoice ? words.addOption : words.addMistake, add, { class: "sb-quiet" }),
  ];
}

/** @param {Py.FormItem} item @param {Path} path */
function practice({ now: { fields } }, path) {
  const levels = ["1", "2", "3"].map((value) => ({ value, label: value }));
  return [
    select(words.topic, opened.topics, fields.topic, (topic) => set([...path, "topic"], topic)),
    select(words.level, levels, fields.level, (level) => set([...path, "level"], level)),
    button(words.another, () => set([...path, "seed"], freshId())),
  ];
}

/** @param {Path} path */
function imageInput(path) {
  /** @param {File[]} files */
  async function take([file]) {
    try {
      set(path, await dataOf(file));
    } catch {
      state.notice = { error: words.notImage };
      state.draw();
    }
  }
  return h(
    "label.sb-button.sb-editor-file",
    words.chooseImage,
    fileInput({ accept: "image/*", class: "sb-hidden" }, take),
  );
}

/** A photograph is made as small as a page needs. @param {File} file @returns {Promise<string>} */
async function dataOf(file) {
  const image = new Image();
  image.src = await new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(file);
  });
  await image.decode();
  if (file.size <= SMALL_FILE && /png|jpeg|gif|webp|svg/.test(file.type)) return image.src;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width * scale, image.height * scale];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL("image/jpeg", 0.85);
}
