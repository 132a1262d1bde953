// A script's fixed words. `script_words` in ui/scripts.py finds them in the source and translates
// them, so each message must be written as a literal.

/** @typedef {Record<string, string | number>} Slots */

/** A page with one script has them ready as it loads. @type {Record<string, string>} */
let translations = JSON.parse(document.getElementById("sb-words")?.textContent ?? "{}");

/** Each linked script has its own copy of this module. @param {Record<string, string>} words */
export function useWords(words) {
  translations = words;
}

/** The message, translated and filled in. @param {string} message @param {Slots} [slots] */
export function tr(message, slots = {}) {
  return fill(translations[message] ?? message, slots);
}

/** `tr` for a word whose senses other languages tell apart.
 * @param {string} sense @param {string} message */
export function trAs(sense, message) {
  return translations[`${sense}|${message}`] ?? message;
}

/**
 * 'Brave Otter', a pupil's id, as the reader says it.
 * @param {string} alias @param {Py.AliasWords} wording
 */
export function aliasIn(alias, { words, order }) {
  const [quality, animal] = alias.split(" ").map((word) => words[word]);
  return quality && animal ? fill(order, { quality, animal }) : alias;
}

/** @param {string} message @param {Slots} slots */
export function fill(message, slots) {
  return message.replace(/\{(\w+)\}/g, (slot, name) => String(slots[name] ?? slot));
}
