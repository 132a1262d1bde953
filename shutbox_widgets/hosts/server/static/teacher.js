// The teacher's page. It has no kernel: it asks the server for one tab's view, twice a second.

import { button, segmented } from "../../../ui/controls.js";
import { h, patch } from "../../../ui/dom.js";
import { answersTab } from "./teacher/answers.js";
import { joinTab, spaced } from "./teacher/join.js";
import { manageTab } from "./teacher/manage.js";
import { rollsTab } from "./teacher/rolls.js";
import { challengeTab, scoresTab } from "./teacher/scores.js";
import { words } from "./teacher/words.js";

/**
 * @typedef {object} Desk what a tab can see and do
 * @property {any} state
 * @property {(name: string, args?: Record<string, any>) => Promise<void>} act
 * @property {(choice: string) => void} choose picks what the tab shows
 * @property {string} assets
 * @property {boolean} tidying whether the buttons that drop entries are on view
 */

const POLL_MS = 500;
/** @type {Record<string, [string, (view: any, desk: Desk) => any]>} */
const TABS = {
  join: [words.join, joinTab],
  rolls: [words.rolls, rollsTab],
  answers: [words.answers, answersTab],
  scores: [words.scores, scoresTab],
  challenge: [words.challenge, challengeTab],
  manage: [words.manage, manageTab],
};

const root = /** @type {HTMLElement} */ (document.querySelector(".sb-teacher"));
const papers = /** @type {HTMLElement} */ (document.querySelector(".sb-teacher-papers"));
/** @type {Record<string, string>} */
const choices = {};
/** @type {Desk} */
const desk = { state: null, act, choose, assets: root.dataset.assets ?? "", tidying: false };
let offline = false;
let refusal = "";
let asked = 0;

function currentTab() {
  const name = location.hash.slice(1);
  return Object.hasOwn(TABS, name) ? name : "join";
}

async function refresh() {
  const [tab, turn] = [currentTab(), ++asked];
  const query = new URLSearchParams({ tab, choice: choices[tab] ?? "", stamp: desk.state?.stamp });
  try {
    const response = await fetch(`/teacher/state?${query}`);
    const state = response.status === 204 ? desk.state : await response.json();
    if (turn !== asked || (state === desk.state && !offline)) return;
    desk.state = state;
    offline = false;
  } catch {
    offline = true;
  }
  draw();
}

/** @type {Desk["act"]} */
async function act(name, args = {}) {
  const headers = { "X-XSRFToken": root.dataset.xsrf ?? "" };
  try {
    const body = JSON.stringify(args);
    const response = await fetch(`/teacher/do/${name}`, { method: "POST", headers, body });
    refusal = response.ok ? "" : (await response.json()).error;
  } catch {
    refusal = words.failed;
  }
  await refresh();
  draw();
}

/** @type {Desk["choose"]} */
function choose(choice) {
  choices[currentTab()] = choice;
  refresh();
}

function draw() {
  const { state } = desk;
  if (!state) return;
  const options = Object.entries(TABS).map(([value, [label]]) => ({ value, label }));
  const problems = [offline && words.offline, state.lowDisk && words.lowDisk, refusal];
  papers.hidden = state.tab !== "manage";
  patch(
    root,
    h(
      ".sb-teacher-bar",
      null,
      segmented(words.views, options, state.tab, (tab) => {
        location.hash = tab;
      }),
      state.tab !== "join" &&
        h("p", null, h("b", null, state.address), words.code, h("b", null, spaced(state.code))),
    ),
    problems.map((text) => text && h("p.sb-notice", { key: text, role: "alert" }, text)),
    h("div", { key: state.tab }, TABS[state.tab][1](state.view, desk)),
    !["join", "manage"].includes(state.tab) && tidyButtons(state),
  );
}

/** @param {any} state */
function tidyButtons(state) {
  function toggle() {
    desk.tidying = !desk.tidying;
    draw();
  }
  return h(
    ".sb-teacher-tidy.sb-row",
    null,
    button(words.tidy, toggle, { class: "sb-quiet", "aria-expanded": desk.tidying }),
    state.dropped && button(words.undo, () => act("undo_drop"), { class: "sb-quiet" }),
  );
}

async function poll() {
  await refresh();
  setTimeout(poll, POLL_MS);
}

window.addEventListener("hashchange", refresh);
poll();
