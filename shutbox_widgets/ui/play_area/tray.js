// The felt tray: draws the views of tray.py.

import { button, choiceRow } from "../look/controls.js";
import { die, drawDie } from "../look/die.js";
import { h, wrapEach } from "../look/dom.js";
import { REPEATS } from "../look/taps.js";

/** @typedef {Py.PlayAreaIntents} Send */

/** @param {Py.PlayAreaView} area @param {Send} send @param {Child} result */
export function tray(area, send, result) {
  const { diceChoice: choice } = area;
  return h(
    ".sb-tray.sb-column",
    {
      class: area.won && "sb-tray-won",
      "data-over": Boolean(result),
      style: `--dice:${area.dice.dice.length}`,
    },
    h(
      ".sb-tray-main.sb-row.sb-centred",
      area.entry ? entry(area.entry, send) : dice(area.dice),
      area.correct &&
        button(area.correct, () => send("correct_roll"), {
          class: "sb-tray-correct",
          costly: true,
        }),
      result,
    ),
    choice
      ? choiceRow(choice, (count) => send("dice", { count }))
      : !result && !area.entry && runningSum(area.sum),
    h("p.sb-tray-message", { class: `sb-tray-${area.tone}` }, area.message),
  );
}

/** A tray that holds only ordinary dice, for a picture. @param {number[]} faces */
export function stillTray(faces) {
  return h(
    ".sb-tray.sb-tray-still.sb-column",
    h(".sb-tray-dice.sb-tray-rolled.sb-maths", faces.map(die)),
  );
}

/** Both scores, for the `result` slot of `playArea`. @param {Py.ResultView | null} result */
export function resultCard(result) {
  if (!result) return null;
  return h(".sb-result", result.figures.map(score), h("p.sb-result-left", result.left));
}

/** @param {Py.ResultFigure} figure */
function score({ label, value, note }) {
  const amount = h("b", { class: value.length > 5 && "sb-result-long" }, value);
  return h("p.sb-result-score.sb-column", h("span", label), " ", amount, " ", h("small", note));
}

/** @param {Py.TrayDice} view */
function dice({ dice, rolls, label, total, workings }) {
  return h(
    ".sb-tray-roll.sb-row.sb-centred",
    // A new key for each roll makes new dice, which tumble in.
    { key: `roll ${rolls}` },
    h(
      ".sb-tray-dice.sb-maths",
      { class: rolls && "sb-tray-rolled", role: "img", "aria-label": label },
      dice.map(drawDie),
      total !== null && h("span.sb-tray-total", total),
    ),
    workings.length > 0 && h(".sb-tray-workings", wrapEach("p", workings)),
  );
}

/** A counter for each point of the roll, filled as tiles are picked. @param {Py.RunningSum | null} sum */
function runningSum(sum) {
  const { counters = 0, picked = 0, text = "", fits = false } = sum ?? {};
  const length = counters && Math.min(Math.max(counters, picked), counters + 4);
  const marks = Array.from({ length }, (_, at) =>
    h("i", { "data-state": at >= counters ? "over" : at < picked ? "full" : "empty" }),
  );
  return h(
    ".sb-tray-sum",
    { class: fits && "sb-tray-fits" },
    h(".sb-tray-counters.sb-maths.sb-centred", marks),
    h("p", text),
  );
}

/** @param {Py.FaceButton[][]} rows @param {Send} send */
function entry(rows, send) {
  /** @param {Py.FaceButton[]} faces @param {number} index */
  const row = (faces, index) =>
    h(
      "div.sb-centred",
      faces.map(({ face, die, label, chosen }) =>
        h(
          "button.sb-bare",
          {
            type: "button",
            "aria-label": label,
            "aria-pressed": chosen,
            onclick: () => send("face", { die: index, face }),
          },
          drawDie(die),
        ),
      ),
    );
  return h(".sb-tray-entry.sb-maths", REPEATS, rows.map(row));
}
