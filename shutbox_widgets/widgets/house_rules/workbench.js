// Draws workbench.py, and the games to start from.

import { dicePicker } from "../../ui/explorer/dice_picker.js";
import { stepper } from "../../ui/explorer/parts.js";
import { button, checkbox, folded } from "../../ui/look/controls.js";
import { drawDie } from "../../ui/look/die.js";
import { h } from "../../ui/look/dom.js";
import { REPEATS } from "../../ui/look/taps.js";
import { tr } from "../../ui/look/text.js";
import { codeForm, ruleLists } from "../../ui/rules_picker/rules_picker.js";
import { picture } from "./pictures.js";

/** @typedef {import("./house_rules.js").Context} Context */

/** @param {Py.DiceStep} view @param {Context} context */
export function diceStep(view, context) {
  return dicePicker(view.picker, context, (typedFaces, index) =>
    keyedFold(tr("Make a spinner"), spinnerMaker(view, index, typedFaces, context)),
  );
}

/** Changes the die at `index`, or all of them.
 * @param {Py.DiceStep} view @param {number | null} index
 * @param {Child} typedFaces @param {Context} context */
function spinnerMaker(view, index, typedFaces, { send }) {
  const wheel = view.wheels[index ?? 0];
  /** @param {string} title @param {Py.SpinnerPart[]} parts @param {boolean} add */
  const keys = (title, parts, add) =>
    h(
      ".sb-field",
      h("span", title),
      h(
        ".sb-house-keys.sb-grid.sb-maths",
        add ? REPEATS : null,
        parts.map(({ face, text, label }) =>
          button(text, () => send("spinner_part", { index, face, add }), {
            key: face,
            costly: !add && text,
            "aria-label": label,
          }),
        ),
      ),
    );
  return h(
    ".sb-house-spinner.sb-stack",
    h("div", { role: "img", "aria-label": wheel.label }, drawDie(wheel.picture)),
    keys(tr("Add a part"), view.numbers, true),
    keys(tr("Take a part away"), wheel.parts, false),
    typedFaces,
  );
}

/** @param {Py.TilesStep} view @param {Context} context */
export function tilesStep({ count, numbers }, context) {
  const keys = numbers.map(({ number, chosen }) =>
    button(number, () => context.send("tile_number", { number }), { "aria-pressed": chosen }),
  );
  return [
    h(".sb-house-count", stepper(count, "tile_count", context)),
    keyedFold(tr("Choose each number"), h(".sb-house-keys.sb-grid.sb-maths", REPEATS, keys)),
  ];
}

/** @param {Py.RulesStep} view @param {Context} context */
export function rulesStep({ operations, freeDoubles, lists }, context) {
  const { send } = context;
  if (freeDoubles === null) return ruleLists(lists, context);
  const ways = tr("What may you do with the dice?");
  const doubles = tr("Free doubles: roll again if the dice match and you cannot move");
  return [
    h(
      ".sb-house-ways.sb-column.sb-card",
      { role: "group", "aria-label": ways },
      h("b", ways),
      operations.map(({ operation, label, value }) =>
        checkbox(label, value, (on) => send("operation", { operation, on })),
      ),
      checkbox(doubles, freeDoubles, (value) => send("rule", { field: "free_doubles", value })),
    ),
    keyedFold(tr("More rules"), ruleLists(lists, context)),
  ];
}

/** @param {Py.ReadyGame[]} games @param {Context} context */
export function readyGames(games, context) {
  const { send, root } = context;
  /** @param {string} text @param {Py.StageLink["stage"]} stage */
  async function open(text, stage) {
    await send("open_game", { text, stage });
    root.querySelector(".sb-house-stages")?.scrollIntoView({ block: "nearest" });
  }
  const cards = games.map((game) =>
    h(
      "div",
      { key: game.code },
      button([picture(game.picture), h("bdi", { translate: "no" }, game.name)], () =>
        open(game.code, "dice"),
      ),
      game.remove &&
        button("×", () => send("forget", { code: game.code }), {
          class: "sb-house-remove",
          costly: true,
          "aria-label": game.remove,
        }),
    ),
  );
  return keyedFold(
    tr("Or start from another game"),
    h(
      ".sb-stack",
      h(".sb-house-games.sb-grid", cards),
      codeForm(context, (text) => open(text, "predict")),
    ),
  );
}

/** @param {string} summary @param {Child} inside */
function keyedFold(summary, inside) {
  return folded(summary, inside, { key: summary });
}
