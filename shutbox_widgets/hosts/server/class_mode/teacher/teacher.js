// The teacher's page. It has no kernel: it asks the server for one panel's view, twice a second.

import { button } from "../../../../ui/look/controls.js";
import { h, patch } from "../../../../ui/look/dom.js";
import { guardTaps } from "../../../../ui/look/taps.js";
import { tr } from "../../../../ui/look/text.js";
import { inClass } from "../address.js";
import { spaced } from "./join.js";
import { presentButton } from "./parts.js";
import { stayAwake } from "./stay_awake.js";
import { pauseButton, steeringBar } from "./steering.js";
import { PANELS, tabBar } from "./tabs.js";

/** @typedef {import("./parts.js").TabContext} TabContext */
/** @typedef {import("../../../../ui/look/dom.js").Child} Child */

const POLL_MS = 500;
const FAILED = tr("That did not work. Reload this page and try again.");
/** A question is presented from its own card. @type {import("./parts.js").Presentable[]} */
const PRESENTED = ["join", "rolls", "scores", "league", "challenge", "tables"];
const TIDIED = ["rolls", "answers", "scores", "challenge"];

const root = /** @type {HTMLElement} */ (document.querySelector(".sb-teacher"));
const papers = document.querySelector(".sb-teacher-papers");
const foot = /** @type {HTMLElement | null} */ (document.querySelector(".sb-teacher-foot"));
const headers = { "X-XSRFToken": root.dataset.xsrf ?? "" };
const signedOut = root.hasAttribute("data-hub")
  ? tr("This page is no longer signed in. Reload it, and log in again.")
  : tr("This page is no longer signed in. Open the desktop icon again, or the Teacher link.");
const { title } = document;
const presenting = root.classList.contains("sb-presenter");
/** @type {Record<string, string>} */
const choices = {};
/** @type {Py.TeacherState | undefined} */
let state;
// Why the state cannot be had, and why the teacher's last request was refused.
let [cutOff, refusal] = ["", ""];
// While a whole class is changing, it is not asked about.
let managing = false;
let tidying = false;
let asked = 0;

function currentTab() {
  if (presenting) return "presenter";
  const name = location.hash.slice(1);
  return Object.hasOwn(PANELS, name) ? name : "join";
}

async function refresh() {
  const [tab, turn, was] = [currentTab(), ++asked, cutOff];
  const query = new URLSearchParams({ tab, choice: choices[tab] ?? "", stamp: state?.stamp ?? "" });
  try {
    const response = await fetch(inClass(`/teacher/state?${query}`), { redirect: "manual" });
    // The presenter view has no switch of its own, and follows the teacher's.
    const language = response.headers.get("Content-Language");
    if (language && language !== document.documentElement.lang) return location.reload();
    const news = response.status === 200 ? await response.json() : undefined;
    if (turn !== asked) return;
    // The class has been deleted, as the page that takes this one's place will say. A proxy that
    // is restarting answers 404 too, but in no language.
    if (response.status === 404 && language && !managing) return location.reload();
    cutOff = response.ok ? "" : response.status < 500 ? signedOut : FAILED;
    if (!news && cutOff === was) return;
    // A refusal stands only as long as the trouble behind it.
    if ((was && !cutOff) || (state?.trouble && news && !news.trouble)) refusal = "";
    state = news ?? state;
  } catch {
    cutOff = tr("The class is not running. Start it again, and it will carry on.");
  }
  draw();
}

/** @param {string} name @param {object} [args] @returns {Promise<undefined>} */
async function act(name, args = {}) {
  try {
    const body = JSON.stringify(args);
    const response = await fetch(inClass(`/teacher/do/${name}`), { method: "POST", headers, body });
    refusal = response.ok ? "" : (await response.json()).error;
  } catch {
    refusal = FAILED;
  }
  await refresh();
  draw();
}

/** @param {string} choice */
function choose(choice, panel = currentTab()) {
  choices[panel] = choice;
  if (panel === currentTab()) refresh();
  else location.hash = panel;
}

