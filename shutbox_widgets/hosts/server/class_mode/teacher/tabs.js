// The five tabs, and the panels under each. The address's hash names the panel.

import { segmented } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { answersTab } from "./answers.js";
import { joinTab } from "./join.js";
import { leagueTab } from "./league.js";
import { manageTab } from "./manage.js";
import { markbookTab } from "./markbook.js";
import { tablesTab } from "./pairing.js";
import { progressTab } from "./progress.js";
import { pupilsTab } from "./pupils.js";
import { rollsTab } from "./rolls.js";
import { challengeTab, scoresTab } from "./scores.js";
import { topicsTab } from "./topics.js";
import { words } from "./words.js";
import { workTab } from "./work.js";

/** @typedef {import("../../../../ui/look/dom.js").Child} Child */

/** Each panel's tab, name and drawing. A tab opens at its first panel.
 * @type {Record<string, [string, string, (view: never, context: import("./parts.js").TabContext) => Child]>} */
export const PANELS = {
  join: [words.pupils, words.join, joinTab],
  pupils: [words.pupils, words.namesAndCards, pupilsTab],
  progress: [words.teach, words.progress, progressTab],
  answers: [words.teach, words.answers, answersTab],
  // The template draws this one.
  guides: [words.teach, words.guides, () => null],
  rolls: [words.results, words.rolls, rollsTab],
  scores: [words.results, words.scores, scoresTab],
  league: [words.results, words.league, leagueTab],
  challenge: [words.results, words.challenge, challengeTab],
  tables: [words.results, words.tables, tablesTab],
  work: [words.setWork, words.work, workTab],
  markbook: [words.setWork, words.markbook, markbookTab],
  topics: [words.setWork, words.topics, topicsTab],
  manage: [words.classes, words.classes, manageTab],
};

/** @param {string} panel the one on view */
export function tabBar(panel) {
  const all = Object.entries(PANELS).map(([value, [tab, label]]) => ({ value, tab, label }));
  const firsts = all.filter(({ tab }, at) => tab !== all[at - 1]?.tab);
  const tabs = firsts.map(({ value, tab }) => ({ value, label: tab }));
  const [tab] = PANELS[panel];
  const own = all.filter((each) => each.tab === tab);
  /** @param {string} chosen */
  function open(chosen) {
    location.hash = chosen;
  }
  return [
    segmented(words.views, tabs, own[0].value, open),
    own.length > 1 && h(".sb-teacher-panels", { key: tab }, segmented(tab, own, panel, open)),
  ];
}
