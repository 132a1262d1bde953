// Offers the lesson that this person last worked on, as the browser's records have it.

import { tr } from "../../../ui/look/text.js";
import { personPrefix } from "../../../ui/records/people.js";
import { keys, pageNameAt, read } from "../../../ui/records/storage.js";

export function showLeftOff() {
  const holder = document.querySelector("[data-lessons]");
  if (!(holder instanceof HTMLElement)) return;
  const [link, title, step] = holder.querySelectorAll("a, b, span");
  const stored = keys();
  const begun = Object.entries(JSON.parse(holder.dataset.lessons ?? "")).flatMap(([href, name]) => {
    const start = `${personPrefix(null)}shutbox-lesson:${pageNameAt(new URL(href, location.href))}:`;
    return stored
      .filter((key) => key.startsWith(start) && !key.endsWith(":damaged"))
      .map((key) => ({ href, name, number: stepIn(key), at: Number(read(`${key}:at`)) }))
      .filter(({ number }) => number);
  });
  const last = begun.sort((one, other) => one.at - other.at).pop();
  holder.hidden = !last;
  if (!last) return;
  link.setAttribute("href", last.href);
  title.textContent = last.name;
  step.textContent = tr("Step {number}", { number: last.number });
}

/** Zero for what is not a lesson's record. @param {string} key */
function stepIn(key) {
  try {
    return Number(JSON.parse(read(key) ?? "").step) || 0;
  } catch {
    return 0;
  }
}
