// What is said around a widget. What concerns the whole page is said once, by its first widget.

import { button } from "./look/controls.js";
import { h, patch } from "./look/dom.js";
import { tr } from "./look/text.js";
import { oncePerPage } from "./once.js";
import { Reconnection } from "./reconnect.js";
import { peopleSwitch } from "./records/people.js";
import { CLASS_NEWS, isServedPage } from "./records/storage.js";
import { drawReplyBar } from "./reply_bar.js";

/** @typedef {import("./sync.js").Sync} Sync */
/** @typedef {{model: WidgetModel, sync: Sync, redraw: () => void}} Member */

/** @type {Set<Member>} */
const members = oncePerPage("members", () => new Set());

/** @param {Member} member @param {AbortSignal} signal */
export function joinPage(member, signal) {
  members.add(member);
  // One message serves every widget of the page.
  const nudge = () => member === [...members][0] && member.sync.connection.nudge();
  addEventListener(CLASS_NEWS, nudge, { signal });
  // The pupil may have worked in another tab, whose journal is in storage, or on another device.
  if (member.model.get("_frame").classroom) {
    for (const event of ["storage", "focus"]) addEventListener(event, nudge, { signal });
  }
  signal.addEventListener("abort", () => {
    members.delete(member);
    for (const other of members) other.redraw();
  });
}

/** @param {Member} member @param {Element} root @returns {Child} */
export function notices(member, root) {
  const { sync, model } = member;
  const { error, notice, undo, work, classroom } = model.get("_frame");
  const dismiss = button("×", () => sync.send("dismiss"), {
    class: "sb-quiet",
    costly: Boolean(undo),
    "aria-label": tr("Dismiss"),
  });
  const putBack = button(tr("Undo"), () => sync.send("put_back"), { costly: true });
  const stop = button(tr("Stop"), () => sync.send("stop_work"));
  const progress = work && h("progress", { value: work.done, "aria-label": work.label });
  const refusal = error && banner("error", "alert", error, dismiss);
  const reply = refusal || (undo && banner("undo", null, undo, [putBack, dismiss]));
  drawReplyBar(root, [reply, work && banner("work", null, [work.label, progress], stop)], !reply);
  // In JupyterLab each notebook has a kernel of its own, and so is a page of its own.
  const page = [...members].filter((it) => it.model.widget_manager === model.widget_manager);
  if (isServedPage()) pageFoot()();
  else if (member !== page[0]) page[0]?.redraw();
  const silent = tr("The kernel is not answering. Run this cell again to reconnect.");
  return [
    h(
      ".sb-notices",
      notice && banner("notice", "alert", notice, dismiss),
      classroom?.failed && banner("classroom", "alert", classroom.text),
    ),
    classroom?.failed === false &&
      classroom.text &&
      !sync.connection.lost &&
      h("p.sb-saved.sb-footnote", classroom.text),
    !isServedPage() &&
      member === page[0] && [isLost(page) && banner("lost", "alert", silent), aboutRecords(page)],
  ];
}

/** @param {string} key @param {string | null} role @param {Child} text @param {Child} [actions] */
function banner(key, role, text, actions) {
  return h(".sb-notice", { key, role }, h("span", text), actions);
}

/** @param {Member[]} page */
function isLost(page) {
  return page.some((member) => member.sync.connection.lost);
}

/** @param {Member[]} page */
function aboutRecords(page) {
  const frames = page.map((member) => member.model.get("_frame"));
  const { owner } = frames[0];
  if (page.some((member) => member.sync.blocked)) {
    const text = tr("This browser is not saving your progress, so a refresh will start afresh.");
    return h("p.sb-footnote", { key: "blocked", role: "alert" }, text);
  }
  // In a class, the page's header does this.
  if (owner || !frames.some((frame) => frame.records.length)) return null;
  return peopleSwitch();
}

/** Returns the function that draws it. */
function pageFoot() {
  return oncePerPage("foot", () => {
    const foot = Object.assign(document.createElement("div"), { className: "sb sb-page-foot" });
    const reconnection = new Reconnection(() => isLost([...members]), draw);

    function draw() {
      const page = [...members];
      if (!page.length) return;
      // The static site replaces `main` as it goes from page to page.
      if (!foot.isConnected) (document.querySelector("main") ?? document.body).append(foot);
      const reconnect = button(tr("Reconnect"), () => reconnection.ask());
      const text = reconnection.trying
        ? tr("The connection has been lost. This page will keep trying by itself.")
        : tr("The connection has been lost. Reconnect to carry on.");
      const lost = isLost(page) && banner("lost", "alert", text, reconnect);
      patch(foot, aboutRecords(page), h(".sb-page-notices", lost));
      if (lost) reconnection.watch();
    }
    return draw;
  });
}
