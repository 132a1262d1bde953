import { pooledScores } from "../../ui/class_data/scores.js";
import { button, choiceRow, download, fileInput } from "../../ui/look/controls.js";
import { h, wrapEach } from "../../ui/look/dom.js";
import { spreadsheetButtons } from "../../ui/look/spreadsheet.js";
import { tr } from "../../ui/look/text.js";
import { playArea } from "../../ui/play_area/play_area.js";
import { resultCard } from "../../ui/play_area/tray.js";
import { widget } from "../../ui/widget.js";
import { printPages } from "./paper.js";
import { chooseDraft, scorePad } from "./score_pad.js";
import { liveSheet, story } from "./score_sheet.js";
import { digitsIn, focusNext, keepFocus, seatClass, token } from "./seats.js";
import { setupForm } from "./setup_form.js";
import { atPosition, inviteButton, lobby, missing, tableTools, waitingRoom } from "./shared.js";

/** @typedef {import("./seats.js").Context} Context */

export default widget((/** @type {Py.TableView} */ view, /** @type {Context} */ context) => {
  keepTime(view.playing?.tick, context);
  chooseDraft(view, context);
  const back = () => focusNext(context, context.send("setup", { on: false }));
  const { shared, playing: game } = view;
  const offers = shared && lobby(shared, context);
  const seat = shared?.seat;
  return h(
    ".sb-game",
    { ref: () => keepFocus(context) },
    shared?.waiting && waitingRoom(shared.waiting, context),
    game && playing(game, [offers, tools(view, game, context)], context, seat),
    view.setup && offers,
    view.setup &&
      setupForm(view.setup, context, shared?.on && inviteButton(context), [
        view.back && button(tr("Back to the game"), back, { class: "sb-quiet", key: "back" }),
        otherGames(view, context),
      ]),
  );
});

/**
 * @param {Py.PlayingView} view @param {Child} footer
 * @param {Context} context @param {Py.SharedSeat | null} [seat] at a shared table
 */
function playing(view, footer, context, seat) {
  const { send } = context;
  const { pace, sheet } = view;
  const onward = view.next ?? (view.headline.won && tr("Play again"));
  const again = () => (seat ? send("rematch") : send("again"));
  const onwardButton =
    onward &&
    button(onward, () => focusNext(context, view.next ? send("next") : again()), {
      key: "onward",
      costly: !view.next,
      class: "sb-game-onward sb-big sb-primary",
      "aria-keyshortcuts": "N",
    });
  const board = seat ? atPosition(seat, context) : context;
  const result = view.result && resultCard(view.result);
  return h(
    ".sb-game-columns",
    { class: (view.typing || (sheet && sheet.players.length > 5)) && "sb-game-wide-sheet" },
    h(
      ".sb-game-play.sb-stack",
      banner(view.headline),
      seat?.missing && missing(seat.missing, context),
      view.area
        ? h(".sb-fills", playArea(view.area, board, { result, extra: onwardButton }))
        : view.pad
          ? scorePad(view.pad, context)
          : onwardButton,
      view.failures.map((why) => h("p.sb-well.sb-bad", { role: "alert" }, why)),
      pace &&
        h(
          ".sb-game-pace.sb-row.sb-centred.sb-compact",
          h("span.sb-muted", pace.label),
          choiceRow(pace, (pace) => send("pace", { pace })),
        ),
    ),
    h(
      ".sb-stack",
      sheet && liveSheet(sheet, context),
      view.story && story(view.story),
      h(".sb-muted.sb-stack", wrapEach("p", view.notes)),
      footer,
      view.pooled && pooledScores(view.pooled, context),
    ),
  );
}

/** @param {Py.TableBanner} headline */
function banner({ title, detail, seat, won }) {
  return h(
    ".sb-game-banner",
    { class: `${seatClass(seat)} ${won ? "sb-game-won" : ""}` },
    token(won ? "★" : (seat ?? 0) + 1),
    h("div", h("h2", digitsIn(title), title), h("p", digitsIn(detail), detail)),
  );
}

/** @param {Py.TableView} view @param {Py.PlayingView} playing @param {Context} context */
function tools(view, { kind, sheet }, context) {
  const { send } = context;
  const seat = view.shared?.seat;
  const name = `shutbox-${kind}`;
  if (seat && !seat.over) return tableTools(seat, context);
  const anotherGame = async () => {
    if (seat) await send("leave", { table: seat.id });
    await send("setup", { on: true });
  };
  const save = async () => {
    const text = await send("saved_game");
    if (text) download(`${name}.json`, text, "application/json");
  };
  const printSheet = async () => {
    const pages = await send("pages");
    if (pages) printPages(pages);
  };
  const labels = { xlsx: tr("Export for Excel"), csv: tr("Export CSV") };
  return [
    h(
      ".sb-game-tools.sb-row.sb-fill",
      button(tr("New game"), () => focusNext(context, anotherGame())),
      sheet && button(tr("Print score sheet"), printSheet),
    ),
    h(
      ".sb-game-tools.sb-game-files.sb-row.sb-compact",
      button(tr("Save game"), save, { class: "sb-quiet" }),
      sheet && spreadsheetButtons(labels, name, (ending) => send("export", { ending })),
      !seat && otherGames(view, context),
    ),
  ];
}

/** The ways to a game from before: a file, or one that was put away. @param {Py.TableView} view @param {Context} context */
function otherGames({ maxBytes, earlier }, { send, root }) {
  /** @param {File[]} chosen */
  const open = async ([file]) => {
    const content = await file.slice(0, maxBytes + 1).arrayBuffer();
    // Jupyter drops an empty buffer, and a space is as empty to Python.
    send("open", {}, content.byteLength ? content : Uint8Array.of(32).buffer);
  };
  const choose = () => /** @type {HTMLElement} */ (root.querySelector("[type=file]")).click();
  return [
    button(tr("Open a saved game"), choose, { class: "sb-quiet", key: "open" }),
    fileInput({ accept: ".json,application/json", hidden: true }, open),
    earlier &&
      button(tr("Earlier game"), () => send("earlier"), { class: "sb-quiet", key: "earlier" }),
  ];
}

/**
 * Computers move when the browser says so, so Python never sleeps.
 * @param {Py.TableTick | undefined} tick
 * @param {Context} context
 */
function keepTime(tick, { local, send, signal }) {
  const due = tick?.wait ? tick.step : null;
  if (due === local.due) return;
  local.due = due;
  clearTimeout(local.timer);
  if (!tick?.wait) return;
  const ring = async () => {
    if (signal.aborted) return;
    await send("tick", { step: tick.step });
    // A tick lost with the connection is sent again with the next view.
    if (local.due === due) local.due = null;
  };
  // A hidden tab gets no animation frames, so its computers wait until somebody is watching.
  local.timer = window.setTimeout(() => requestAnimationFrame(ring), tick.wait);
}
