// The controls that every widget uses, so that they look and behave alike.

import { h, wrapEach } from "./dom.js";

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
  return field(
    label,
    h(
      "select.sb-input",
      { onchange, value: String(index), "aria-label": label },
      options.map(({ label, lang }, at) => h("option", { value: String(at), lang }, label)),
    ),
  );
}

/** @param {Child} label @param {Child} control @param {Props} [props] */
export function field(label, control, props) {
  return h("label.sb-field", props, h("span", label), control);
}

/** `segmented`, from a view.
 * @template Value @param {Py.Choice<Value>} choice @param {(value: Value) => void} choose */
export function choiceRow({ label, options, value }, choose) {
  return segmented(label, options, value, choose);
}

/** `select`, from a view.
 * @template Value @param {Py.Choice<Value>} choice @param {(value: Value) => void} choose */
export function choiceList({ label, options, value }, choose) {
  return select(label, options, value, choose);
}

/** `segmented`, with its label above it.
 * @template Value @param {Py.Choice<Value>} choice @param {(value: Value) => void} choose @param {Props} [props] */
export function segmentedField({ label, options, value }, choose, props) {
  return h(".sb-field", props, h("span", label), segmented(label, options, value, choose));
}

/**
 * One line of text, and the button that submits it.
 * @param {string} label @param {Props} input @param {string} action
 * @param {(text: string) => unknown} submit @param {Props} [props]
 */
export function lineForm(label, input, action, submit, props) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    submit(event.target.querySelector("input")?.value ?? "");
  }
  const line = field(label, h("input.sb-input", input));
  return h("form.sb-row.sb-form-row", { ...props, onsubmit }, line, h("button.sb-button", action));
}

/** @param {Props} props @param {(files: File[]) => unknown} take is given one file or more */
export function fileInput(props, take) {
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    const files = [...(target.files ?? [])];
    target.value = ""; // Or choosing the same file again would do nothing.
    if (files.length) take(files);
  }
  return h("input", { ...props, type: "file", onchange });
}

/** Props for an element on which files may be dropped. @param {(files: File[]) => unknown} take */
export function dropTarget(take) {
  /** @param {DragEvent} event */
  function ondrop(event) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  }
  return { ondrop, ondragover: (/** @type {Event} */ event) => event.preventDefault() };
}

/** @param {Child} summary @param {Child} inside @param {Props} [props] */
export function folded(summary, inside, props) {
  return h("details", props, h("summary.sb-summary", summary), inside);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change */
export function checkbox(label, checked, change) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => change(target.checked);
  return h("label.sb-check", h("input", { type: "checkbox", checked, onchange }), label);
}

/** Save a file to the user's device. @param {string} name @param {BlobPart} content */
export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string[]} head @param {Child} rows @param {Props} [props] */
export function table(head, rows, props) {
  return h("table.sb-table", props, tableHead(head), h("tbody", rows));
}

/** A table of text, whose rows are each headed by their first cell. @param {Py.ListingView} view */
export function textTable({ title, header, rows }) {
  const lines = rows.map(([first, ...rest]) => tableRow(first, rest));
  return table(header, lines, { "aria-label": title });
}

/** @param {Child} heading @param {Child[]} cells @param {Props} [props] */
export function tableRow(heading, cells, props) {
  return h("tr", props, h("th", { scope: "row" }, heading), wrapEach("td", cells));
}

/** A table's row of column headings. @param {string[]} names */
export function tableHead(names) {
  const cells = names.map((name) => h("th", { scope: "col" }, name));
  return h("thead", h("tr", cells));
}
