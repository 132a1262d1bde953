// One person's records as a file: a copy that outlasts the browser's storage, or moves with them.

import { button, download, fileInput } from "../../../ui/look/controls.js";
import { h, patch } from "../../../ui/look/dom.js";
import { tr, useWords } from "../../../ui/look/text.js";
import { addPerson, personPrefix } from "../../../ui/records/people.js";
import { keys, read, write } from "../../../ui/records/storage.js";
import { address, site } from "./setup.js";

const FORMAT = "shutbox-progress";
const VERSION = 1;
// More than any browser's storage holds.
const LARGEST = 10_000_000;
// A record for the whole device, or for one widget on one page.
const KEY = /^(shutbox-[a-z-]+)(?::(.+))?$/s;

/** @typedef {Record<string, string>} Records by key, less the person and the site's own address */

/** @param {HTMLElement} holder */
export function progressFile(holder) {
  useWords(JSON.parse(holder.dataset.words ?? ""));

  function save() {
    const records = stored();
    if (!Object.keys(records).length) return draw(tr("There is nothing to save yet."));
    const day = new Date().toLocaleDateString("sv"); // Sweden writes 2025-12-31.
    const text = JSON.stringify({ format: FORMAT, version: VERSION, records }, null, 1);
    download(`${FORMAT}-${day}.json`, text, "application/json");
    draw();
  }

  /** @param {File[]} chosen */
  async function open([file]) {
    const text = file.size <= LARGEST ? await file.text().catch(() => "") : "";
    draw(opened(text));
    // The switch between people listens for this.
    dispatchEvent(new Event("storage"));
  }

  function draw(outcome = "") {
    const choose = () => holder.querySelector("input")?.click();
    patch(
      holder,
      h(".sb-row", button(tr("Save my progress"), save), button(tr("Open saved progress"), choose)),
      fileInput({ accept: ".json,application/json", hidden: true }, open),
      h("p", { role: "status" }, outcome),
    );
  }
  draw();
}

/** @returns {Records} */
function stored() {
  const [prefix, page] = [personPrefix(null), pagePath()];
  /** @type {Records} */
  const records = {};
  for (const key of keys().filter((key) => key.startsWith(prefix))) {
    const [, format, place] = KEY.exec(key.slice(prefix.length)) ?? [];
    const text = read(key) ?? "";
    // Other sites on this host keep their pages' records in the same storage.
    if (!isRecord(format, text) || (place && !place.startsWith(page))) continue;
    records[place ? `${format}:${place.slice(page.length)}` : format] = text;
  }
  return records;
}

/** Nothing is ever overwritten. @param {string} text @returns {string} what to say */
function opened(text) {
  const { format, version, records } = parsed(text);
  if (format === FORMAT && Number(version) > VERSION)
    return tr("That file is from a newer version. Nothing has changed.");
  const entries = Object.entries(records instanceof Object ? records : {});
  const whole = entries.every(([key, record]) => isRecord(KEY.exec(key)?.[1], record));
  if (format !== FORMAT || version !== VERSION || !entries.length || !whole)
    return tr("That is not a whole file of saved progress. Nothing has changed.");

  const here = stored();
  const clashes = entries.some(([key, record]) => key in here && here[key] !== record);
  /** @param {string} prefix */
  function store(prefix) {
    const keyOf = (/** @type {string} */ key) => prefix + key.replace(":", () => `:${pagePath()}`);
    const fresh = entries.filter(([key]) => read(keyOf(key)) === null);
    if (fresh.every(([key, record]) => write(keyOf(key), record))) return true;
    for (const [key] of fresh) write(keyOf(key), null);
    return false;
  }
  const full = tr("This browser would not store your progress. Nothing has changed.");
  if (!clashes) return store(personPrefix(null)) ? tr("Your progress is back.") : full;
  const number = addPerson(store);
  if (!number) return full;
  return tr("Your progress is back, and you are Person {number}. What was here before is kept.", {
    number,
  });
}

/** Every record names its own format, unlike the notes that are kept beside them. @param {string | undefined} format @param {unknown} text */
function isRecord(format, text) {
  return Boolean(format) && typeof text === "string" && parsed(text).format === format;
}

/** @param {string} text @returns {Record<string, unknown>} */
function parsed(text) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

function pagePath() {
  return new URL(address(site.runner)).pathname;
}
