import { button } from "../../ui/controls.js";
import { die } from "../../ui/die.js";
import { h } from "../../ui/dom.js";
import { playArea, resultCard } from "../../ui/play_area/play_area.js";
import { widget } from "../../ui/widget.js";

/** @typedef {import("../../ui/widget.js").Context} Context */

const DATE_CHECK_MS = 30_000;

export default widget((view, context) => {
  const { send, root } = context;
  watchDate(context);
  if (!view.today) return null;
  /** @param {string} label @param {string} name @param {object} [args] */
  const restart = (label, name, args) =>
    label &&
    button(
      label,
      () => {
        send(name, args);
        /** @type {HTMLElement} */ (root.querySelector(".sb-play-main")).focus();
      },
      { key: name },
    );
  const extra = [
    restart(view.practise, "practise"),
    restart(view.toToday, "day", { day: view.today }),
  ];
  return h(
    ".sb-daily.sb-stack",
    null,
    h(
      ".sb-daily-head",
      null,
      h("div", null, h("h2", null, view.title), h("p", null, view.status)),
      h("p.sb-daily-streak", null, h("b", null, view.streak.days), " ", view.streak.label),
    ),
    playArea(view.area, context, { result: resultCard(view.result), extra }),
    h("p.sb-muted", null, view.rules),
    view.share && share(view.share, context),
    view.compare && comparison(view.compare),
    pastDays(view, context),
  );
});

/** Tell Python the device's date: now, as it changes, and before any tap. @param {Context} context */
function watchDate({ local, send, root, signal }) {
  if (local.watchingDate) return;
  local.watchingDate = true;
  const check = () => {
    const now = new Date();
    const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
    const day = parts.map((part) => String(part).padStart(2, "0")).join("-");
    if (day !== local.today) send("today", { day });
    local.today = day;
  };
  const timer = setInterval(check, DATE_CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  root.addEventListener("click", check, { capture: true, signal });
  document.addEventListener("visibilitychange", check, { signal });
  check();
}

/** @param {any} view @param {Context} context */
function share({ label, line, copy, copied, failed }, { local, root, redraw }) {
  async function copyLine() {
    getSelection()?.selectAllChildren(/** @type {Node} */ (root.querySelector(".sb-daily-line")));
    let done = true;
    try {
      await navigator.clipboard.writeText(line);
    } catch {
      // A school's plain-HTTP page has no navigator.clipboard.
      done = document.execCommand("copy");
    }
    local.copied = { line, message: done ? copied : failed };
    redraw();
  }
  return h(
    ".sb-daily-share.sb-card.sb-stack",
    null,
    h("h3", null, label),
    h("p.sb-daily-line", null, line),
    h(
      ".sb-row",
      null,
      button(copy, copyLine, { class: "sb-primary" }),
      h("span", { role: "status" }, local.copied?.line === line && local.copied.message),
    ),
  );
}

/** @param {any} view */
function comparison({ title, verdict, columns }) {
  /** @param {any} step */
  const step = ({ faces, rolled, tiles, stuck }) =>
    h(
      "li",
      null,
      h("span.sb-daily-dice", { role: "img", "aria-label": rolled }, faces.map(die)),
      tiles.map((/** @type {number} */ tile) => [h("b", null, tile), " "]),
      stuck && h("span.sb-muted", null, stuck),
    );
  /** @param {any} column */
  const column = ({ name, steps }) =>
    h("div", null, h("h4", null, name), h("ol", null, steps.map(step)));
  return h(
    ".sb-daily-compare.sb-card.sb-stack",
    null,
    h("h3", null, title),
    h("p", null, verdict),
    h(".sb-daily-columns", null, columns.map(column)),
  );
}

/** @param {any} view @param {Context} context */
function pastDays({ week, past, today }, { send }) {
  /** @param {any} view */
  const dayButton = ({ day, name, score, played, label, current }) =>
    button([h("small", null, name), " ", h("b", null, score)], () => send("day", { day }), {
      "aria-label": label,
      "aria-current": current ? "date" : null,
      "data-played": played,
    });
  // A year that is still being typed is out of range, and is not worth an error.
  const onchange = (/** @type {any} */ { target }) =>
    target.value && target.validity.valid && send("day", { day: target.value });
  return h(
    ".sb-daily-past.sb-stack",
    null,
    h("h3", null, past.title),
    h(".sb-daily-week", null, week.map(dayButton)),
    h(
      "label.sb-field",
      null,
      h("span", null, past.label),
      h("input.sb-input", {
        type: "date",
        min: past.first,
        max: today,
        value: past.value,
        onchange,
      }),
    ),
  );
}
