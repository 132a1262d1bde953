// Keeps a page's one websocket open, through sleep, bad Wi-Fi and a restart of the server.

import { reloadOnce } from "../../../ui/reconnect.js";
import { CLASS_NEWS } from "../../../ui/records/storage.js";
import { inClass } from "./address.js";

const LOOK_MS = 1000;
// The server repeats itself every five seconds.
const SILENCE_MS = 12_000;
const NOT_IN_CLASS = 4001;
const OUT_OF_DATE = 4003;
const TABLES_PAGE = "notebooks/match.ipynb";

let leaving = false;
addEventListener("pageshow", () => {
  leaving = false;
});

/** @param {string} address */
export function leave(address) {
  if (!leaving) location.assign(address);
  leaving = true;
}

export const isLeaving = () => leaving;

/**
 * `hear` gets each text message, with any bytes before it, and whether a silence came first.
 * @param {string} query
 * @param {(said: Py.ClassNews | Py.PageUpdate, data: ArrayBuffer | undefined, slept: boolean) => void} hear
 * @returns {(...parts: (string | ArrayBuffer)[]) => void} sends, or throws while cut off
 */
export function keepSocket(query, hear) {
  /** @type {WebSocket | undefined} */
  let socket;
  let heardAt = Date.now();
  let calledAt = 0;
  const isAtTables = new URLSearchParams(query).get("page") === TABLES_PAGE;

  function connect() {
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    calledAt = Date.now();
    socket = new WebSocket(
      `${location.origin.replace("http", "ws")}${inClass("/class/news")}?${query}`,
    );
    socket.binaryType = "arraybuffer";
    /** @type {ArrayBuffer | undefined} */
    let bytes;
    socket.onmessage = ({ data }) => {
      const [before, slept] = [bytes, Date.now() - heardAt > SILENCE_MS];
      heardAt = Date.now();
      if (typeof data !== "string") bytes = data;
      else {
        const said = JSON.parse(data);
        // News may come between a reply's bytes and its text.
        if ("cells" in said) bytes = undefined;
        else sayInView();
        hear(said, before, slept);
      }
    };
    socket.onclose = ({ code }) => {
      // Coming back to this page sends the taps that it could not.
      const next = new URLSearchParams({ next: location.pathname + location.search });
      const door = document.body.dataset.owner ? "join" : "teacher";
      if (code === NOT_IN_CLASS) leave(inClass(`/${door}?${next}`));
      if (code === OUT_OF_DATE) reloadOnce();
      // A second failure in a row. The widgets find out as they try to ask for news.
      if (calledAt > heardAt) dispatchEvent(new Event(CLASS_NEWS));
    };
  }

  function look() {
    // The clock runs on while a tablet sleeps, so it finds its line stale as soon as it wakes.
    const silent = Date.now() - Math.max(heardAt, calledAt) > SILENCE_MS;
    if ((silent || socket?.readyState === WebSocket.CLOSED) && !document.hidden) connect();
  }

  /** Classmates wait for a pupil for as long as this arrives. */
  function sayInView() {
    if (isAtTables && socket?.readyState === WebSocket.OPEN && !document.hidden) socket.send("");
  }

  document.addEventListener("visibilitychange", look);
  document.addEventListener("visibilitychange", sayInView);
  setInterval(look, LOOK_MS);
  connect();
  return (...parts) => {
    if (socket?.readyState !== WebSocket.OPEN) throw new Error("The socket is not open.");
    for (const part of parts) socket.send(part);
  };
}
