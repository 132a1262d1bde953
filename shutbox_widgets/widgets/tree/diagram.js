// The tree itself: a grid with a row for each path and a column for each stage.

import { fraction } from "../../ui/explorer/chances.js";
import { h } from "../../ui/look/dom.js";
import { typing } from "../../ui/look/fields.js";
import { tr } from "../../ui/look/text.js";

/** @typedef {WidgetContext<Py.TreeIntents>} Context */

/** @param {Py.TreeDiagram} view @param {Context} context */
export function diagram(view, context) {
  const { root, headings, branches, ends } = view;
  const stages = headings.length - 1;
  return h(
    ".sb-tree-diagram.sb-maths",
    {
      key: view.id,
      role: "group",
      "aria-label": tr("Tree diagram"),
      style: `--stages:${stages};--paths:${ends.length}`,
    },
    headings.map((text, at) => h("p.sb-tree-heading", { style: `grid-column:${at + 1}` }, text)),
    root && h("b.sb-tree-root", { style: `grid-area:2/1/span ${ends.length}` }, root),
    branches.map((each) => branch(each, view, context)),
    ends.map((each, row) => end(each, row, view, context)),
  );
}

/** @param {Py.TreeBranch} branch @param {Py.TreeDiagram} tree @param {Context} context */
function branch(branch, tree, context) {
  const { stage, row, rows, start, name, look, thickness, picked, travelled } = branch;
  const from = (100 * (start - row)) / rows;
  return h(
    ".sb-tree-branch",
    {
      "data-picked": picked,
      style: `grid-area:${row + 2}/${stage}/span ${rows};--from:${from}%;--thick:${thickness};--stage:${stage}`,
    },
    h(
      "svg.sb-tree-line",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      h("path", { d: `M0 ${from}C22 ${from} 14 50 40 50H95` }),
    ),
    travelled && h("i.sb-tree-ball", { key: tree.run }),
    h("span.sb-tree-name.sb-painted", { style: look }, name),
    figure(branch.figure, tree, context),
  );
}

/** @param {Py.TreeEnd} end @param {number} row @param {Py.TreeDiagram} tree @param {Context} context */
function end({ label, figure: written, picked, arrivals }, row, tree, context) {
  const open = written?.blank && written.blank.mark !== "right";
  const shown = written?.blank ? { top: written.blank.text, bottom: "", blank: null } : written;
  return h(
    ".sb-tree-end.sb-picks",
    { style: `grid-area:${row + 2}/${tree.headings.length}` },
    open
      ? figure(written, tree, context)
      : shown &&
          h(
            "button.sb-button",
            {
              type: "button",
              "aria-pressed": picked,
              "data-mark": written?.blank?.mark,
              onclick: () => context.send("pick", { row }),
            },
            h("span.sb-tree-path", label, " "),
            figure(shown, tree, context),
          ),
    arrivals &&
      h(
        ".sb-tree-arrivals",
        { style: `--share:${arrivals.share};--expected:${arrivals.expected ?? 0}` },
        h("small", arrivals.count),
        h("span", h("i"), arrivals.expected !== null && h("span.sb-tree-expected")),
      ),
  );
}

/** @param {Py.TreeFigure} figure @param {Py.TreeDiagram} tree @param {Context} context */
function figure({ top, bottom, blank }, tree, context) {
  if (blank) return field(blank, tree, context);
  return h("span.sb-tree-figure", bottom ? fraction(top, bottom) : top);
}

/** Text is a draft until the field is left. @param {Py.TreeBlank} blank @param {Py.TreeDiagram} tree @param {Context} context */
function field({ id, label, text, mark }, tree, { send, drafts }) {
  const name = `${tree.id}:${id}`;
  // In quotes, as 0.2 stored it.
  const quoted = drafts.get(name) || `"${text}"`;

  /** @param {{target: HTMLInputElement}} event */
  async function leave({ target: { value } }) {
    if (!drafts.get(name)) return;
    await send("write", { texts: { [id]: value } });
    if (drafts.get(name) === `"${value}"`) drafts.set(name, "");
  }
  return h(
    "span.sb-tree-blank",
    { "data-mark": mark },
    h("input.sb-input", {
      name: id,
      ...typing(quoted.slice(1, -1), (typed) => drafts.set(name, `"${typed}"`)),
      autocomplete: "off",
      autocapitalize: "off",
      "aria-label": label,
      "aria-invalid": mark === "wrong",

      onblur: leave,
    }),
  );
}
