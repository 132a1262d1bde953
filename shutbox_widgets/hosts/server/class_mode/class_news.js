// A page's end of the line from the teacher. The kernel enforces the orders; this shows them.

import { reloadOnce } from "../../../ui/reconnect.js";
import { welcomePupil } from "../../../ui/records/old_records.js";
import { CLASS_NEWS } from "../../../ui/records/storage.js";
import { showToday } from "./today.js";

const LOOK_MS = 1000;
// The server repeats itself every five seconds.
const SILENCE_MS = 12_000;
const NOT_IN_CLASS = 4001;

const cover = /** @type {HTMLDialogElement} */ (document.querySelector(".sb-pause"));
/** @type {Py.ClassNews} */
let news = JSON.parse(cover.dataset.news ?? "");
/** @type {WebSocket | undefined} */
let line;
let heardAt = Date.now();
let calledAt = 0;
let leaving = false;

function connect() {
  if (line) {
    line.onmessage = line.onclose = null;
    line.close();
  }
  calledAt = Date.now();
  line = new WebSocket(`${location.origin.replace("http", "ws")}/class/news`);
  line.onmessage = ({ data }) => hear(JSON.parse(data));
  line.onclose = ({ code }) => code === NOT_IN_CLASS && leave("/");
}

/** @param {Py.ClassNews} latest */
function hear(latest) {
  const before = news;
  const slept = Date.now() - heardAt > SILENCE_MS;
  news = latest;
  heardAt = Date.now();
  obeySummons();
  showPause();
  if (news.stamp !== before.stamp) dispatchEvent(new Event(CLASS_NEWS));
  if (news.today !== before.today && !leaving) showToday();
  if (slept || news.run !== before.run) reopenIfEnded();
}

/** A kernel ends when its tablet sleeps for long, or in a restart too quick for the page to see. */
async function reopenIfEnded() {
  const config = document.getElementById("jupyter-config-data")?.textContent;
  if (!config) return;
  const answer = await fetch(`/api/kernels/${JSON.parse(config).kernelId}`).catch(() => null);
  if (answer?.status === 404 && !leaving && !document.hidden) reloadOnce();
}

/** Each pupil is sent once, in the tab that is in front. */
function obeySummons() {
  const { summons } = news;
  if (!summons || document.hidden) return;
  // A cookie, since a class cannot work without them, while storage may be blocked.
  const obeyed = `shutbox-summons=${summons.id}`;
  if (document.cookie.split("; ").includes(obeyed)) return;
  if (location.pathname !== summons.url) leave(summons.url);
  // Only on arriving, so that a tablet whose network drops on the way is sent again.
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  else document.cookie = `${obeyed}; path=/; max-age=86400; samesite=lax`;
}

/** @param {string} address */
function leave(address) {
  if (!leaving) location.assign(address);
  leaving = true;
}

function showPause() {
  if (news.paused === cover.open) return;
  if (!news.paused) return cover.close();
  cover.showModal();
  window.speechSynthesis?.cancel();
}

function keepLine() {
  // The clock runs on while a tablet sleeps, so it finds its line stale as soon as it wakes.
  const dead =
    line?.readyState === WebSocket.CLOSED || Date.now() - Math.max(heardAt, calledAt) > SILENCE_MS;
  if (dead && !document.hidden) connect();
}

cover.addEventListener("cancel", (event) => event.preventDefault());
cover.addEventListener("close", showPause);
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("pageshow", () => {
  leaving = false;
});
setInterval(keepLine, LOOK_MS);
showPause();
connect();

welcomePupil();
