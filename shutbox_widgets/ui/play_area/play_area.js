// Draws PlayArea.view(): the box, the felt tray, and the buttons of one turn.

import { button, checkbox } from "../look/controls.js";
import { h } from "../look/dom.js";
import { tr } from "../look/text.js";
import { box } from "./box.js";
import { allowSound, play } from "./sound.js";
import { tray } from "./tray.js";

/** @typedef {WidgetContext<Py.PlayAreaIntents, {switches: boolean}>} Context */

const SLIDERS = "M3 7h10m4 0h4M3 17h4m4 0h10M15 4v6M9 14v6";

/** The cue that each widget on the page has heard last. @type {WeakMap<object, number>} */
const heard = new WeakMap();

/**
 * An ancestor with the class `sb-fills` lets it take the screen; see play_area.css.
 * @param {Py.PlayAreaView} area
 * @param {Context} context
 * @param {{result?: Child, extra?: Child}} [slots]
 *   `result` joins the dice on the tray, and `extra` the row of buttons
 */
export function playArea(area, context, { result, extra } = {}) {
  const { send, local, change, root } = context;
  if (area.cue && area.cue.count !== (heard.get(root) ?? area.cue.count)) play(area.cue.sound);
  heard.set(root, area.cue?.count ?? -1);
  /** @param {Py.PlayButton | null} control @param {() => void} press @param {string} key @param {boolean} [main] */
  const action = (control, press, key, main) =>
    control &&
    button(control.label, press, {
      key,
      enabled: control.enabled,
      class: main && `sb-play-main${control.enabled ? " sb-primary" : ""}`,
      "aria-keyshortcuts": key,
    });
  const unfold = () => change({ switches: !local.switches });
  return h(
    ".sb-play.sb-column",
    {
      class: area.large && "sb-play-large",
      onkeydown: pressShortcut,
      onclick: () => area.cue && allowSound(),
    },
    h(
      ".sb-play-box",
      box(
        area.tiles,
        (tile) => send("pick", { tile }),
        { pips: area.pips, label: tr("The box") },
        tray(area, send, result),
        area.won && confetti(),
      ),
    ),
    h(
      ".sb-play-buttons.sb-centred",
      action(area.roll, () => send("roll"), "R", true),
      action(area.shut, () => send("shut"), "S", true),
      action(area.hint, () => send("hint"), "H"),
      action(area.takeBack, () => send("take_back"), "T"),
      extra,
      button(h("svg", { viewBox: "0 0 24 24" }, h("path", { d: SLIDERS })), unfold, {
        key: "switches",
        class: "sb-play-unfold",
        title: tr("Look and sound"),
        "aria-label": tr("Look and sound"),
        "aria-expanded": Boolean(local.switches),
      }),
    ),
    local.switches && switches(area.switches, context),
  );
}

/** A `ref` that scrolls to an element when it first appears. @param {Element} element */
export function bringIntoView(element) {
  if (element.hasAttribute("data-seen")) return;
  element.toggleAttribute("data-seen");
  requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
}

/** Show the board in `root`, with focus on what to do next. @param {HTMLElement} root */
export function backToBoard(root) {
  const next = root.querySelector(".sb-play .sb-primary");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  root.querySelector(".sb-play")?.scrollIntoView({ block: "nearest" });
}

/** @param {Py.PlayAreaView["switches"]} views @param {Context} context */
function switches(views, { send }) {
  const labels = { pips: tr("Pips on tiles"), large: tr("Large print"), sound: tr("Sound") };
  return h(
    ".sb-play-switches.sb-centred",
    { ref: bringIntoView, "data-fleeting": true },
    views.map(([name, on]) =>
      checkbox(labels[name], on, (chosen) => {
        if (name === "sound") allowSound();
        send("switch", { name, on: chosen });
      }),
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
