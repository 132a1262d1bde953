// Draws shared_view(): the tables on offer, the wait for a start, and an empty seat.

import { button, folded } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";
import { moveOn, removeButton, seatClass, token } from "./seats.js";

/** @typedef {import("./seats.js").Context} Context */

/** @param {Py.SharedView} view @param {Context} context */
export function lobby({ note, offers }, context) {
  const title = tr("Classmates’ tables");
  /** @param {Py.TableOffer} offer */
  const row = ({ id, players, game, rules, open }) =>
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
      button(
        open ? tr("Join") : tr("Back to the table"),
        () => moveOn(context, context.send("join", { table: id })),
        {
          class: "sb-primary",
          "aria-describedby": `${context.id}-${id}`,
        },
      ),
    );
  return (
    (note || offers.length > 0) &&
    h(
      "section.sb-lobby.sb-card",
      { key: "lobby", "aria-label": title },
      h("h3", title),
      note && h("p", { "data-fleeting": true }, note),
      h("ul.sb-table-list.sb-lines", offers.map(row)),
    )
  );
}

/** @param {Context} context */
export function inviteButton(context) {
  const send = () => moveOn(context, context.send("invite"));
  return button(tr("Invite classmates"), send, { key: "invite", class: "sb-invite sb-big" });
}

/** @param {Py.WaitingRoomView} view @param {Context} context */
export function waitingRoom({ id, seats, fillers, game, rules, waitingFor }, context) {
  const { send } = context;
  /** @param {Py.WaitingSeat} seat @param {number} place */
  const row = ({ name, note, clear }, place) =>
    h(
      "li",
      { class: seatClass(place) },
      token(place + 1),
      h("div", h("b", { translate: "no" }, name), h("p.sb-muted", note)),
      clear && removeButton(place, seats.length, () => send("clear_seat", { place })),
    );
  const fill = fillers.map((it) => button(it.label, () => send("fill_seat", { kind: it.value })));
  const ready = seats.length > 1;
  const next = ready
    ? tr("Press Start when everyone is here.")
    : tr("Your classmates can now join you, on Play together.");
  return h(
    "section.sb-waiting-room.sb-setup.sb-card.sb-stack",
    { key: id },
    h(
      ".sb-setup-game.sb-felt.sb-stack",
      h("h2", { tabindex: -1 }, game),
      h("small", rules),
      h("p", h("b", waitingFor ? tr("Waiting for {name} to start.", { name: waitingFor }) : next)),
    ),
    // Above the seats, so that it stays under the host's finger as classmates arrive.
    !waitingFor &&
      button(tr("Start"), () => moveOn(context, send("begin")), {
        key: "start",
        class: `sb-invite sb-big${ready ? " sb-primary" : ""}`,
        enabled: ready,
      }),
    h("ul.sb-table-list.sb-lines", seats.map(row)),
    fill.length > 0 &&
      folded(tr("Fill a spare seat"), h(".sb-game-tools.sb-row.sb-fill", fill), {
        key: "fill",
      }),
    leaveButton(id, context, "sb-quiet"),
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
export function missing({ place, text }, { send }) {
  return h(
    ".sb-missing.sb-card.sb-stack",
    { key: "missing" },
    h("p", text),
    h(
      ".sb-game-tools.sb-row.sb-fill",
      button(tr("Skip their turn"), () => send("skip", { place }), { costly: true }),
      button(tr("Seat a computer"), () => send("stand_in", { place }), { costly: true }),
    ),
  );
}

/** @param {Py.SharedSeat} seat @param {Context} context */
export function tableTools({ id, guests }, context) {
  const note = guests && h("p.sb-muted", tr("Guests’ turns do not count in your class."));
  return [note, leaveButton(id, context)];
}

/** @param {string} table @param {Context} context @param {string} [look] */
function leaveButton(table, context, look) {
  const leave = () => moveOn(context, context.send("leave", { table }));
  return button(tr("Leave the table"), leave, { key: "leave", class: look, costly: true });
}
