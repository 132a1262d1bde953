import { workedChance } from "../../ui/explorer/chances.js";
import { dicePicker } from "../../ui/explorer/dice_picker.js";
import { outcomeGrid } from "../../ui/explorer/outcome_grid.js";
import { bag, folds, panels } from "../../ui/explorer/parts.js";
import { button, choiceList, segmentedField, tableRow } from "../../ui/look/controls.js";
import { h, wrapEach } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";
import { widget } from "../../ui/widget.js";
import { venn } from "./venn.js";

/** @typedef {WidgetContext<Py.EventsIntents & Py.DicePickerIntents>} Context */

/** @param {Py.EventsView} view @param {Context} context */
function draw(view, context) {
  const { send } = context;
  const { answer, find, given } = view;
  /** @param {string} shading */
  const shade = (shading) => send("shade", { shading });
  const editors = view.editors.map((each) => editor(each, context));
  return h(
    ".sb-explorer.sb-events",
    bag(view.bag),
    h(
      ".sb-events-names",
      view.names.map(({ which, letter, name }) =>
        h("p.sb-heading", { class: `sb-events-${which}` }, h("b", letter), " ", name),
      ),
    ),
    panels(
      view.venn && venn(view.venn, shade),
      view.grid && outcomeGrid(view.grid, (faces) => send("square", { faces })),
      view.table && twoWay(view.table, shade),
    ),
    h(".sb-events-answer.sb-well.sb-worked", workedChance(answer), h("p.sb-muted", view.assumes)),
    find &&
      given &&
      h(
        ".sb-events-questions.sb-centred",
        segmentedField(find, (value) => send("ask", { find: value, given: given.value })),
        segmentedField(given, (value) => send("ask", { find: find.value, given: value })),
      ),
    folds(view.folds, context),
    view.related.length > 0 && h(".sb-events-related.sb-card", wrapEach("p", view.related)),
    editors.length > 0 && h(".sb-events-editors.sb-split", editors),
    dicePicker(view.picker, context),
  );
}

export default widget(draw);

/** @param {Py.TwoWayView} view @param {(shading: string) => void} shade */
function twoWay({ header, rows }, shade) {
  /** @param {Py.RegionView} cell */
  const cell = ({ shading, label, count, lit, possible }) =>
    button(count, () => shade(shading), {
      class: possible ? null : "sb-events-out",
      "aria-label": label,
      "aria-pressed": lit,
    });
  const lines = rows.map(([name, cells]) => tableRow(name, cells.map(cell)));
  const columns = header.map((name) => h("th", { scope: "col" }, name));
  return h(
    "table.sb-two-way.sb-middle",
    { "aria-label": tr("Two-way table") },
    h("thead", h("tr", h("td"), columns)),
    h("tbody", lines),
  );
}

/** @param {Py.EventEditor} view @param {Context} context */
function editor({ which, kind, value, paint, clear }, { send }) {
  return h(
    ".sb-events-editor.sb-card.sb-row.sb-form-row",
    { class: `sb-events-${which}` },
    choiceList(kind, (kind) => send("event", { which, kind, value: value?.value })),
    value && choiceList(value, (value) => send("event", { which, kind: kind.value, value })),
    button(paint, () => send("brush", { which: clear ? null : which }), {
      "aria-pressed": Boolean(clear),
    }),
    clear && button(clear, () => send("event", { which, kind: "" })),
  );
}
