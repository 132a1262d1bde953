// The controls that every widget uses, so that they look and behave alike.

import { h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */
/** @template Value @typedef {{value: Value, label: Child, lang?: string}} Option */

/**
 * `enabled: false` greys the button but leaves it focusable, so a keyboard user keeps their place.
 * `costly` marks one that scores, removes or discards: see finger.js. It is true, or else names what
 * the button acts on, if a tap leaves it in place to act on something else.
 * @param {Child} label
 * @param {(event: MouseEvent) => void} onclick
 * @param {{enabled?: boolean, costly?: boolean | string, [attribute: string]: unknown}} [props]
 */
export function button(label, onclick, { enabled = true, costly = false, ...props } = {}) {
  const disabled = enabled ? null : true;
  return h(
    "button.sb-button",
    { type: "button", onclick, "aria-disabled": disabled, "data-costly": costly, ...props },
    label,
  );
}

/**
 * A row of buttons of which one is pressed.
 * @template Value
 * @param {string} label @param {Option<Value>[]} options @param {unknown} value
 * @param {(value: Value) => void} choose
 */
export function segmented(label, options, value, choose) {
  return h(
    ".sb-segmented",
    { role: "group", "aria-label": label },
    options.map((option) =>
      button(option.label, () => choose(option.value), { "aria-pressed": option.value === value }),
    ),
  );
}

/**
 * A labelled drop-down list; the values may be any JSON.
 * @template Value
 * @param {string} label @param {Option<Value>[]} options @param {unknown} value
 * @param {(value: Value) => void} choose
 */
export function select(label, options, value, choose) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => choose(options[target.selectedIndex].value);
  const index = options.findIndex(
    (option) => JSON.stringify(option.value) === JSON.stringify(value),
  );
  return h(
    "label.sb-field",
    null,
    h("span", null, label),
    h(
      "select.sb-input",
      { onchange, value: String(index), "aria-label": label },
      options.map(({ label, lang }, at) => h("option", { value: String(at), lang }, label)),
    ),
  );
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change */
export function checkbox(label, checked, change) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => change(target.checked);
  return h("label.sb-check", null, h("input", { type: "checkbox", checked, onchange }), label);
}

/** Save a file to the user's device. @param {string} name @param {BlobPart} content */
export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A table's row of column headings. @param {string[]} names */
export function tableHead(names) {
  const cells = names.map((name) => h("th", { scope: "col" }, name));
  return h("thead", null, h("tr", null, cells));
}
