// Pieces that several explorers draw.

import { button, segmented } from "../controls.js";
import { die } from "../die.js";
import { h } from "../dom.js";
import { box } from "../play_area/box.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("../widget.js").Context} Context */

/** Panels side by side where there is room, or nothing if there are none. @param {Child[]} panels */
export function panels(...panels) {
  return panels.some(Boolean) && h(".sb-panels", null, panels);
}

/** A row of controls, or nothing if there are none. @param {Child[]} controls */
export function toolbar(...controls) {
  return controls.some(Boolean) && h(".sb-toolbar", null, controls);
}

/** @param {Child} text */
export function heading(text) {
  return h("p.sb-heading", null, text);
}

/** A `choice` view, sent back as the intent `name`.
 * @param {any} view @param {string} name @param {Context} context */
export function chooser(view, name, { send }) {
  if (!view) return null;
  const row = segmented(view.label, view.options, view.value, (value) => send(name, { value }));
  return h(".sb-chooser", { key: name }, row);
}

/** A `stepper` view, sent back as the intent `name`.
 * @param {any} view @param {string} name @param {Context} context */
export function stepper(view, name, { send, local }) {
  if (!view) return null;
  /** @param {number} by */
  async function step(by) {
    // Quick taps count on from the last one sent, not from the view that is still on screen.
    const value = Math.min(view.most, Math.max(view.least, (local[name] ?? view.value) + by));
    local[name] = value;
    await send(name, { value });
    if (local[name] === value) delete local[name];
  }
  return h(
    ".sb-stepper",
    { role: "group", "aria-label": view.label },
    h("span.sb-muted", null, view.label),
    button("−", () => step(-1), { "aria-label": view.less, enabled: view.value > view.least }),
    h("b", null, view.value),
    button("+", () => step(1), { "aria-label": view.more, enabled: view.value < view.most }),
  );
}

/** The dice of one roll. @param {number[]} faces @param {string} [label] */
export function dice(faces, label) {
  return h(
    "span.sb-dice",
    label ? { role: "img", "aria-label": label } : null,
    faces.map((face, index) => die(face, index)),
  );
}

/** A probability as a count, a fraction, a decimal and a percentage. @param {any[]} forms */
export function chance(forms) {
  return h(
    "span.sb-chance",
    null,
    forms.map(({ sign, top, bottom, text }) =>
      h(
        "span",
        null,
        sign && h("span.sb-chance-sign", null, ` ${sign} `),
        text ??
          h(
            "span.sb-fraction",
            null,
            h("span", null, top),
            h("span.sb-hidden", null, "/"),
            h("span", null, bottom),
          ),
      ),
    ),
  );
}

/** The box, where a tap opens or shuts a tile. @param {any} view @param {Context} context */
export function rack({ tiles, label }, { send }) {
  return h(
    ".sb-explorer-rack",
    null,
    box(tiles, (tile) => send("tile", { tile }), { label }),
    h("p.sb-footnote", null, label),
  );
}
