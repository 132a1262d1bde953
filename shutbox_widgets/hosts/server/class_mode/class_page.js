// Every page in a class: it obeys the teacher's news, and draws its session if it has one.
// Python enforces the orders; this only shows them.

import { reloadOnce } from "../../../ui/reconnect.js";
import { welcomePupil } from "../../../ui/records/old_records.js";
import { CLASS_NEWS } from "../../../ui/records/storage.js";
import { drawPage } from "../../sessions/widgets.js";
import { inClass } from "./address.js";
import { isLeaving, keepSocket, leave } from "./class_socket.js";
import { watchForBreaks } from "./in_use.js";
import { showToday, showWork } from "./today.js";

const cover = /** @type {HTMLDialogElement} */ (document.querySelector("[data-news]"));
/** @type {Py.ClassNews} */
let news = JSON.parse(cover.dataset.news ?? "");

const { session = "", assets = "" } = cover.dataset;
const write = keepSocket(session, (said, data, slept) =>
  "cells" in said ? draw(said, data) : hear(said, slept),
);
/** A tap that is made while cut off waits in its widget's journal. @type {import("../../sessions/widgets.js").Host["send"]} */
const send = ({ to, message, buffers }) => write(...buffers, JSON.stringify({ to, message }));
const draw = drawPage({ send, assets }, new AbortController().signal);

/** @param {Py.ClassNews} latest @param {boolean} slept */
function hear(latest, slept) {
  const before = news;
  news = latest;
  obeySummons();
  showPause();
  if (news.stamp !== before.stamp) dispatchEvent(new Event(CLASS_NEWS));
  if (news.today !== before.today && !isLeaving()) showToday();
  else if (news.work !== before.work && !isLeaving()) showWork();
  if (slept || news.run !== before.run) reopenIfEnded();
}

/** A kernel ends when its tablet sleeps for long, or in a restart too quick for the page to see. */
async function reopenIfEnded() {
  const config = document.getElementById("jupyter-config-data")?.textContent;
  if (!config) return;
  const answer = await fetch(inClass(`/api/kernels/${JSON.parse(config).kernelId}`)).catch(
    () => null,
  );
  if (answer?.status === 404 && !isLeaving() && !document.hidden) reloadOnce();
}

/** Each pupil is sent once, in the tab that is in front. */
function obeySummons() {
  const { summons } = news;
  if (!summons || document.hidden) return;
  // A cookie, since a class cannot work without them, while storage may be blocked.
  const obeyed = `shutbox-summons=${summons.id}`;
  if (document.cookie.split("; ").includes(obeyed)) return;
  const secure = location.protocol === "https:" ? "; secure" : "";
  if (location.pathname !== inClass(summons.url)) leave(inClass(summons.url));
  // Only on arriving, so that a tablet whose network drops on the way is sent again.
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  else document.cookie = `${obeyed}; path=${inClass()}; max-age=86400; samesite=lax${secure}`;
}

function showPause() {
  if (news.paused === cover.open) return;
  if (!news.paused) return cover.close();
  cover.showModal();
  window.speechSynthesis?.cancel();
}

cover.addEventListener("cancel", (event) => event.preventDefault());
cover.addEventListener("close", showPause);
document.addEventListener("visibilitychange", obeySummons);
showPause();
welcomePupil();
watchForBreaks();
