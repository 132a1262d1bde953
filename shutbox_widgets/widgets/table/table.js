import { button, download, segmented } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { playArea, resultCard } from "../../ui/play_area/play_area.js";
import { widget } from "../../ui/widget.js";
import { printPages } from "./paper.js";
import { scorePad } from "./score_pad.js";
import { liveSheet, story } from "./score_sheet.js";
import { focusNext, keepFocus, seatClass, token } from "./seats.js";
import { setupForm } from "./setup_form.js";

/** @typedef {import("../../ui/widget.js").Context} Context */

export default widget((view, context) => {
  keepTime(view.tick, context);
  return h(
    ".sb-game",
    { ref: () => keepFocus(context) },
    view.setup ? settingUp(view, context) : playing(view, context),
  );
});

/** @param {any} view @param {Context} context */
function settingUp(view, context) {
  const back = () => focusNext(context, context.send("setup", { on: false }));
  return setupForm(view.setup, context, [
    view.back && button(view.back, back, { class: "sb-quiet", key: "back" }),
    opener(view.files, context),
  ]);
}

/** @param {any} view @param {Context} context */
function playing(view, context) {
  const { send } = context;
  const { pace } = view;
  const onward = view.next ? "next" : "again";
  const onwardButton =
    view[onward] &&
    button(view[onward], () => focusNext(context, send(onward)), {
      key: "onward",
      class: "sb-game-onward sb-primary",
      "aria-keyshortcuts": "N",
    });
  return h(
    ".sb-game-columns",
    { class: (view.typing || view.sheet?.players.length > 5) && "sb-game-wide-sheet" },
    h(
      ".sb-stack",
      null,
      banner(view.headline),
      view.area
        ? playArea(view.area, context, { result: resultCard(view.result), extra: onwardButton })
        : view.pad
          ? scorePad(view.pad, context)
          : onwardButton,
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
      view.sheet ? liveSheet(view.sheet, context) : story(view.story),
      h(
        ".sb-muted",
        null,
        view.notes.map((/** @type {string} */ note) => h("p", null, note)),
      ),
      tools(view, context),
    ),
  );
}

/** @param {any} headline */
function banner({ title, detail, seat, won }) {
  return h(
    ".sb-game-banner",
    { class: `${seatClass(seat)} ${won ? "sb-game-won" : ""}` },
    token(won ? "★" : seat + 1),
    h("div", null, h("h2", null, title), h("p", null, detail)),
  );
}

/** @param {any} view @param {Context} context */
function tools({ newGame, print, files }, context) {
  const { send } = context;
  /** @param {string} kind @param {string} type */
  const save = (kind, type) => async () => {
    const file = await send("export", { kind });
    if (file) download(file.name, file.text, type);
  };
  const printSheet = async () => {
    const reply = await send("export", { kind: "print" });
    if (reply) printPages(reply.pages);
  };
  return [
    h(
      ".sb-game-tools",
      null,
      button(newGame, () => focusNext(context, send("setup", { on: true }))),
      print && button(print, printSheet),
    ),
    h(
      ".sb-game-files",
      null,
      button(files.save, save("json", "application/json"), { class: "sb-quiet" }),
      files.csv && button(files.csv, save("csv", "text/csv"), { class: "sb-quiet", key: "csv" }),
      opener(files, context),
    ),
  ];
}

/** @param {any} files @param {Context} context */
function opener({ open, maxBytes }, { send, root }) {
  const onchange = async (/** @type {any} */ { target }) => {
    const content = await target.files[0]?.slice(0, maxBytes + 1).arrayBuffer();
    target.value = ""; // Or choosing the same file again would do nothing.
    if (content) send("open", {}, content.byteLength ? content : undefined);
  };
  const choose = () => /** @type {HTMLElement} */ (root.querySelector("[type=file]")).click();
  return [
    button(open, choose, { class: "sb-quiet", key: "open" }),
    h("input", { type: "file", accept: ".json,application/json", hidden: true, onchange }),
  ];
}

/**
 * Computers move when the browser says so, so the kernel never sleeps.
 * @param {{step: number, wait: number} | undefined} tick
 * @param {Context} context
 */
function keepTime(tick, { local, send, signal }) {
  const due = tick?.wait ? tick.step : null;
  if (due === local.due) return;
  local.due = due;
  clearTimeout(local.timer);
  if (!tick?.wait) return;
  local.timer = setTimeout(async () => {
    if (signal.aborted) return;
    await send("tick", { step: due });
    // A tick lost with the connection is sent again with the next view.
    if (local.due === due) local.due = null;
  }, tick.wait);
}
