import { dicePicker } from "../../ui/explorer/dice_picker.js";
import { outcomeGrid } from "../../ui/explorer/outcome_grid.js";
import { bag, chance, folds, heading, panels } from "../../ui/explorer/parts.js";
import { button, segmentedField, select } from "../../ui/look/controls.js";
import { h, wrapEach } from "../../ui/look/dom.js";
import { widget } from "../../ui/widget.js";
import { venn } from "./venn.js";

/** @typedef {import("../../ui/widget.js").Context<Py.EventsIntents & Py.DicePickerIntents>} Context */

/** @param {Py.EventsView} view @param {Context} context */
function draw(view, context) {
  const { send } = context;
  const { answer, find, given } = view;
  /** @param {string} shading */
  const shade = (shading) => send("shade", { shading });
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
    h(
      ".sb-events-answer.sb-well",
      h(".sb-row", heading(answer.title), answer.forms.length > 0 && chance(answer.forms)),
      wrapEach("p", answer.working),
      h("p.sb-muted", view.assumes),
    ),
    find &&
      given &&
      h(
        ".sb-events-questions",
        segmentedField(find, (value) => send("ask", { find: value, given: given.value })),
        segmentedField(given, (value) => send("ask", { find: find.value, given: value })),
      ),
    folds(view.folds, context),
    view.related.length > 0 && h(".sb-events-related.sb-card", wrapEach("p", view.related)),
    view.editors.length > 0 &&
      h(
        ".sb-events-editors",
        view.editors.map((each) => editor(each, context)),
      ),
    dicePicker(view.picker, context),
  );
}

export default widget(draw);

/** @param {Py.TwoWayView} view @param {(shading: string) => void} shade */
function twoWay({ label, header, rows }, shade) {
  /** @param {Py.RegionView} cell */
  const cell = ({ shading, label, count, lit, possible }) =>
    h(
      "td",
      button(count, () => shade(shading), {
        class: possible ? null : "sb-events-out",
        "aria-label": label,
        "aria-pressed": lit,
      }),
    );
  const columns = header.map((name) => h("th", { scope: "col" }, name));
  return h(
    "table.sb-two-way",
    { "aria-label": label },
    h("thead", h("tr", h("td"), columns)),
    h(
      "tbody",
      rows.map(([name, cells]) => h("tr", h("th", { scope: "row" }, name), cells.map(cell))),
    ),
  );
}

/** @param {Py.EventEditor} view @param {Context} context */
function editor({ which, kind, value, paint, clear }, { send }) {
  return h(
    ".sb-events-editor.sb-card",
    { class: `sb-events-${which}` },
    select(kind.label, kind.options, kind.value, (kind) =>
      send("event", { which, kind, value: value?.value }),
    ),
    value &&
      select(value.label, value.options, value.value, (value) =>
        send("event", { which, kind: kind.value, value }),
      ),
    button(paint, () => send("brush", { which: clear ? null : which }), {
      "aria-pressed": Boolean(clear),
    }),
    clear && button(clear, () => send("event", { which, kind: "" })),
  );
}
