// Draws ScorePad.view(). Tapping a tile writes it into the field, so both say the same.

import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { box } from "../../ui/play_area/box.js";

/** @typedef {import("./seats.js").Context} Context */

/** @param {Py.PadView} pad */
const draftName = ({ square, enter }) => `${enter} ${square}`;

/** Forget what was typed once the pad has moved on. @param {Py.PadView | null | undefined} pad @param {Context} context */
export function tidyDraft(pad, { local, drafts }) {
  const name = pad ? draftName(pad) : null;
  if (local.draft && local.draft !== name) drafts.set(local.draft, "");
  local.draft = name;
}

/** @param {Py.PadView} pad @param {Context} context */
export function scorePad(pad, { send, id, drafts, redraw }) {
  const { square } = pad;
  const name = draftName(pad);
  // The leading mark tells a field that has been emptied from one not yet touched.
  const text = () => (drafts.get(name) || `=${pad.text}`).slice(1);
  /** @param {string} typed */
  const write = (typed) => {
    drafts.set(name, `=${typed}`);
    redraw();
  };
  const numbers = (text().match(/\d+/g) ?? []).map(Number);
  const tiles = pad.tiles.map((tile) => ({
    ...tile,
    standing: true,
    enabled: true,
    picked: numbers.includes(tile.number),
  }));
  /** @param {number} tapped */
  const toggle = (tapped) => {
    const open = tiles.filter(({ number, picked }) => picked !== (number === tapped));
    write(open.map(({ number }) => number).join(" "));
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send("score", { text: text(), square });
  };
  // The one field is refilled, not replaced, so that a phone's keyboard stays up.
  /** @param {HTMLInputElement} input */
  const selectWhenNew = (input) => {
    if (input.dataset.draft !== name && pad.text) input.select();
    input.dataset.draft = name;
  };
  return h(
    "form.sb-pad.sb-card.sb-stack",
    { onsubmit },
    h("label", { for: `${id}-penalty` }, pad.label),
    h(".sb-pad-box", null, box(tiles, toggle, { label: pad.tilesLabel })),
    h(
      ".sb-pad-entry",
      { style: `--digits:${text().length}` },
      h("input.sb-input", {
        id: `${id}-penalty`,
        type: "text",
        inputmode: "numeric",
        enterkeyhint: "done",
        autocomplete: "off",
        maxlength: pad.longest,
        value: text(),
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => write(target.value),
        "aria-describedby": `${id}-help`,
        "aria-invalid": Boolean(pad.error),
        ref: selectWhenNew,
      }),
      button(pad.enter, () => {}, { type: "submit", class: "sb-primary" }),
    ),
    h(
      "p",
      {
        id: `${id}-help`,
        class: pad.error ? "sb-setup-error" : "sb-muted",
        role: pad.error ? "alert" : null,
        "data-fleeting": true,
      },
      pad.error || pad.help,
    ),
    h(
      ".sb-row",
      null,
      button(pad.shut, () => send("score_shut", { square })),
      pad.rubOut && button(pad.rubOut, () => send("rub_out", { square })),
      pad.cancel && button(pad.cancel, () => send("cancel_correction")),
    ),
  );
}
