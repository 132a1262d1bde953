// Tiles to put in order: drag one, tap it and then its new place, or use the arrow keys.

import { heading } from "../../ui/explorer/parts.js";
import { h } from "../../ui/look/dom.js";
import { tr } from "../../ui/look/text.js";

const DRAG_PIXELS = 6;

/** @typedef {{dragged: boolean}} Holding */

/** @param {Py.TileOrderView} view @param {WidgetContext<Py.StrategyLabIntents, Holding>} context */
export function tileOrder({ title, tiles, held }, { send, local, root }) {
  /** Moving an element within the page takes the focus from it.
   * @param {Promise<unknown>} moving @param {number} place */
  async function focusAfter(moving, place) {
    await moving;
    const moved = /** @type {HTMLElement | null} */ (root.querySelector(`[data-place="${place}"]`));
    moved?.focus({ preventScroll: true });
  }

  /** @param {number} tile @param {number} place */
  const move = (tile, place) => focusAfter(send("move", { tile, place }), place);

  /** @param {number} tile @param {PointerEvent} start */
  function grab(tile, start) {
    const element = /** @type {HTMLElement} */ (start.currentTarget);
    const drag = new AbortController();
    local.dragged = false;
    element.setPointerCapture(start.pointerId);
    /** @param {PointerEvent} event */
    function follow(event) {
      const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
      local.dragged ||= Math.hypot(x, y) > DRAG_PIXELS;
      if (local.dragged) element.style.cssText = `translate:${x}px ${y}px;z-index:1`;
    }
    /** @param {PointerEvent} event */
    function drop(event) {
      drag.abort();
      element.style.cssText = "";
      if (local.dragged && event.type === "pointerup") move(tile, nearestPlace(root, event));
      // The click that ends a drag follows at once, and is not a tap.
      setTimeout(() => {
        local.dragged = false;
      });
    }
    element.addEventListener("pointermove", follow, { signal: drag.signal });
    element.addEventListener("pointerup", drop, { signal: drag.signal });
    element.addEventListener("pointercancel", drop, { signal: drag.signal });
  }

  /** @param {Py.Option<number>} each @param {number} place */
  const piece = ({ value: tile, label }, place) =>
    h(
      "button.sb-small-tile",
      {
        key: tile,
        type: "button",
        "data-place": place,
        "aria-label": label,
        "aria-pressed": held === tile,
        onclick: () => local.dragged || focusAfter(send("tap", { tile }), place),
        onpointerdown: (/** @type {PointerEvent} */ event) => grab(tile, event),
        onkeydown: (/** @type {KeyboardEvent} */ event) => {
          const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
          if (step && tiles[place + step]) move(tile, place + step);
        },
      },
      tile,
    );
  return h(
    ".sb-order",
    heading(title),
    h(
      ".sb-order-tiles.sb-small-rack.sb-maths.sb-centred",
      { role: "group", "aria-label": title },
      tiles.map(piece),
    ),
    h(
      "p.sb-muted",
      tr("It shuts the earliest tile that it can. Drag a tile, or tap it and then its new place."),
    ),
  );
}

/** @param {Element} root @param {PointerEvent} event */
function nearestPlace(root, { clientX, clientY }) {
  const distances = [...root.querySelectorAll("[data-place]")].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  });
  return distances.indexOf(Math.min(...distances));
}
