import { chart } from "../../ui/chart/chart.js";
import {
  chooser,
  folds,
  heading,
  listing,
  panels,
  rack,
  stepper,
  toolbar,
} from "../../ui/explorer/parts.js";
import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { tr, trAs } from "../../ui/look/text.js";
import { box } from "../../ui/play_area/box.js";
import { widget } from "../../ui/widget.js";
import { bond, rods } from "./bonds.js";

/** @typedef {WidgetContext<Py.CombinationsIntents>} Context */

const MOST_STARS = 24;

export default widget(draw);

/** @param {Py.CombinationsView} view @param {Context} context */
function draw(view, context) {
  const onpick = view.total && ((/** @type {number} */ value) => context.send("total", { value }));
  const tiles = view.tiles && rack(view.tiles, context);
  const folding = view.folds.folds.length > 0;
  const beside = [folding && tiles, view.chart && chart(view.chart, context, { onpick })];
  return h(
    ".sb-explorer.sb-ways",
    { class: !beside.some(Boolean) && "sb-ways-alone" },
    toolbar(stepper(view.total, "total", context), chooser(view.modes, "mode", context)),
    view.finder && finderPanel(view.finder, context),
    !folding && tiles,
    panels(
      view.ways && waysPanel(view.ways),
      beside.some(Boolean) && h(".sb-ways-chart.sb-stack", beside),
    ),
    folds(view.folds, context),
    listing(view.listing),
  );
}

/** @param {Py.FinderView} finder @param {Context} context */
function finderPanel(finder, { send }) {
  const { title, done } = finder;
  const stars = Array.from({ length: Math.min(finder.stars, MOST_STARS) }, (_, at) =>
    at < finder.found ? "★" : "☆",
  );
  return h(
    ".sb-finder.sb-stack.sb-middle",
    { class: done && "sb-finder-done" },
    h("p.sb-finder-title.sb-heading", title),
    box(finder.tiles, (tile) => send("tile", { tile }), { pips: true, label: title }),
    !done && rods(finder.total, finder.pick),
    !done &&
      h(
        ".sb-finder-actions.sb-row",
        h("p.sb-heading", finder.sum),
        button(tr("Clue"), () => send("clue"), { class: "sb-quiet" }),
        button(trAs("verb", "Check"), () => send("check"), {
          class: "sb-primary sb-big",
          enabled: finder.pick.length > 0,
        }),
      ),
    h(
      ".sb-finder-progress.sb-well.sb-row",
      { class: finder.tone && `sb-${finder.tone}` },
      h("p", finder.feedback, " ", h("b", finder.progress)),
      finder.stars <= MOST_STARS &&
        h(
          "span.sb-finder-stars",
          { "aria-hidden": true },
          stars.map((star, at) => h("span", { key: star + at }, star)),
        ),
      done && finder.stars > 0 && button(tr("Start again"), () => send("again"), { costly: true }),
    ),
  );
}

/** @param {Py.WaysView} ways */
function waysPanel({ title, assumes, total, groups }) {
  /** @param {Py.WayView} way */
  const row = ({ tiles, label, latest }) =>
    h(
      "li.sb-way.sb-row",
      { key: label, class: latest && "sb-note" },
      // A Thai move need not add up to the roll, and a bond would say that it did.
      tiles.reduce((sum, tile) => sum + tile) === total && bond(total, tiles),
      h("div", h("p", label), rods(total, tiles)),
    );
  return h(
    ".sb-ways-list",
    heading(title),
    h("p.sb-muted", assumes),
    groups.map((group) =>
      h(
        ".sb-ways-group",
        { key: group.title },
        h("p", h("b", group.title), " ", h("span.sb-muted", group.count)),
        h("ul.sb-plain-list", group.ways.map(row)),
        group.rest && h("p.sb-muted", group.rest),
      ),
    ),
  );
}
