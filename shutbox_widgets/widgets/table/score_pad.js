// Draws ScorePad.view(). Tapping a tile writes it into the field, so both say the same.

import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { typing } from "../../ui/look/fields.js";
import { tr, trAs } from "../../ui/look/text.js";
import { box } from "../../ui/play_area/box.js";

/** @typedef {import("./seats.js").Context} Context */

/**
 * Name the draft for the pad on view, and forget the last one. A half-entered score only waits
 * while another is corrected, or the set-up form is open.
 * @param {Py.TableView} view @param {Context} context
 */
export function chooseDraft({ stamp, playing }, { local, drafts }) {
  if (!playing) return;
  const { pad } = playing;
  const correcting = Boolean(pad?.correcting);
  const draft = pad ? `${correcting ? "correction" : "score"} ${stamp} ${pad.square}` : "";
  const waits = correcting && !local.correcting;
  if (local.draft && local.draft !== draft && !waits) drafts.set(local.draft, "");
  Object.assign(local, { draft, correcting });
  // Release 0.2 named a draft after the pad's button.
  const former = `${correcting ? tr("Save") : tr("Enter")} ${pad?.square}`;
  if (drafts.get(former)) {
    drafts.set(draft, drafts.get(former));
    drafts.set(former, "");
  }
}

/** @param {Py.PadView} pad @param {Context} context */
export function scorePad(pad, { send, id, local, drafts, draft }) {
  const { square, correcting } = pad;
  const name = String(local.draft);
  // The leading mark tells a field that has been emptied from one not yet touched.
  const text = () => (drafts.get(name) || `=${pad.text}`).slice(1);
  const write = (/** @type {string} */ typed) => draft(name, `=${typed}`);
  // The penalty that is being corrected names no tiles, so the first tap replaces it.
  const numbers = (drafts.get(name).match(/\d+/g) ?? []).map(Number);
  const tiles = pad.tiles.map((number) => ({
    number,
    label: tr("Tile {tile}", { tile: number }),
    standing: true,
    enabled: true,
    picked: numbers.includes(number),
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
  const shut = trAs("what a player did", "Shut the box");
  return h(
    "form.sb-pad.sb-card.sb-stack",
    { onsubmit },
    h("label.sb-heading", { for: `${id}-penalty` }, pad.label),
    h(".sb-pad-box", box(tiles, toggle, { label: tr("The tiles left open") })),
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
        ...typing(text(), write),
        "aria-describedby": `${id}-help`,
        "aria-invalid": Boolean(pad.error),
        ref: selectWhenNew,
      }),
      button(correcting ? tr("Save") : tr("Enter"), () => {}, {
        type: "submit",
        class: "sb-primary",
        costly: text() !== "" && name,
      }),
    ),
    h(
      "p",
      {
        id: `${id}-help`,
        class: pad.error ? "sb-well sb-bad" : "sb-muted",
        role: pad.error ? "alert" : null,
        "data-fleeting": true,
      },
      pad.error || pad.help,
    ),
    h(
      ".sb-row.sb-fill",
      button(shut, () => send("score_shut", { square }), { costly: name }),
      correcting && button(tr("Rub out"), () => send("rub_out", { square }), { costly: name }),
      correcting && button(tr("Cancel"), () => send("cancel_correction")),
    ),
  );
}
