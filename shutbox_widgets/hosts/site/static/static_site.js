// Every page of the static site starts here.

import { read, write } from "../../../ui/records/storage.js";
import { fail, find } from "../../sessions/cells.js";
import { runInKernel } from "./kernel.js";
import { anchorHead, become, copyOf, followLinks, pageAt } from "./navigation.js";
import { keepForOffline, sayIfOffline } from "./offline.js";
import { progressFile } from "./progress_file.js";
import { Python } from "./python.js";
import { runSession } from "./session.js";
import { site } from "./setup.js";

const LANGUAGE = "shutbox-language";
// This long after Python is first ready, the network is free for what comes later.
const SETTLED_MS = 3000;

let leaving = new AbortController();
/** @type {Python | undefined} */
let python;
let hasKernel = false;
let settled = false;

// An old browser keeps the message that the page has given it.
if (!document.documentElement.classList.contains("sb-too-old")) {
  anchorHead();
  followLinks(go);
  arrive(leaving.signal).catch(giveUp);
}

/** The first page is as the server sent it, unless it is a notebook or in another language. @param {AbortSignal} signal */
async function arrive(signal) {
  const [name, language] = [pageAt(location), chosenLanguage()];
  const usual = document.documentElement.lang;
  const isNotebook = Boolean(document.body.dataset.voila);
  if (name && (isNotebook || language !== usual)) {
    document.body.classList.toggle("sb-other-language", language !== usual);
    const copy = await copyOf(name, language);
    const shown = copy && become(copy, signal);
    await Promise.resolve(shown).finally(() => document.body.classList.remove("sb-other-language"));
    if (!isNotebook) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }
  if (!signal.aborted) await begin(signal);
}

/** @param {() => void} arrived */
async function go(arrived) {
  // Widgets note their place, as when a page is really left.
  dispatchEvent(new Event("pagehide"));
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const name = pageAt(location);
  // JupyterLite cannot be taken off a page, and a build that has been replaced has no copies.
  const reusable = name && !hasKernel && !python?.failed;
  const copy = reusable && (await copyOf(name, document.documentElement.lang));
  if (signal.aborted) return;
  try {
    if (!copy) return location.reload();
    await become(copy, signal);
  } catch {
    return location.reload();
  }
  if (signal.aborted) return;
  arrived();
  if (settled) keepForOffline().catch(console.warn);
  await begin(signal).catch(giveUp);
}

/** Bring the page that is on show to life. @param {AbortSignal} signal */
async function begin(signal) {
  const cells = document.querySelector("#sb-notebook")?.textContent;
  /** @type {Py.StaticNotebook | null} */
  const notebook = cells ? JSON.parse(cells) : null;
  if (document.body.dataset.voila && !notebook) return fail();
  if (notebook) pointLinks(notebook.folder);
  if (notebook?.kernel) {
    hasKernel = true;
    await runInKernel(notebook);
    return settle();
  }
  if (document.querySelector(".sb-device")) {
    progressFile(find(".sb-progress-file"));
    sayIfOffline();
  }
  // A teacher's pages are for reading. Any other is likely to lead to a game.
  if (!/^(teachers|manual)\//.test(pageAt(location) ?? "")) {
    python ??= new Python(document.documentElement.lang, overhear);
  }
  if (notebook && python) runSession(notebook, python, signal);
}

/** One address shows every notebook. @param {string} folder */
function pointLinks(folder) {
  const { content } = /** @type {HTMLTemplateElement} */ (find("#sb-cells"));
  for (const link of content.querySelectorAll('a[href$=".ipynb"]:not([href*="//"])')) {
    const target = new URL(link.getAttribute("href") ?? "", `${location.origin}/${folder}/`);
    link.setAttribute("href", `?path=${target.pathname.slice(1)}`);
  }
}

/** @param {import("./python.js").News} news */
function overhear({ update, rested }) {
  // For the benchmark: numpy has come, and there is nothing left to get ready.
  if (rested && settled) document.documentElement.toggleAttribute("data-rested", true);
  const { classList } = document.body;
  if (!(rested || update) || classList.contains("sb-has-python")) return;
  classList.add("sb-has-python");
  setTimeout(settle, SETTLED_MS);
}

/** The first screen has all that it needs, so fetch the rest. */
function settle() {
  settled = true;
  python?.fetchAhead();
  keepForOffline().catch(console.warn);
}

/** The switch asks with ?language=TAG, and the device remembers. */
function chosenLanguage() {
  const url = new URL(location.href);
  const asked = url.searchParams.get("language");
  if (asked !== null) {
    if (Object.hasOwn(site.languages, asked)) write(LANGUAGE, asked);
    url.search = url.search.replace(/[?&]language=[^&]*/, "").replace(/^&/, "?");
    history.replaceState(history.state, "", url);
  }
  const known = [asked, read(LANGUAGE)].find((tag) => tag && Object.hasOwn(site.languages, tag));
  return known ?? document.documentElement.lang;
}

/** @param {unknown} error */
function giveUp(error) {
  console.error(error);
  if (document.body.dataset.voila) fail();
}
