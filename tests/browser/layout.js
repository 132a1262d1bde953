// What test_layout.py measures in a page. Each function lists what is wrong.

const range = document.createRange();

function* shownTexts() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    const unseen = parent.closest(
      ".sb-hidden, .sb-site-name, option, script, style, #js-plotly-tester",
    );
    if (!unseen && parent.checkVisibility({ visibilityProperty: true })) yield texts.currentNode;
  }
}

function placesOf(text, start = 0, end = text.length) {
  range.setStart(text, start);
  range.setEnd(text, end);
  return [...range.getClientRects()];
}

const isInline = (element) => ["inline", "contents"].includes(getComputedStyle(element).display);
const level = (one, other) => one.top < other.bottom - 4 && other.top < one.bottom - 4;

/** Words that stick out of a box that does not scroll, or are broken across two lines. */
function clipped() {
  const found = new Set();
  for (const text of shownTexts()) {
    // A link or a code to copy is longer than any line.
    const lines = text.parentElement.matches(".sb-copyable > p") ? [] : placesOf(text);
    for (const word of lines.length > 1 ? text.data.matchAll(/\p{L}+|[\d,]+\u00a0%/gu) : []) {
      const pieces = placesOf(text, word.index, word.index + word[0].length);
      if (pieces.filter((piece) => piece.width).length > 1) found.add(`${word[0]} is broken`);
    }
    if (!/\p{L}{2}/u.test(text.data)) continue;
    for (let box = text.parentElement; box; box = box.parentElement) {
      if (/auto|scroll/.test(getComputedStyle(box).overflowX)) break;
      if (box.ownerSVGElement || (isInline(box) && !(box instanceof SVGElement))) continue;
      const edge = box.getBoundingClientRect();
      if (lines.some(({ left, right }) => left < edge.left - 2 || right > edge.right + 2)) {
        found.add(`${text.data} sticks out of ${box.tagName}.${box.getAttribute("class")}`);
        break;
      }
    }
  }
  return [...found];
}

/** The buttons that lie under the element which `selector` finds. */
function covered(selector) {
  const cover = document.querySelector(selector);
  const edge = cover.getBoundingClientRect();
  const isUnder = (box) => level(box, edge) && box.left < edge.right && edge.left < box.right;
  return [...document.querySelectorAll("button")]
    .filter((button) => !cover.contains(button) && isUnder(button.getBoundingClientRect()))
    .map((button) => button.ariaLabel ?? button.textContent);
}

/** Sums that read from right to left. One sum may be spread over several elements. */
function reversedSums() {
  const paragraphs = new Map();
  for (const text of shownTexts()) {
    let block = text.parentElement;
    while (isInline(block)) block = block.parentElement;
    const letters = [...text.data.matchAll(/[^\s\u2066\u2069]/g)].map((it) => ({ text, it }));
    paragraphs.set(block, [...(paragraphs.get(block) ?? []), ...letters]);
  }
  return [...paragraphs].flatMap(([block, letters]) => {
    const place = ({ text, it }) => placesOf(text, it.index, it.index + 1)[0];
    const words = letters.map(({ it }) => it[0]).join("");
    const reversed = [...words.matchAll(/\d[+−×÷=≈]\d/g)].some(({ index }) => {
      const [first, second] = [place(letters[index]), place(letters[index + 2])];
      return first && second && level(first, second) && first.left > second.left;
    });
    return reversed ? [`${words} in ${block.getAttribute("class")}`] : [];
  });
}

const leftwards = (first, second) => level(first, second) && first.left > second.left;

function anticlockwise(...places) {
  const [a, b, c] = places.map((it) => ({ x: it.x + it.width / 2, y: it.y + it.height / 2 }));
  return (b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x);
}

/**
 * Rows that count up from right to left, and spinners that count up anticlockwise.
 * A table's row and a choice of answers may.
 */
function reversedRows() {
  const found = new Set();
  for (const row of document.querySelectorAll(".sb :not(tr, .sb-segmented, .sb-replies, svg)")) {
    const [a, b, c] = [...row.children].filter((it) => /^\d+$/.test(it.textContent));
    if (!c || b.textContent - a.textContent !== 1 || c.textContent - b.textContent !== 1) continue;
    const places = [a, b, c].map((it) => it.getBoundingClientRect());
    const isReversed = a.querySelector(":scope > .sb-die-sector") ? anticlockwise : leftwards;
    if (isReversed(...places)) found.add(row.cloneNode().outerHTML + row.textContent);
  }
  return [...found];
}

/** Open each part that is folded away, one at a time in each widget. */
async function unfold() {
  const opened = new WeakSet();
  const next = (widget) =>
    [...widget.querySelectorAll("[aria-expanded=false]")].find(
      (button) => !opened.has(button) && !button.closest(".sb-chart"),
    );
  const unfoldAll = async (widget) => {
    for (let button = next(widget); button; button = next(widget)) {
      opened.add(button);
      button.click();
      while (widget.hasAttribute("data-unsent")) await new Promise(requestAnimationFrame);
    }
  };
  await Promise.all([...document.querySelectorAll(".sb[data-ready]")].map(unfoldAll));
  for (const details of document.querySelectorAll("details")) details.open = true;
}

window.layout = { clipped, covered, reversedSums, reversedRows, unfold };
