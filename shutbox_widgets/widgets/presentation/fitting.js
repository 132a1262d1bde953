// Fits a screen to the projector. Words go over onto further pages; an activity is scaled.

/** What may be put off to a later page, if it holds none of the same itself. */
const PIECES = ".sb-words > *, .sb-words li, .sb-piece";
const SMALLER = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3];

/** @param {Element} box */
const overflows = (box) =>
  box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/**
 * Show one page of whatever is in the slide's `.sb-flow`. The last page is -1.
 * @param {HTMLElement} slide @param {number} wanted
 * @returns {{page: number, pages: number}}
 */
export function showPage(slide, wanted) {
  const flow = slide.querySelector(".sb-flow");
  slide.style.removeProperty("--fit");
  for (const each of slide.querySelectorAll(".sb-later")) each.classList.remove("sb-later");
  const pages = flow && overflows(slide) ? paginate(slide, flow) : [];
  const page = Math.max(0, wanted < 0 ? pages.length - 1 : Math.min(wanted, pages.length - 1));
  if (flow && pages.length) showOnly(flow, pages[page]);
  slide.style.setProperty("--fit", "1.6");
  const isSparse = !pages.length && !overflows(slide);
  // What cannot be split, such as a question and its options, is made smaller.
  for (const fit of isSparse ? [1.3] : SMALLER) {
    slide.style.setProperty("--fit", String(fit));
    if (!overflows(slide)) break;
  }
  return { page, pages: pages.length || 1 };
}

/** @param {HTMLElement} slide @param {Element} flow */
function paginate(slide, flow) {
  for (const block of flow.querySelectorAll("p, li, table")) {
    if (block.clientHeight < slide.clientHeight * 0.95) continue;
    if (!block.matches("table")) splitSentences(block);
    for (const row of block.querySelectorAll("tbody > tr")) row.classList.add("sb-piece");
  }
  // A hidden item would give its number to the next.
  for (const list of flow.querySelectorAll("ol")) {
    for (const [at, item] of [...list.children].entries())
      item.setAttribute("value", String(list.start + at));
  }
  showOnly(flow, []);
  const room = slide.scrollHeight;
  /** @type {Element[][]} */
  const pages = [[]];
  for (const piece of piecesOf(flow)) {
    const page = pages[pages.length - 1];
    showOnly(flow, [...page, piece]);
    if (!page.length || slide.scrollHeight <= room + 1) page.push(piece);
    else if (page.length > 1 && page.at(-1)?.matches("h3, h4, h5, h6"))
      pages.push([...page.splice(-1), piece]);
    else pages.push([piece]);
  }
  return pages;
}

/** @param {Element} flow */
function piecesOf(flow) {
  return [...flow.querySelectorAll(PIECES)].filter((each) => !each.querySelector(PIECES));
}

/** @param {Element} flow @param {Element[]} pieces */
function showOnly(flow, pieces) {
  for (const each of flow.querySelectorAll(`${PIECES}, .sb-words, section`)) {
    each.classList.toggle("sb-later", !pieces.some((piece) => each.contains(piece)));
  }
}

/** @param {Element} paragraph */
function splitSentences(paragraph) {
  if (paragraph.querySelector(PIECES)) return;
  const nodes = [...paragraph.childNodes].flatMap((node) =>
    node instanceof Text ? node.data.split(/(?<=[.?!]\s)/).map((it) => new Text(it)) : [node],
  );
  paragraph.replaceChildren();
  /** @type {Element | null} */
  let sentence = null;
  for (const node of nodes) {
    sentence ??= paragraph.appendChild(document.createElement("span"));
    sentence.className = "sb-piece";
    sentence.append(node);
    if (/[.?!]\s$/.test(node.textContent ?? "")) sentence = null;
  }
}

// An activity is laid out at the first of these widths, in px, at which it is short enough.
const WIDTHS = [700, 820, 920, 1020, 1120, 1240, 1400, 1600, 1900, 2400];
// From this width, a tall explorer may be set in two columns.
const TWO_COLUMNS = 1020;

/**
 * Scale `activity` to fill `room`. It never grows again, which would move it under the finger.
 * @param {HTMLElement} activity @param {DOMRect} room
 */
export function scaleActivity(activity, room) {
  const { style, classList } = activity;
  const fits = () => activity.offsetHeight * room.width <= room.height * activity.offsetWidth;
  for (const width of WIDTHS.filter((each) => each >= (Number.parseFloat(style.width) || 0))) {
    style.width = `${width}px`;
    if (fits()) break;
    if (width < TWO_COLUMNS) continue;
    const inOne = !classList.contains("sb-two-columns");
    classList.add("sb-two-columns");
    if (fits()) break;
    classList.toggle("sb-two-columns", !inOne);
  }
  const { offsetWidth: width, offsetHeight: height } = activity;
  const scale = Math.min(room.width / width, room.height / height);
  const [left, top] = [room.width - width * scale, room.height - height * scale];
  // It keeps its top when it gets shorter, too.
  const y = Math.min(room.top + top / 2, Number.parseFloat(style.top) || Infinity);
  Object.assign(style, { scale, left: `${room.left + left / 2}px`, top: `${y}px` });
}
