import { chooser, folds, heading, listing, stepper } from "../../ui/explorer/parts.js";
import { button } from "../../ui/look/controls.js";
import { h } from "../../ui/look/dom.js";
import { REPEATS } from "../../ui/look/taps.js";
import { tr } from "../../ui/look/text.js";
import { widget } from "../../ui/widget.js";

/** @typedef {WidgetContext<Py.CountingIntents>} Context */

/** @param {Py.CountingView} view @param {Context} context */
function draw(view, context) {
  return h(
    ".sb-explorer.sb-counting",
    chooser(view.topics, "topic", context),
    h(
      ".sb-counting-columns.sb-split",
      h(
        ".sb-counting-count.sb-stack",
        heading(view.question),
        h(".sb-row", stepper(view.tiles, "tiles", context), stepper(view.open, "open", context)),
        view.choices.length > 0 && [
          choices(view.choices, context),
          view.groups.length > 0 &&
            h("p.sb-muted", tr("Tap the tiles, and find your board in the list.")),
        ],
        view.triangle.length > 0 && triangle(view, context),
        view.steps.map(step),
      ),
      view.groups.length > 0 &&
        h(
          ".sb-counting-list.sb-felt.sb-row.sb-spread",
          view.pages && pages(view.pages, context),
          view.groups.map((each) => group(each, view.size)),
        ),
    ),
    h("p.sb-footnote", view.assumes),
    folds(view.folds, context),
    listing(view.listing),
  );
}

export default widget(draw);

/** @param {Py.TileChoice[]} tiles @param {Context} context */
function choices(tiles, { send }) {
  return h(
    ".sb-counting-tiles.sb-small-rack.sb-maths.sb-centred",
    REPEATS,
    tiles.map(({ tile, label, open }) =>
      h(
        "button.sb-bare",
        { type: "button", "aria-label": label, onclick: () => send("tile", { tile }) },
        h("span.sb-counting-tile", { "data-open": open }, tile),
      ),
    ),
  );
}

/** @param {Py.CountingStep} step */
function step({ factors, sign, result, meaning }) {
  const sum = factors.length > 1 && `${factors.join(` ${sign} `)} = `;
  return h(
    ".sb-counting-step.sb-well",
    h("p.sb-maths", sum, h("b", result)),
    h("p.sb-muted", meaning),
  );
}

/** One stop for the Tab key; arrows move within it. @param {Py.CountingView} view @param {Context} context */
function triangle({ triangle, triangle_label }, { send }) {
  /** @param {Py.PascalCell} cell */
  const cell = ({ tiles, open, text, label, picked, parent }) =>
    button(text, () => send("cell", { tiles, open }), {
      enabled: tiles > 0,
      tabindex: picked ? 0 : -1,
      "aria-label": label,
      "aria-pressed": picked,
      "data-parent": parent,
    });
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const move = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[
      event.key
    ];
    const rows = [.../** @type {Element} */ (event.currentTarget).children].map((it) => [
      ...it.children,
    ]);
    const row = rows.findIndex((cells) => cells.includes(/** @type {Element} */ (event.target)));
    if (!move || row < 0) return;
    event.preventDefault();
    const cells = rows[row + move[0]] ?? [];
    const column = rows[row].indexOf(/** @type {Element} */ (event.target)) + move[1];
    /** @type {HTMLElement | undefined} */ (cells[Math.min(column, cells.length - 1)])?.focus();
  }
  return h(
    ".sb-pascal.sb-picks.sb-maths",
    { role: "group", "aria-label": triangle_label, style: `--rows:${triangle.length}`, onkeydown },
    triangle.map((row) => h("div", row.map(cell))),
  );
}

/** @param {Py.BoardPages} view @param {Context} context */
function pages({ page, last, label }, { send }) {
  return h(
    ".sb-counting-pages.sb-row",
    REPEATS,
    button("‹", () => send("page", { value: page - 1 }), {
      "aria-label": tr("Previous boards"),
      enabled: page > 0,
    }),
    h("span", label),
    button("›", () => send("page", { value: page + 1 }), {
      "aria-label": tr("More boards"),
      enabled: page < last,
    }),
  );
}

/** @param {Py.BoardGroup} group @param {number} size */
function group({ title, boards }, size) {
  const tiles = Array.from({ length: size }, (_, at) => at + 1);
  /** @param {Py.ListedBoard} board */
  const item = ({ open, label, picked, orders, more }) =>
    h(
      "li",
      { key: label },
      h(
        "span.sb-counting-board.sb-maths",
        { role: "img", "aria-label": label, "data-picked": picked },
        tiles.map((tile) => h("span.sb-counting-tile", { "data-open": open.includes(tile) }, tile)),
      ),
      orders.length > 0 &&
        h(
          "span.sb-counting-orders.sb-row.sb-maths",
          orders.map((order) => order.length > 0 && h("span", order.join(" "))),
          more && h("i", more),
        ),
    );
  return h(
    ".sb-counting-group",
    { style: `--tiles:${size}`, "data-orders": boards[0].orders.length > 0 },
    h("p", h("b", title)),
    h("ul.sb-centred", boards.map(item)),
  );
}
