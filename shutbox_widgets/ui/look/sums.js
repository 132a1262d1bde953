// Among right-to-left words, a browser would show "6 − 2 = 4" as "4 = 2 − 6".

const NUMBER = String.raw`[+−]?\p{Nd}+(?:[.,/]\p{Nd}+)*(?:\s?%)?`;
const SIGN = String.raw`(?:\s?[+−×÷=≈–→<>≤≥]\s?|\s:\s)`;
const TERM = String.raw`(?:${NUMBER}|\(${NUMBER}(?:${SIGN}${NUMBER})*\)|[?□])`;
const SUM = new RegExp(`${TERM}(?:${SIGN}${TERM})+|(?=[+−])${NUMBER}`, "gu");

/** `text` for showing in `parent`, with each sum marked to run from left to right.
 * @param {string} text @param {Element | null} parent */
export function withSumsInOrder(text, parent) {
  const marked = text.replace(SUM, "\u2066$&\u2069");
  return marked !== text && parent?.closest("[dir]")?.matches("[dir=rtl]") ? marked : text;
}

/** The same for HTML that came ready made. @param {Element} root */
export function putSumsInOrder(root) {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text instanceof Text; text = texts.nextNode()) {
    if (text.parentElement?.closest("script, code, math, svg")) continue;
    text.data = withSumsInOrder(text.data, text.parentElement);
  }
}
