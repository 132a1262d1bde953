// What several tabs share.

import { chart } from "../../../../ui/chart/chart.js";
import { button } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";
import { inClass } from "../address.js";
import { aliasName } from "./aliases.js";

/** @typedef {"join" | "rolls" | "answers" | "scores" | "league" | "challenge" | "tables"} Presentable */

/**
 * @typedef {object} TabContext what a tab can see and do
 * @property {Py.TeacherState} state
 * @property {Py.TeacherIntents & Py.GivingIntents & Py.ListingIntents & Py.SteeringIntents &
 *   Py.SettingIntents & Py.MarkingIntents & Py.CollectingIntents & Py.PairingIntents} act
 * @property {(action: string, name?: string, file?: File) => unknown} manage changes a whole class
 * @property {(problem: string) => void} refuse
 * @property {() => boolean} refused whether the last action was
 * @property {() => void} redraw
 * @property {string} choice what the tab shows
 * @property {(choice: string, panel?: string) => void} choose
 * @property {string} assets
 * @property {boolean} presenting whether this is the presenter view
 * @property {boolean} tidying whether the buttons that drop entries are on view
 */

/** @param {Py.ChartView} view @param {TabContext} context */
export function bigChart(view, { assets, state, choice }) {
  /** @param {string} ending */
  async function spreadsheet(ending) {
    const query = new URLSearchParams({ choice });
    const reply = await fetch(inClass(`/teacher/${state.tab}_chart.${ending}?${query}`), {
      redirect: "manual",
    });
    return reply.ok ? reply.arrayBuffer() : undefined;
  }
  const named = { ...view, file: `${state.name}-${view.file}` };
  return h(".sb-teacher-chart.sb-card", chart(named, { assets, spreadsheet }));
}

/** On view only while tidying. @param {string} what @param {number[]} entries @param {TabContext} context */
export function dropButton(what, entries, { act, tidying }) {
  const named = { "aria-label": tr("Drop {what}", { what }) };
  return tidying && button(tr("Drop"), () => act("drop", { entries }), named);
}

/** @param {Presentable} tab @param {string} choice @param {TabContext} context */
export function presentButton(tab, choice, { state, act }) {
  const pressed = state.presented[0] === tab && state.presented[1] === choice;
  return button(tr("Present"), () => act("present", { tab, choice }), { "aria-pressed": pressed });
}

/** @param {string} name the file's, without its ending @param {string} label */
export function exportLinks(name, label, choice = "") {
  const query = choice && `?${new URLSearchParams({ choice })}`;
  const links = Object.entries({ xlsx: "Excel", csv: "CSV" }).map(([ending, kind]) => {
    const link = { href: inClass(`/teacher/${name}.${ending}${query}`), download: true };
    return h("a.sb-button", { ...link, "aria-label": `${label}: ${kind}` }, kind);
  });
  return h(".sb-teacher-export.sb-row", h("span", label), links);
}

/**
 * A line for each pupil, whose `cells` are `td`s. What is `below` one takes the table's width.
 * @typedef {import("../../../../ui/look/dom.js").Child} Child
 * @param {string} label @param {Child[]} head
 * @param {{name: string, cells: Child, below?: Child}[]} lines
 */
export function marksTable(label, head, lines) {
  const headings = [tr("Name"), ...head].map((each) => h("th", { scope: "col" }, each));
  const rows = lines.map(({ name, cells, below }) => [
    h("tr", { key: name }, h("th", { scope: "row", translate: "no" }, name), cells),
    below && h("tr", { key: "below" }, h("td", { colspan: headings.length }, below)),
  ]);
  return h(
    ".sb-marks",
    { tabindex: 0, role: "region", "aria-label": label },
    h("table", h("thead", h("tr", headings)), h("tbody", rows)),
  );
}

/** A mark's cell, coloured at a half and at four fifths. @param {number} right @param {number} outOf */
export function shaded(right, outOf) {
  const shade = right >= 0.8 * outOf ? "true" : right >= outOf / 2 ? "some" : "false";
  return h("td", { "data-right": shade }, outOf ? `${right}/${outOf}` : "✓");
}

/** Asks first, and says which class it is about. @param {string} question @param {TabContext} context */
export function confirmed(question, { state }) {
  return confirm(`${state.name}\n\n${question}`);
}

/** @param {string} text */
export function nothingYet(text) {
  return h("p.sb-teacher-empty", text);
}

/** @param {string} title @param {string} note @param {Py.RankedPupil[]} rows @param {TabContext} context */
export function ranking(title, note, rows, context) {
  const lines = rows.map(({ place, alias, value, entries }) =>
    h(
      "li",
      { key: alias },
      h("b", { translate: "no" }, `${place}. ${aliasName(alias)}`),
      h("span", value),
      dropButton(aliasName(alias), entries, context),
    ),
  );
  return h(
    "section.sb-card",
    { "aria-label": title },
    h("h2", title),
    h("p.sb-muted", note),
    h("ol.sb-teacher-list.sb-lines", lines),
  );
}