/** @param {string} action @param {string} [name] @param {File} [body] */
async function manage(action, name = "", body = undefined) {
  if (managing) return;
  managing = true;
  refuse("");
  const address = inClass(`/teacher/classes/${action}?${new URLSearchParams({ name })}`);
  const { home, error } = await fetch(address, { method: "POST", headers, body })
    .then((response) => response.json())
    .catch(() => ({ error: FAILED }));
  if (home && home !== inClass()) return location.assign(`${home}teacher`);
  managing = false;
  refuse(error ?? "");
}

/** @param {string} problem */
function refuse(problem) {
  refusal = problem;
  draw();
}

function forget() {
  refuse("");
}

function draw() {
  if (!state) return patch(root, notice("cutOff", cutOff));
  const { tab, view, trouble } = state;
  const choice = presenting ? state.presented[1] : (choices[tab] ?? "");
  const assets = root.dataset.assets ?? "";
  const actions = { act, manage, refuse, refused: () => Boolean(refusal), choose, redraw: draw };
  const context = { ...actions, state, choice, assets, presenting, tidying };
  document.title = `${state.name} · ${title}`;
  papers?.toggleAttribute("hidden", tab !== "guides");
  patch(
    root,
    !presenting && steeringBar(context),
    presenting
      ? [
          h("p.sb-teacher-name", { translate: "no" }, state.name),
          wayIn(state),
          notice("cutOff", cutOff),
        ]
      : h(".sb-teacher-tabs.sb-column", tabBar(tab), notices(state)),
    (view !== null || !trouble) &&
      h("div", { key: tab }, PANELS[tab][2](/** @type {never} */ (view), context)),
  );
  if (!foot) return;
  foot.classList.toggle("sb-teacher-paused", state.steering.paused);
  patch(foot, pauseButton(context), wayIn(state), footButtons(context));
}

/** For latecomers. The Join panel has it in large type. @param {Py.TeacherState} state */
function wayIn({ tab, address, code }) {
  return (
    tab !== "join" &&
    h(
      "p.sb-teacher-way-in.sb-row",
      { key: "wayIn" },
      h("b", { translate: "no" }, address),
      h("span", tr("code")),
      h("b", { translate: "no" }, spaced(code)),
    )
  );
}

/** @param {Py.TeacherState} state */
function notices({ trouble, rescuable, rescued, notice: news, lowDisk }) {
  if (cutOff) return notice("cutOff", cutOff);
  const nearlyFull = tr("This computer's disk is nearly full. Free some space to keep saving.");
  return [
    notice(
      "trouble",
      trouble,
      rescuable && button(tr("Save what can be read"), () => act("rescue")),
    ),
    notice(
      "rescued",
      `${rescued} ${news}`.trim(),
      button(tr("Dismiss"), () => act("dismiss")),
    ),
    notice("disk", lowDisk ? nearlyFull : ""),
    notice("outcome", refusal, button(tr("Dismiss"), forget)),
    notice("managing", managing ? tr("One moment…") : ""),
  ];
}

/** @param {string} key @param {string} text @param {Child} [action] */
function notice(key, text, action) {
  return text && h(".sb-notice", { key, role: "alert" }, h("span", text), action);
}

/** @param {TabContext} context */
function footButtons(context) {
  const { tab, dropped } = context.state;
  const presentable = PRESENTED.find((each) => each === tab);
  const undo = () => act("undo_drop", { batch: dropped });
  function toggle() {
    tidying = !tidying;
    draw();
  }
  return h(
    ".sb-teacher-tidy.sb-row",
    { key: "tidy" },
    TIDIED.includes(tab) && [
      button(tr("Drop an entry"), toggle, { class: "sb-quiet", "aria-expanded": tidying }),
      dropped > 0 && button(tr("Undo the last drop"), undo, { class: "sb-quiet" }),
    ],
    presentable && presentButton(presentable, context.choice, context),
  );
}

async function poll() {
  if (!managing) await refresh();
  setTimeout(poll, POLL_MS);
}

if (presenting) stayAwake();
guardTaps();
addEventListener("hashchange", () => {
  // On a phone the controls above the tabs fill the screen, and would hide the panel.
  const tabs = root.querySelector(".sb-teacher-tabs");
  if (tabs && getComputedStyle(tabs).position !== "sticky") tabs.scrollIntoView();
  else scrollTo(0, 0);
  forget();
  refresh();
});
// Going back may bring this page out of the browser's memory, as it was when it left.
addEventListener("pageshow", () => {
  managing = false;
});
poll();
