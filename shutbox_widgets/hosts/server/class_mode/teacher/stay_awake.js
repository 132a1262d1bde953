// Keeps the projector's screen on. A browser offers this only on the laptop itself.

import { h, patch } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";

export function stayAwake() {
  const note = document.createElement("div");
  document.querySelector(".sb-teacher")?.before(note);
  /** @type {WakeLockSentinel | undefined} */
  let lock;

  const request = tr("Tap here once, to keep this screen from going to sleep.");
  /** @param {Event} [event] */
  async function ask(event) {
    if (document.hidden || (lock && !lock.released)) return;
    try {
      lock = await navigator.wakeLock?.request("screen");
      patch(note);
    } catch {
      // Safari refuses until one request has come from a tap or a key. Others may refuse always.
      const tapped = event instanceof UIEvent;
      patch(note, !tapped && h("p.sb-muted", { role: "status" }, request));
    }
  }

  ask();
  // The lock is lost whenever the page is hidden.
  for (const type of ["visibilitychange", "click", "keydown"]) document.addEventListener(type, ask);
}
