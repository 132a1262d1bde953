// Draws PaperTallies.view(): a grid that takes counts as fast as they are called out.

import { tableHead, tableRow } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { typing } from "../../ui/look/fields.js";
import { REPEATS } from "../../ui/look/taps.js";
import { tr, trAs } from "../../ui/look/text.js";

/** @typedef {WidgetContext<Py.PaperTalliesIntents, {table: number}>} Context */

const FEWEST_TABLES = 6;
const COUNT = /^\s*\d{0,4}\s*$/;

/** @param {Py.PaperTalliesView} view @param {Context} context */
export function paperTallies(view, { drafts, draft, local, change, root, send }) {
  const { columns, tables } = view;
  // There is always a row below the one being typed in, even before Python has heard.
  const wanted = Math.max(FEWEST_TABLES, tables.length + 1, (local.table ?? 0) + 1);
  const rows = Array.from({ length: Math.min(wanted, view.most_tables) }, (_, at) => at + 1);
  let anyWrong = false;

  /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
  function onkeydown(event) {
    const along = event.shiftKey ? -1 : 1;
    const down = columns.length;
    const moves = { Enter: along, " ": along, ArrowRight: 1, ArrowLeft: -1 };
    const by = { ...moves, ArrowDown: down, ArrowUp: -down }[event.key];
    if (!by) return;
    event.preventDefault();
    const cells = [...root.querySelectorAll("input")].filter((it) => it.closest(".sb-tallies"));
    cells[cells.indexOf(event.target) + by]?.focus();
  }

  /** @param {number} table @param {Py.TallyColumn} column @param {number} at */
  function cell(table, { result, label }, at) {
    // A draft is what Python has not taken.
    const name = `tally ${view.dice} ${table} ${result}`;
    const value = drafts.over(name, String(tables[table - 1]?.[at] || ""));
    anyWrong ||= !COUNT.test(value);
    /** @param {string} typed */
    async function take(typed) {
      const isCount = COUNT.test(typed);
      draft(name, `=${typed}`);
      await send("tally", { table, result, count: isCount ? Number(typed) : 0 });
      if (isCount && drafts.get(name) === `=${typed}`) drafts.set(name, "");
    }
    /** @param {{target: HTMLInputElement}} event */
    function onfocus({ target }) {
      target.select();
      if (table > (local.table ?? 0)) change({ table });
    }
    return h("input", {
      ...typing(value, take),
      inputmode: "numeric",
      enterkeyhint: "next",
      autocomplete: "off",
      placeholder: "0",
      "aria-label": tr("Table {table}, {result}", { table, result: label }),
      "aria-invalid": !COUNT.test(value),
      onfocus,
      onkeydown,
    });
  }

  const sum = (counts = [0]) => counts.reduce((a, b) => a + b, 0);
  const labels = [
    trAs("group of pupils", "Table"),
    ...columns.map(({ label }) => label),
    tr("All"),
  ];
  const body = rows.map((table) => {
    const cells = columns.map((column, at) => cell(table, column, at));
    return tableRow(table, [...cells, sum(tables[table - 1]) || ""]);
  });
  const totals = [...columns.map(({ total }) => total), sum(tables.flat())];
  return h(
    ".sb-tallies",
    REPEATS,
    h(
      "table.sb-maths",
      { "aria-label": tr("Paper tallies") },
      tableHead(labels),
      h("tbody", body),
      h("tfoot", tableRow(tr("All"), totals)),
    ),
    h("p.sb-muted", { role: "status" }, anyWrong ? view.wrong : tr("Type each count, then Enter.")),
  );
}
