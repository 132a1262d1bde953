import { pooledScores } from "../../ui/class_data/scores.js";
import { button, download, fileInput, segmented } from "../../ui/look/controls.js";
import { h, wrapEach } from "../../ui/look/dom.js";
import { spreadsheetButtons } from "../../ui/look/spreadsheet.js";
import { playArea } from "../../ui/play_area/play_area.js";
import { resultCard } from "../../ui/play_area/tray.js";
import { widget } from "../../ui/widget.js";
import { printPages } from "./paper.js";
import { chooseDraft, scorePad } from "./score_pad.js";
import { liveSheet, story } from "./score_sheet.js";
import { digitsIn, focusNext, keepFocus, seatClass, token } from "./seats.js";
import { setupForm } from "./setup_form.js";
import {
  atPosition,
  inviteButton,
  lobby,
  missingPlayer,
  tableTools,
  waitingRoom,
} from "./shared.js";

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
      setupForm(view.setup, context, shared && inviteButton(shared, context), [
        view.back && button(view.back, back, { class: "sb-quiet", key: "back" }),
        otherGames(view, context),
      ]),
  );
});

/**
 * @param {Py.PlayingView} view @param {import("../../ui/look/dom.js").Child} footer
 * @param {Context} context @param {Py.SharedSeat | null} [seat] at a shared table
 */
function playing(view, footer, context, seat) {
  const { send } = context;
  const { pace, sheet } = view;
  const onward = view.next ?? view.again;
  const again = () => (seat ? send("rematch") : send("again"));
  const onwardButton =
    onward &&
    button(onward, () => focusNext(context, view.next ? send("next") : again()), {
      key: "onward",
      costly: !view.next,
      class: "sb-game-onward sb-primary",
      "aria-keyshortcuts": "N",
    });
  const board = seat ? atPosition(seat, context) : context;
  const result = view.result && resultCard(view.result);
  return h(
    ".sb-game-columns",
    { class: (view.typing || (sheet && sheet.players.length > 5)) && "sb-game-wide-sheet" },
    h(
      ".sb-game-play.sb-stack",
      null,
      banner(view.headline),
      seat?.missing && missingPlayer(seat.missing, context),
      view.area
        ? h(".sb-fills", null, playArea(view.area, board, { result, extra: onwardButton }))
        : view.pad
          ? scorePad(view.pad, context)
          : onwardButton,
      view.failures.map((why) => h("p.sb-setup-error", { role: "alert" }, why)),
      pace &&
        h(
          ".sb-game-pace",
          null,
          h("span.sb-muted", null, pace.label),
          segmented(pace.label, pace.options, pace.value, (value) => send("pace", { pace: value })),
        ),
    ),
    h(
      ".sb-stack",
      null,
      sheet && liveSheet(sheet, context),
      view.story && story(view.story),
      h(".sb-muted.sb-stack", null, wrapEach("p", view.notes)),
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
    h("div", null, h("h2", digitsIn(title), title), h("p", digitsIn(detail), detail)),
  );
}

/** @param {Py.TableView} view @param {Py.PlayingView} playing @param {Context} context */
function tools(view, { newGame }, context) {
  const { send } = context;
  const { files, shared } = view;
  const seat = shared?.seat;
  if (seat && !seat.over) return tableTools(seat, context);
  const anotherGame = async () => {
    if (seat) await send("leave", { table: seat.id });
    await send("setup", { on: true });
  };
  const save = async () => {
    const text = await send("saved_game");
    if (text) download(`${files.name}.json`, text, "application/json");
  };
  const printSheet = async () => {
    const pages = await send("pages");
    if (pages) printPages(pages);
  };
  return [
    h(
      ".sb-game-tools",
      null,
      button(newGame, () => focusNext(context, anotherGame())),
      files.print && button(files.print, printSheet),
    ),
    h(
      ".sb-game-files",
      null,
      button(files.save, save, { class: "sb-quiet" }),
      files.sheet &&
        spreadsheetButtons(files.sheet, files.name, (ending) => send("export", { ending })),
      !seat && otherGames(view, context),
    ),
  ];
}

/** The ways to a game from before: a file, or one that was put away. @param {Py.TableView} view @param {Context} context */
function otherGames({ files, earlier }, { send, root }) {
  /** @param {File[]} chosen */
  const open = async ([file]) => {
    const content = await file.slice(0, files.maxBytes + 1).arrayBuffer();
    // Jupyter drops an empty buffer, and a space is as empty to Python.
    send("open", {}, content.byteLength ? content : Uint8Array.of(32).buffer);
  };
  const choose = () => /** @type {HTMLElement} */ (root.querySelector("[type=file]")).click();
  return [
    button(files.open, choose, { class: "sb-quiet", key: "open" }),
    fileInput({ accept: ".json,application/json", hidden: true }, open),
    earlier && button(earlier, () => send("earlier"), { class: "sb-quiet", key: "earlier" }),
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
