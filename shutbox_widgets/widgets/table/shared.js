// Draws shared_view(): the tables on offer, the wait for a start, and an empty seat.

import { button, folded } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { moveOn, seatClass, token } from "./seats.js";

/** @typedef {import("./seats.js").Context} Context */

/** @param {Py.SharedView} view @param {Context} context */
export function lobby({ title, note, offers }, context) {
  /** @param {Py.TableOffer} offer */
  const row = ({ id, players, game, rules, join }) =>
    h(
      "li",
      { key: id },
      h(
        "div",
        { id: `${context.id}-${id}` },
        h("b", { translate: "no" }, players),
        h("p", game),
        h("small.sb-muted", rules),
      ),
      button(join, () => moveOn(context, context.send("join", { table: id })), {
        class: "sb-primary",
        "aria-describedby": `${context.id}-${id}`,
      }),
    );
  return (
    (note || offers.length > 0) &&
    h(
      "section.sb-lobby.sb-card",
      { key: "lobby", "aria-label": title },
      h("h3", title),
      note && h("p", { "data-fleeting": true }, note),
      h("ul.sb-table-list", offers.map(row)),
    )
  );
}

/** @param {Py.SharedView} view @param {Context} context */
export function inviteButton({ invite }, context) {
  const send = () => moveOn(context, context.send("invite"));
  return invite && button(invite, send, { key: "invite", class: "sb-invite" });
}

/** @param {Py.WaitingRoomView} view @param {Context} context */
export function waitingRoom({ id, seats, fillers, ...view }, context) {
  const { send } = context;
  /** @param {Py.WaitingSeat} seat @param {number} place */
  const row = ({ name, note, clear }, place) =>
    h(
      "li",
      { class: seatClass(place) },
      token(place + 1),
      h("div", h("b", { translate: "no" }, name), h("p.sb-muted", note)),
      clear &&
        button("✕", () => send("clear_seat", { place }), {
          class: "sb-quiet",
          costly: `${place} of ${seats.length}`,
          "aria-label": clear,
        }),
    );
  const fill = fillers.map(({ kind, label }) => button(label, () => send("fill_seat", { kind })));
  return h(
    "section.sb-waiting.sb-setup.sb-card.sb-stack",
    { key: id },
    h(
      ".sb-setup-game.sb-stack",
      h("h2", { tabindex: -1 }, view.game),
      h("small", view.rules),
      h("p", h("b", view.status)),
    ),
    // Above the seats, so that it stays under the host's finger as classmates arrive.
    view.start &&
      button(view.start, () => moveOn(context, send("begin")), {
        key: "start",
        class: `sb-invite${view.ready ? " sb-primary" : ""}`,
        enabled: view.ready,
      }),
    h("ul.sb-table-list", seats.map(row)),
    fill.length > 0 && folded(view.fill, h(".sb-game-tools", fill), { key: "fill" }),
    button(view.leave, () => moveOn(context, send("leave", { table: id })), {
      key: "leave",
      class: "sb-quiet",
      costly: true,
    }),
  );
}

/** For the board, whose taps then say what they were made on. @param {Py.SharedSeat} seat @param {Context} context */
export function atPosition({ position }, context) {
  const plain = /** @type {(name: string, args: object) => unknown} */ (context.send);
  /** @param {string} name @param {object} args */
  const send = (name, args) => plain(name, name === "switch" ? args : { ...args, position });
  return /** @type {Context} */ ({ ...context, send });
}

/** @param {Py.MissingPlayer} view @param {Context} context */
export function missingPlayer({ place, text, skip, standIn }, { send }) {
  return h(
    ".sb-missing.sb-card.sb-stack",
    { key: "missing" },
    h("p", text),
    h(
      ".sb-game-tools",
      button(skip, () => send("skip", { place }), { costly: true }),
      button(standIn, () => send("stand_in", { place }), { costly: true }),
    ),
  );
}

/** @param {Py.SharedSeat} seat @param {Context} context */
export function tableTools({ id, note, leave }, context) {
  const go = () => moveOn(context, context.send("leave", { table: id }));
  return [note && h("p.sb-muted", note), button(leave, go, { key: "leave", costly: true })];
}
