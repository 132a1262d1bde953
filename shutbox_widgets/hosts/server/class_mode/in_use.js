// Tells the server while a pupil is using this device. After a break, hides their work and asks.

import { read, write } from "../../../ui/records/storage.js";
import { inClass } from "./address.js";

const LOOK_MS = 1000;
const TELL_MS = 60_000;

export function watchForBreaks() {
  const found = document.querySelector("dialog.sb-break");
  if (!(found instanceof HTMLDialogElement)) return;
  const cover = found;
  const breakMs = Number(cover.dataset.seconds) * 1000;
  // Shared with the device's other tabs.
  const key = `shutbox-touched${inClass()}`;
  let [touched, told, asking] = [0, 0, false];

  /** @param {string} path */
  const post = (path) =>
    fetch(inClass(path), {
      method: "POST",
      headers: { "X-XSRFToken": document.body.dataset.xsrf ?? "" },
      redirect: "manual",
      keepalive: true,
    }).catch(() => null);

  function note() {
    touched = Date.now();
    write(key, String(touched));
  }

  async function look() {
    if (document.hidden || asking) return;
    if (!cover.open && Date.now() - Math.max(touched, Number(read(key))) < breakMs) return;
    if (!cover.open) cover.showModal();
    asking = true;
    // The server then asks who this is, and leads back here. It may be off for now.
    if (await post(`/switch-pupil?owner=${cover.dataset.owner}`)) location.reload();
    else asking = false;
  }

  function touch() {
    look();
    if (cover.open) return;
    note();
    if (touched - told < TELL_MS) return;
    told = touched;
    post("/class/in-use");
  }

  note();
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, touch, true);
  document.addEventListener("visibilitychange", look);
  setInterval(look, LOOK_MS);
  // Back must not bring up the last pupil's page from the browser's memory.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
