// The five tabs, and the panels under each. The address's hash names the panel.

import { segmented } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";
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
import { workTab } from "./work.js";

/** @typedef {import("../../../../ui/look/dom.js").Child} Child */

/** Each panel's tab, name and drawing. A tab opens at its first panel.
 * @type {Record<string, [string, string, (view: never, context: import("./parts.js").TabContext) => Child]>} */
export const PANELS = {
  join: [tr("Pupils"), tr("Join"), joinTab],
  pupils: [tr("Pupils"), tr("Names and cards"), pupilsTab],
  progress: [tr("Teach"), tr("Progress"), progressTab],
  answers: [tr("Teach"), tr("Answers"), answersTab],
  // The template draws this one.
  guides: [tr("Teach"), tr("Guides and keys"), () => null],
  rolls: [tr("Results"), tr("Rolls"), rollsTab],
  scores: [tr("Results"), tr("Scores"), scoresTab],
  league: [tr("Results"), tr("League"), leagueTab],
  challenge: [tr("Results"), tr("Challenge"), challengeTab],
  tables: [tr("Results"), tr("Tables"), tablesTab],
  work: [tr("Set work and marks"), tr("Set work"), workTab],
  markbook: [tr("Set work and marks"), tr("Markbook"), markbookTab],
  topics: [tr("Set work and marks"), tr("Topics"), topicsTab],
  manage: [tr("Classes"), tr("Classes"), manageTab],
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
    segmented(tr("Class views"), tabs, own[0].value, open),
    own.length > 1 && h(".sb-teacher-panels", { key: tab }, segmented(tab, own, panel, open)),
  ];
}
