// The controls that every widget uses, so that they look and behave alike.

import { h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {{value: any, label: Child}} Option */

/**
 * `enabled: false` greys the button but leaves it focusable, so a keyboard user keeps their place.
 * @param {Child} label
 * @param {(event: MouseEvent) => void} onclick
 * @param {{enabled?: boolean, [attribute: string]: any}} [props]
 */
export function button(label, onclick, { enabled = true, ...props } = {}) {
  const disabled = enabled ? null : true;
  return h(
    "button.sb-button",
    { type: "button", onclick, "aria-disabled": disabled, ...props },
    label,
  );
}

/**
 * A row of buttons of which one is pressed.
 * @param {string} label @param {Option[]} options @param {any} value
 * @param {(value: any) => void} choose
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
 * @param {string} label @param {Option[]} options @param {any} value
 * @param {(value: any) => void} choose
 */
export function select(label, options, value, choose) {
  const onchange = (/** @type {any} */ event) => choose(options[event.target.selectedIndex].value);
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
      options.map((option, at) => h("option", { value: String(at) }, option.label)),
    ),
  );
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change */
export function checkbox(label, checked, change) {
  const onchange = (/** @type {any} */ event) => change(event.target.checked);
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
