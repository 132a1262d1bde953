import { chart } from "../../ui/chart/chart.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { chooser, heading, panels, rack, stepper, toolbar } from "../../ui/explorer/parts.js";
import { box } from "../../ui/play_area/box.js";
import { widget } from "../../ui/widget.js";
import { bond, rods } from "./bonds.js";

/** @typedef {import("../../ui/widget.js").Context} Context */

const MOST_STARS = 24;

export default widget((view, context) => {
  const { tiles, finder } = view;
  /** @param {number} tile */
  const tap = (tile) => context.send("tile", { tile });
  const onpick = view.total && ((/** @type {number} */ value) => context.send("total", { value }));
  return h(
    ".sb-explorer.sb-ways",
    { class: !view.chart && "sb-ways-alone" },
    toolbar(stepper(view.total, "total", context), chooser(view.modes, "mode", context)),
    finder ? finderPanel(finder, tap, context) : tiles && rack(tiles, context),
    panels(
      view.ways && waysPanel(view.ways),
      view.chart && h(".sb-ways-chart", null, chart(view.chart, context, { onpick })),
    ),
  );
});

/** @param {any} finder @param {(tile: number) => void} tap @param {Context} context */
function finderPanel(finder, tap, { send }) {
  const { title, words, progress, feedback, done } = finder;
  const stars = Array.from({ length: progress.of }, (_, at) => (at < progress.found ? "★" : "☆"));
  return h(
    ".sb-finder.sb-stack",
    { class: done && "sb-finder-done" },
    h("p.sb-finder-title", null, title),
    box(finder.tiles, tap, { pips: true, label: title }),
    !done && rods(finder.total, finder.pick),
    !done &&
      h(
        ".sb-finder-actions",
        null,
        h("p.sb-heading", null, finder.sum),
        button(words.clue, () => send("clue"), { class: "sb-quiet" }),
        button(words.check, () => send("check"), {
          class: "sb-primary",
          enabled: finder.pick.length > 0,
        }),
      ),
    h(
      ".sb-finder-progress.sb-well",
      { "data-tone": done ? "good" : feedback.tone },
      h("p", null, feedback.text, " ", h("b", null, progress.text)),
      progress.of <= MOST_STARS &&
        h(
          "span.sb-finder-stars",
          { "aria-hidden": true },
          stars.map((star, at) => h("span", { key: star + at }, star)),
        ),
      done && progress.of > 0 && button(words.again, () => send("again")),
    ),
  );
}

/** @param {{title: string, assumes: string, total: number, groups: any[]}} ways */
function waysPanel({ title, assumes, total, groups }) {
  /** @param {{tiles: number[], label: string, latest: boolean}} way */
  const row = ({ tiles, label, latest }) =>
    h(
      "li.sb-way",
      { key: label, class: latest && "sb-way-latest" },
      // A Thai move need not add up to the roll, and a bond would say that it did.
      tiles.reduce((sum, tile) => sum + tile) === total && bond(total, tiles),
      h("div", null, h("p", null, label), rods(total, tiles)),
    );
  return h(
    ".sb-ways-list",
    null,
    heading(title),
    h("p.sb-muted", null, assumes),
    groups.map((group) =>
      h(
        ".sb-ways-group",
        { key: group.title },
        h("p", null, h("b", null, group.title), " ", h("span.sb-muted", null, group.count)),
        h("ul.sb-plain-list", null, group.ways.map(row)),
      ),
    ),
  );
}
