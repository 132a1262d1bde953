// Release 0.2 kept a pupil's records in the browser. They go to the class's file, once.

import { oncePerPage } from "../once.js";
import { personPrefix, takeDevice } from "./people.js";
import { keys, read, write } from "./storage.js";

const HANDED_IN = "shutbox-handed-in";
const NOT_A_RECORD = /^shutbox-(unsent|draft):|:by$|:damaged$/;

/** On a pupil's page, take this device for them. Resolves when their old records have been sent. */
export function welcomePupil() {
  return oncePerPage("welcome", async () => {
    const { owner: named, xsrf = "", oldRecords } = document.body.dataset;
    if (!named) return;
    const owner = JSON.parse(named);
    takeDevice(owner);
    const prefix = personPrefix(owner);
    const held = read(prefix + HANDED_IN)
      ? []
      : [...heldIn("tab", prefix), ...heldIn("page", prefix)];
    if (!held.length) return;
    const answer = await fetch(`${oldRecords}?owner=${owner[0]}`, {
      method: "POST",
      headers: { "X-XSRFToken": xsrf },
      body: JSON.stringify(Object.fromEntries(held)),
    }).catch(() => null);
    if (answer?.status === 204) write(prefix + HANDED_IN, "yes");
  });
}

/** @param {Py.KeptRecord["scope"]} scope @param {string} prefix */
function heldIn(scope, prefix) {
  return keys(scope)
    .filter((key) => key.startsWith(`${prefix}shutbox-`))
    .map((key) => [key.slice(prefix.length), read(key, scope) ?? ""])
    .filter(([key, text]) => text.startsWith("{") && !NOT_A_RECORD.test(key));
}
