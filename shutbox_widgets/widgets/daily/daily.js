import { button, field } from "../../ui/look/controls.js";
import { copyable } from "../../ui/look/copy.js";
import { die } from "../../ui/look/die.js";
import { h } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";
import { backToBoard, playArea } from "../../ui/play_area/play_area.js";
import { resultCard } from "../../ui/play_area/tray.js";
import { widget } from "../../ui/widget.js";

/** @typedef {{today: string, switches: boolean, copied: {line: string, message: string}}} Local */
/** @typedef {WidgetContext<Py.DailyIntents & Py.PlayAreaIntents, Local>} Context */

const DATE_CHECK_MS = 30_000;

/** @param {Py.DailyView} view @param {Context} context */
function draw({ page }, context) {
  const { send, root } = context;
  watchDate(context);
  if (!page) return null;
  /** @param {string} label @param {() => Promise<unknown>} turnTo */
  const restart = (label, turnTo) =>
    label &&
    button(label, () => turnTo().then(() => backToBoard(root)), { key: label, costly: true });
  const extra = [
    restart(page.practise, () => send("practise")),
    restart(page.toToday, () => send("day", { day: page.today })),
  ];
  const { share } = page;
  return h(
    ".sb-daily.sb-fills.sb-stack",
    h(
      ".sb-daily-head",
      h("h2", page.title),
      h("p.sb-daily-status", page.status),
      h("p.sb-daily-streak.sb-well.sb-gold", h("b", page.streak), " ", page.streakLabel),
    ),
    playArea(page.area, context, { result: resultCard(page.result), extra }),
    h("p.sb-muted", page.rules),
    share &&
      h(
        ".sb-daily-share.sb-card.sb-stack",
        h("h3", tr("Your result, with no spoilers")),
        copyable(share, tr("Copy result"), context),
      ),
    page.compare && comparison(page.compare),
    pastDays(page, context),
  );
}

export default widget(draw);

/** Tell Python the device's date: now, as it changes, and before any tap. @param {Context} context */
function watchDate({ local, send, root, signal }) {
  if (local.today) return;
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

/** @param {Py.DailyComparison} view */
function comparison({ title, verdict, columns }) {
  /** @param {Py.DailyStep} step */
  const step = ({ faces, rolled, tiles, stuck }) =>
    h(
      "li.sb-row",
      h("span.sb-daily-dice.sb-maths", { role: "img", "aria-label": rolled }, faces.map(die)),
      tiles.map((tile) => [h("b", tile), " "]),
      stuck && h("span.sb-muted", stuck),
    );
  /** @param {Py.DailyColumn} column */
  const column = ({ name, steps }) =>
    h("div", h("h4", name), h("ol.sb-plain-list", steps.map(step)));
  return h(
    ".sb-daily-compare.sb-card.sb-stack",
    h("h3", title),
    h("p", verdict, " ", tr("Perfect play aims for the best average, and cannot see ahead.")),
    h(".sb-daily-columns", columns.map(column)),
  );
}

/** @param {Py.DailyPage} page @param {Context} context */
function pastDays({ past, today }, { send, root }) {
  /** @param {string} day */
  const turnTo = (day) => send("day", { day }).then(() => backToBoard(root));
  /** @param {Py.DailyDay} view */
  const dayButton = ({ day, name, score, played, label, current }) =>
    button([h("small", name), " ", h("b", score)], () => turnTo(day), {
      "aria-label": label,
      "aria-current": current ? "date" : null,
      "data-played": played,
    });
  // A year that is still being typed is out of range, and is not worth an error.
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.value && target.validity.valid && send("day", { day: target.value });
  const dates = { type: "date", min: past.first, max: today, value: past.value, onchange };
  return h(
    ".sb-daily-past.sb-stack",
    h("h3", tr("Past days are for practice")),
    h(".sb-daily-week", past.week.map(dayButton)),
    field(tr("Pick any past day"), h("input.sb-input", dates)),
  );
}
