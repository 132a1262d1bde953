// Pieces that several explorers draw.

import { button, choiceRow, textTable } from "../look/controls.js";
import { drawDie } from "../look/die.js";
import { h } from "../look/dom.js";
import { REPEATS } from "../look/taps.js";
import { tr } from "../look/text.js";
import { box } from "../play_area/box.js";
import { predictRow } from "./predict.js";

/** @template Name, Value @typedef {(name: Name, args: {value: Value}) => Promise<unknown>} Sets */

/** Panels side by side where there is room, or nothing if there are none. @param {Child[]} panels */
export function panels(...panels) {
  return panels.some(Boolean) && h(".sb-panels", panels);
}

/** A row of controls, or nothing if there are none. @param {Child[]} controls */
export function toolbar(...controls) {
  return controls.some(Boolean) && h(".sb-toolbar.sb-row.sb-spread", controls);
}

/** @param {Child} text */
export function heading(text) {
  return h("p.sb-heading", text);
}

/** The buttons that unfold further parts. What they unfold goes below, so that they stay put.
 * @param {Py.FoldsView} view @param {WidgetContext<Py.ExplorerIntents>} context */
export function folds({ held, predict, folds }, context) {
  const { send } = context;
  /** @param {Py.FoldView} fold */
  const fold = ({ part, label, open }) =>
    button(
      [h("span", { "aria-hidden": true }, open ? "−\u00a0" : "+\u00a0"), label],
      () => send("unfold", { part, open: !open }),
      { key: part, "aria-expanded": open },
    );
  const props = { role: "group", "aria-label": tr("Show more") };
  return [
    held && h("p.sb-footnote", held),
    predictRow(predict, context),
    folds.length > 0 && h(".sb-folds.sb-row.sb-centred", props, folds.map(fold)),
  ];
}

/** A `choice` view, sent back as the intent `name`.
 * @template {string} Name @template Value
 * @param {Py.Choice<Value> | null} view @param {Name} name
 * @param {{send: NoInfer<Sets<Name, Value>>}} context */
export function chooser(view, name, { send }) {
  if (!view) return null;
  const row = choiceRow(view, (value) => send(name, { value }));
  return h(".sb-chooser", { key: name }, row);
}

/** A `stepper` view, sent back as the intent `name`.
 * @template {string} Name
 * @param {Py.StepperView | null} view @param {Name} name
 * @param {{send: NoInfer<Sets<Name, number>>, local: object}} context */
export function stepper(view, name, context) {
  if (!view) return null;
  const { send } = context;
  const local = /** @type {Record<string, number>} */ (context.local);
  const { label, value, text, allowed } = view;
  const less = tr("{number}: one less", { number: label });
  const more = tr("{number}: one more", { number: label });
  /** @param {number} by */
  async function step(by) {
    // Quick taps count on from the last one sent, not from the view that is still on screen.
    const next = allowed[allowed.indexOf(local[name] ?? value) + by];
    if (next === undefined) return;
    local[name] = next;
    await send(name, { value: next });
    if (local[name] === next) delete local[name];
  }
  return h(
    ".sb-stepper",
    { role: "group", "aria-label": label, ...REPEATS },
    h("span.sb-muted", label),
    button("−", () => step(-1), { "aria-label": less, enabled: value !== allowed[0] }),
    h("b", text),
    button("+", () => step(1), { "aria-label": more, enabled: value !== allowed.at(-1) }),
  );
}

/** The dice of one roll. @param {Py.DieView[]} views @param {string} [label] */
export function dice(views, label) {
  return h(
    "span.sb-dice.sb-maths",
    label ? { role: "img", "aria-label": label } : null,
    views.map(drawDie),
  );
}

/** What is in a bag; `assumes` says the same in words. @param {[string, string][]} counters */
export function bag(counters) {
  const drawn = counters.map(([text, style]) => h("span.sb-painted", { style }, text));
  return drawn.length > 0 && h(".sb-bag.sb-maths.sb-centred", { "aria-hidden": true }, drawn);
}

/** A picture's numbers as a table. @param {Py.ListingView | null} view */
export function listing(view) {
  return (
    view &&
    h(
      ".sb-listing.sb-middle",
      { tabindex: 0, role: "group", "aria-label": view.title },
      textTable(view),
    )
  );
}

/** The box, where a tap opens or shuts a tile. @param {Py.RackView} view
 * @param {{send: (name: "tile", args: {tile: number}) => unknown}} context */
export function rack({ tiles, label }, { send }) {
  return h(
    ".sb-explorer-rack.sb-middle",
    box(tiles, (tile) => send("tile", { tile }), { label }),
    h("p.sb-footnote", label),
  );
}
