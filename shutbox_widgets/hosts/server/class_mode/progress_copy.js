// Keeps the class's copy of a pupil's lesson records up to date, and writes it to a new device.

import { handedOn, personPrefix, takeDevice } from "../../../ui/records/people.js";
import { read, write } from "../../../ui/records/storage.js";

const EVERY_MS = 4000;
const LONGEST = 20_000;
const PROGRESS = /^shutbox-(lesson|question|practice):(?!.*:(by|damaged)$)/;

const { dataset } = document.body;
/** @type {[string, boolean]} */
const owner = JSON.parse(dataset.owner ?? "");

takeDevice(owner);
const prefix = personPrefix(owner);
for (const [key, text] of Object.entries(JSON.parse(dataset.returned ?? "{}"))) {
  if (PROGRESS.test(key)) write(prefix + key, text);
}
if (dataset.returned) history.replaceState(null, "", location.pathname);

// Only changes are sent, so that an old device which is switched on overwrites nothing.
const sent = stored();

/** @returns {Record<string, string>} */
function stored() {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    const keys = own.map((key) => key.slice(prefix.length)).filter((key) => PROGRESS.test(key));
    return Object.fromEntries(keys.map((key) => [key, read(prefix + key) ?? ""]));
  } catch {
    return {}; // The widgets say so when storage is blocked.
  }
}

async function send() {
  const news = Object.entries(stored()).filter(
    ([key, text]) => text !== sent[key] && text.length <= LONGEST,
  );
  if (!news.length || handedOn(owner)) return;
  const records = Object.fromEntries(news);
  const body = new FormData();
  body.set("_xsrf", dataset.xsrf ?? "");
  body.set("records", JSON.stringify(records));
  const request = fetch("/progress", { method: "POST", body, keepalive: true });
  if ((await request.catch(() => null))?.ok) Object.assign(sent, records);
}

setInterval(send, EVERY_MS);
addEventListener("pagehide", send);
