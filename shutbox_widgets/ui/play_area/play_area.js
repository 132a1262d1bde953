// Draws PlayArea.view(): the box, the felt tray, and the buttons of one turn.

import { button, segmented } from "../controls.js";
import { die } from "../die.js";
import { h } from "../dom.js";
import { box } from "./box.js";

/** @typedef {import("../widget.js").Context} Context */

/**
 * @param {any} area the view
 * @param {Context} context
 * @param {{result?: import("../dom.js").Child, extra?: import("../dom.js").Child}} [slots]
 *   `result` joins the dice on the tray, and `extra` the row of buttons
 */
export function playArea(area, { send }, { result, extra } = {}) {
  /** @param {any} control @param {string} name @param {string} key @param {boolean} [main] */
  const action = (control, name, key, main) =>
    control &&
    button(control.label, () => send(name), {
      key: name,
      enabled: control.enabled,
      class: main && `sb-play-main${control.enabled ? " sb-primary" : ""}`,
      "aria-keyshortcuts": key,
    });
  return h(
    ".sb-play",
    { onkeydown: pressShortcut },
    box(
      area.tiles,
      (tile) => send("pick", { tile }),
      area,
      h(
        ".sb-tray",
        { class: area.won && "sb-tray-won" },
        h(".sb-tray-main", null, area.entry ? entry(area.entry, send) : dice(area), result),
        area.diceChoice
          ? segmented(
              area.diceChoice.label,
              area.diceChoice.options,
              area.diceChoice.value,
              (count) => send("dice", { count }),
            )
          : !result && runningSum(area),
        h("p.sb-tray-message", { class: `sb-tray-${area.tone}` }, area.message),
      ),
      area.won && confetti(),
    ),
    h(
      ".sb-play-buttons",
      null,
      action(area.roll, "roll", "R", true),
      action(area.shut, "shut", "S", true),
      action(area.hint, "hint", "H"),
      action(area.takeBack, "take_back", "T"),
      extra,
    ),
  );
}

/** Both scores, for the `result` slot. @param {any} result from `result_view` */
export function resultCard(result) {
  if (!result) return null;
  /** @param {any} figure */
  const score = ({ label, value, note }) =>
    h(
      "p.sb-result-score",
      null,
      h("span", null, label),
      " ",
      h("b", null, value),
      " ",
      h("small", null, note),
    );
  return h(".sb-result", null, result.figures.map(score), h("p.sb-result-left", null, result.left));
}

/** @param {any} area */
function dice({ faces, rolls, diceLabel, sum }) {
  return h(
    ".sb-tray-dice",
    // A new key for each roll makes new dice, which tumble in.
    {
      key: `roll ${rolls}`,
      class: rolls && "sb-tray-rolled",
      role: "img",
      "aria-label": diceLabel,
    },
    faces.map(die),
    sum && h("span.sb-tray-total", null, sum.total),
  );
}

/** A counter for each point of the roll, filled as tiles are picked. @param {any} area */
function runningSum({ sum }) {
  const { total = 0, picked = 0, text = "", fits = false } = sum ?? {};
  const counters = Array.from({ length: Math.min(Math.max(total, picked), total + 4) }, (_, at) =>
    h("i", { "data-state": at >= total ? "over" : at < picked ? "full" : "empty" }),
  );
  return h(
    ".sb-tray-sum",
    { class: fits && "sb-tray-fits" },
    h(".sb-tray-counters", null, counters),
    h("p", null, text),
  );
}

/** @param {{face: number, labels: string[]}[]} rows @param {Context["send"]} send */
function entry(rows, send) {
  return h(
    ".sb-tray-entry",
    null,
    rows.map((row, index) =>
      row.labels.map((label, at) =>
        h(
          "button",
          {
            type: "button",
            "aria-label": label,
            "aria-pressed": row.face === at + 1,
            onclick: () => send("face", { die: index, face: at + 1 }),
          },
          die(at + 1, index),
        ),
      ),
    ),
  );
}

function confetti() {
  const pieces = Array.from({ length: 36 }, (_, at) =>
    h("i", {
      style: `left:${(at * 37) % 100}%;--wait:${(at * 53) % 500}ms;--drift:${((at * 29) % 9) - 4}em;background:var(--sb-series-${(at % 5) + 1})`,
    }),
  );
  return h(".sb-confetti", { "aria-hidden": true }, pieces);
}

/** Digits pick tiles (0 is 10), and a button's letter presses it. @param {KeyboardEvent} event */
function pressShortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || !/^[a-z0-9]$/i.test(event.key)) return;
  const area = /** @type {HTMLElement} */ (event.currentTarget);
  const selector = /\d/.test(event.key)
    ? `[data-number="${+event.key || 10}"]`
    : `[aria-keyshortcuts="${event.key.toUpperCase()}"]`;
  /** @type {HTMLElement | null} */ (area.querySelector(selector))?.click();
}

/** A tray that holds only dice, for a picture. @param {number[]} faces */
export function stillTray(faces) {
  return h(".sb-tray.sb-tray-still", null, dice({ faces, rolls: 1 }));
}
