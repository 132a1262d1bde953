import { dicePicker } from "../../ui/explorer/dice_picker.js";
import { dice, folds, heading, listing, panels, stepper } from "../../ui/explorer/parts.js";
import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { REPEATS } from "../../ui/look/taps.js";
import { tr, trAs } from "../../ui/look/text.js";
import { widget } from "../../ui/widget.js";

/**
 * `run` stands for the run that is under way, if there is one.
 * @typedef {WidgetContext<Py.DiceRaceIntents & Py.DicePickerIntents, {run: object, die: number | null}>} Context
 */

const ROLL_EVERY_MS = 220;
// A horse, in a box of 60 by 44.
const COAT =
  "M17 12H37L43 4 44 0 47 3 58 11Q60 16 55 16L49 14 45 24Q44 32 36 32H17Q8 31 8 22T17 12Z";
const HAIR = "M9 17Q2 16 3 28M36 11 42 3";
const [STANDING, GALLOPING] = [
  "M14 28V41M20 30V41M35 30V41M41 28V41",
  "M14 28 5 37M20 30 13 40M35 30 44 39M41 27 51 30 52 36",
];

/** @param {Py.DiceRaceView} view @param {Context} context */
function draw(view, context) {
  if (view.again) delete context.local.run;
  return h(
    ".sb-explorer.sb-race",
    h(
      ".sb-race-felt.sb-felt.sb-row.sb-spread",
      h("p.sb-race-prompt.sb-heading", view.prompt),
      h(
        ".sb-race-track.sb-maths",
        { role: "group", "aria-label": tr("Runners"), style: `--finish:${view.finish}` },
        view.lanes.map((each) => lane(each, view.backing, context)),
      ),
      h(".sb-race-side", tray(view, context), view.pad && pad(view.pad, view, context)),
    ),
    h("p.sb-footnote", view.assumes),
    folds(view.folds, context),
    panels(view.wins && wins(view.wins, context), listing(view.listing)),
    stepper(view.steps, "finish", context),
    dicePicker(view.picker, context),
  );
}

export default widget(draw);

/** @param {Py.Lane} lane @param {boolean} backing @param {Context} context */
function lane({ total, label, steps, backed, moved, won }, backing, { send }) {
  return h(
    "button.sb-race-lane.sb-bare",
    {
      type: "button",
      key: total,
      style: `--steps:${steps};--hue:${total * 67}`,
      "data-moved": moved,
      "data-won": won,
      "aria-label": label,
      "aria-pressed": backed,
      "aria-disabled": backing ? null : true,
      onclick: () => send("back", { total }),
    },
    h("span.sb-race-trail"),
    h(
      "span.sb-race-runner",
      h(
        "svg",
        { viewBox: "0 0 60 44", "aria-hidden": true },
        h("path.sb-race-legs", { d: moved ? GALLOPING : STANDING }),
        h("path.sb-race-hair", { d: HAIR }),
        h("path", { d: COAT }),
        h("circle", { cx: 49, cy: 8, r: 1.4 }),
      ),
      h("b", total),
    ),
  );
}

/** @param {Py.DiceRaceView} view @param {Context} context */
function tray(view, context) {
  const { buttons, again } = view;
  const { send, local, change } = context;
  const toggle = () => (local.run ? change({ run: undefined }) : run(context));
  return h(
    ".sb-race-tray",
    h(
      ".sb-race-dice.sb-maths",
      // In the place of the dice, where no finger has been tapping.
      again
        ? button(again, () => send("again"), { costly: true })
        : buttons && h("span", { key: view.rolls }, dice(view.dice, view.rolled)),
      h("small", view.rolls),
    ),
    buttons && [
      button(trAs("verb", "Roll"), () => send("roll"), { enabled: !again, ...REPEATS }),
      button(local.run ? tr("Pause") : tr("Run the race"), toggle, { enabled: !again }),
    ],
  );
}

/** Roll again and again, until the race is won or paused. @param {Context} context */
async function run({ send, local, change, signal }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    await send("roll", { to_finish: true });
    return;
  }
  const mine = {};
  change({ run: mine });
  while (local.run === mine && !signal.aborted) {
    await Promise.all([send("roll"), new Promise((done) => setTimeout(done, ROLL_EVERY_MS))]);
  }
}

/** @param {Py.RacePad} pad @param {Py.DiceRaceView} view @param {Context} context */
function pad({ keys, can_undo }, { again, rolls }, { send }) {
  const title = tr("Roll your own dice, and tap each total.");
  return h(
    ".sb-race-pad.sb-grid.sb-maths",
    { role: "group", "aria-label": title },
    h("p", title),
    keys.map(([total, label]) =>
      button(total, () => send("real", { total }), {
        "aria-label": label,
        enabled: !again,
        ...REPEATS,
      }),
    ),
    h(
      ".sb-race-undo.sb-stack",
      button(tr("Take back"), () => send("take_back"), { enabled: can_undo, costly: rolls }),
    ),
  );
}

/** @param {Py.WinsView} view @param {Context} context */
function wins({ title, bars, legend, note, run }, { send }) {
  /** @param {Py.WinsBar} bar */
  const bar = ({ total, wins, share, exact }) =>
    h(
      ".sb-race-bar",
      { key: total, style: `--share:${share};--exact:${exact ?? 0}` },
      h("small", wins),
      h("span", h("i"), exact !== null && h("span.sb-race-exact")),
      h("b", total),
    );
  return h(
    ".sb-race-wins.sb-stack",
    heading(title),
    h(".sb-race-bars.sb-maths", { role: "img", "aria-label": title }, bars.map(bar)),
    legend && h("p.sb-race-legend.sb-row.sb-muted", h("span.sb-race-exact"), legend),
    note && h("p", note),
    h(
      ".sb-row",
      button(run, () => send("many"), { class: "sb-primary", ...REPEATS }),
      button(tr("Clear the winners"), () => send("clear"), { costly: true }),
    ),
  );
}
