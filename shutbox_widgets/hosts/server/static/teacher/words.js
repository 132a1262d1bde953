/** The page's wording, from words.py. @type {Record<string, string>} */
export const words = JSON.parse(document.getElementById("sb-words")?.textContent ?? "");

/** @param {string} pattern @param {unknown[]} values one for each {} */
export function fill(pattern, ...values) {
  return pattern.replaceAll("{}", () => String(values.shift()));
}
