/**
 * Fill the slots that Python left in a message, with `tr("Step {n}", n="{n}")`.
 * @param {string} message
 * @param {Record<string, string | number>} slots
 */
export function fill(message, slots) {
  return message.replace(/\{(\w+)\}/g, (slot, name) => String(slots[name] ?? slot));
}
