// Draws ScorePad.view().

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @param {any} pad @param {import("../../ui/widget.js").Context} context */
export function scorePad(pad, { send, id }) {
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    send("score", { text: event.target.querySelector("input").value });
  };
  // The one field is refilled, not replaced, so that a phone's keyboard stays up.
  const refill = (/** @type {HTMLInputElement} */ input) => {
    if (input.dataset.serial === String(pad.serial)) return;
    input.dataset.serial = pad.serial;
    input.value = pad.text;
    if (pad.text) input.select();
  };
  return h(
    "form.sb-pad.sb-card.sb-stack",
    { onsubmit },
    h("label", { for: `${id}-penalty` }, pad.label),
    h(
      ".sb-pad-entry",
      null,
      h("input.sb-input", {
        id: `${id}-penalty`,
        type: "text",
        inputmode: "numeric",
        enterkeyhint: "done",
        autocomplete: "off",
        maxlength: 100,
        "aria-describedby": `${id}-help`,
        "aria-invalid": Boolean(pad.error),
        ref: refill,
      }),
      button(pad.enter, () => {}, { type: "submit", class: "sb-primary" }),
    ),
    pad.error
      ? h("p.sb-setup-error", { id: `${id}-help`, role: "alert" }, pad.error)
      : h("p.sb-muted", { id: `${id}-help` }, pad.help),
    h(
      ".sb-row",
      null,
      button(pad.shut, () => send("score_shut")),
      pad.rubOut && button(pad.rubOut, () => send("rub_out")),
      pad.cancel && button(pad.cancel, () => send("cancel_correction")),
    ),
  );
}
