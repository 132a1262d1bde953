/**
 * 'Brave Otter', a pupil's id, as the reader says it.
 * @param {string} alias @param {Py.AliasWords} wording
 */
export function aliasIn(alias, { words, order }) {
  const [quality, animal] = alias.split(" ").map((word) => words[word]);
  return quality && animal ? fill(order, { quality, animal }) : alias;
}

/**
 * Fill the slots that Python left in a message, with `tr("Step {n}", n="{n}")`.
 * @param {string} message
 * @param {Record<string, string | number>} slots
 */
export function fill(message, slots) {
  return message.replace(/\{(\w+)\}/g, (slot, name) => String(slots[name] ?? slot));
}
