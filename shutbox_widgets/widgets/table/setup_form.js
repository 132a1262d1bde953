// Draws SetupForm.view().

import {
  button,
  checkbox,
  field,
  segmented,
  segmentedField,
  select,
} from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { rulesPicker } from "../../ui/rules_picker/rules_picker.js";
import { moveOn, seatClass, token } from "./seats.js";

/** @typedef {import("./seats.js").Context} Context */

/** @typedef {import("../../ui/look/dom.js").Child} Child */

/** @param {Py.SetupView} form @param {Context} context @param {Child} invite @param {Child} footer */
export function setupForm(form, context, invite, footer) {
  const { send } = context;
  const { games, woodenBox } = form;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    moveOn(context, send("start"));
  };
  return h(
    "form.sb-setup.sb-card.sb-stack",
    { onsubmit },
    h(
      ".sb-setup-game.sb-stack",
      null,
      h("h2", null, form.title),
      games && segmented(games.label, games.options, games.value, (kind) => send("kind", { kind })),
      h(
        ".sb-setup-blurb",
        null,
        h("p", null, form.blurb),
        form.number && number(form.number, context),
      ),
    ),
    form.given && h("p", null, h("b", null, form.given)),
    h("h3", null, form.playersTitle),
    form.seats.map((seat, index) => seatRow(seat, index, form.seats.length, context)),
    form.add && button(form.add, () => send("add_seat"), { class: "sb-setup-add", key: "add" }),
    woodenBox && segmentedField(woodenBox, (on) => send("option", { name: "wooden_box", on })),
    h(
      "details.sb-setup-more",
      null,
      h("summary.sb-summary", null, form.more, form.rules && h("small.sb-muted", null, form.rules)),
      form.picker && rulesPicker(form.picker, context),
      h(
        ".sb-setup-switches",
        null,
        form.switches.map(({ name, label, value }) => ({
          ...checkbox(label, value, (on) => send("option", { name, on })),
          props: { class: "sb-check", key: name },
        })),
      ),
    ),
    form.error && h("p.sb-setup-error", { role: "alert", "data-fleeting": true }, form.error),
    button(form.start, () => {}, {
      type: "submit",
      class: "sb-primary",
      key: "start",
      costly: true,
    }),
    invite,
    h(".sb-setup-foot", null, footer),
  );
}

/** @param {Py.SetupNumber} view @param {Context} context */
function number({ label, value, usual }, { send }) {
  const props = { key: label, inputmode: "numeric", placeholder: usual, maxlength: 44 };
  const input = textInput(value, (text) => send("number", { text }), props);
  return field(label, input, { style: `--digits:${(value || usual).length}` });
}

/** @param {Py.SeatView} view @param {number} seat @param {number} seats @param {Context} context */
function seatRow(view, seat, seats, { send }) {
  const { label, options, value } = view.kind;
  return h(
    ".sb-setup-seat",
    { class: seatClass(seat) },
    view.role && h("span.sb-setup-role.sb-muted", null, view.role),
    token(seat + 1),
    textInput(view.name, (name) => send("name", { seat, name }), {
      "aria-label": view.nameLabel,
      placeholder: view.usual,
      maxlength: view.longest,
      readonly: value === "program",
      dir: "auto",
    }),
    select(label, options, value, (computer) => send("computer", { seat, computer })),
    view.remove &&
      button("✕", () => send("remove_seat", { seat }), {
        class: "sb-quiet",
        costly: `${seat} of ${seats}`,
        "aria-label": view.remove,
      }),
  );
}

/**
 * Sends every keystroke, since a tablet does not leave a field when a button is tapped.
 * @param {string} text @param {(text: string) => void} change @param {Record<string, unknown>} props
 */
function textInput(text, change, props) {
  return h("input.sb-input", {
    type: "text",
    autocomplete: "off",
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.value),
    // Python's echo lags behind the typing, so it must not overwrite the field being typed in.
    ref: (/** @type {HTMLInputElement} */ input) => {
      if (!input.matches(":focus") || !input.closest("[data-unsent]")) input.value = text;
    },
    ...props,
  });
}
