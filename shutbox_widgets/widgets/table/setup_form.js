// Draws SetupForm.view().

import {
  button,
  checkbox,
  choiceList,
  choiceRow,
  field,
  folded,
  segmentedField,
} from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { typing } from "../../ui/look/fields.js";
import { tr } from "../../ui/look/text.js";
import { rulesPicker } from "../../ui/rules_picker/rules_picker.js";
import { moveOn, removeButton, seatClass, token } from "./seats.js";

/** @typedef {import("./seats.js").Context} Context */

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
      ".sb-setup-game.sb-felt.sb-stack",
      h("h2", form.title),
      games && choiceRow(games, (kind) => send("kind", { kind })),
      h(".sb-setup-blurb", h("p", form.blurb), form.number && number(form.number, context)),
    ),
    form.given && h("p", h("b", form.given)),
    h("h3.sb-heading", tr("Who is playing?")),
    form.seats.map((_, seat) => seatRow(form, seat, context)),
    form.add &&
      button(tr("Add a player"), () => send("add_seat"), { class: "sb-setup-add", key: "add" }),
    woodenBox && segmentedField(woodenBox, (on) => send("option", { name: "wooden_box", on })),
    options(form, context),
    form.error && h("p.sb-well.sb-bad", { role: "alert", "data-fleeting": true }, form.error),
    button(tr("Start"), () => {}, {
      type: "submit",
      class: "sb-primary sb-big",
      key: "start",
      costly: true,
    }),
    invite,
    h(".sb-centred", footer),
  );
}

/** @param {Py.SetupView} form @param {Context} context */
function options({ rules, picker, switches }, context) {
  const summary = rules ? [tr("Rules and options"), h("small.sb-muted", rules)] : tr("Options");
  const boxes = switches.map(({ name, label, value }) => ({
    ...checkbox(label, value, (on) => context.send("option", { name, on })),
    props: { class: "sb-check", key: name },
  }));
  const inside = [picker && rulesPicker(picker, context), h(".sb-column", boxes)];
  return folded(summary, inside, { class: "sb-setup-more" });
}

/** @param {Py.SetupNumber} view @param {Context} context */
function number({ label, value, usual }, { send }) {
  const props = { key: label, inputmode: "numeric", placeholder: usual, maxlength: 44 };
  const input = textInput(value, (text) => send("number", { text }), props);
  return field(label, input, { style: `--digits:${(value || usual).length}` });
}

/** @param {Py.SetupView} form @param {number} seat @param {Context} context */
function seatRow({ seats, duel }, seat, { send }) {
  const view = seats[seat];
  const number = seat + 1;
  const role = seat ? tr("Reopens tiles") : tr("Shuts tiles, and starts");
  return h(
    ".sb-setup-seat",
    { class: seatClass(seat) },
    duel && h("span.sb-setup-role.sb-muted", role),
    token(number),
    textInput(view.name, (name) => send("name", { seat, name }), {
      "aria-label": tr("Name of player {number}", { number }),
      placeholder: view.usual,
      maxlength: view.longest,
      readonly: view.kind.value === "program",
      dir: "auto",
    }),
    choiceList(view.kind, (computer) => send("computer", { seat, computer })),
    !duel &&
      seats.length > 1 &&
      removeButton(seat, seats.length, () => send("remove_seat", { seat })),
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
    oninput: typing(text, change).oninput,
    // Python's echo lags behind the typing, so it must not overwrite the field being typed in.
    ref: (/** @type {HTMLInputElement} */ input) => {
      if (!input.matches(":focus") || !input.closest("[data-unsent]")) input.value = text;
    },
    ...props,
  });
}
