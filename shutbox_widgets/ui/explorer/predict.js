// Hide answers and Copy link, which every explorer has.

import { button } from "../look/controls.js";
import { copyable } from "../look/copy.js";
import { h } from "../look/dom.js";
import { linkedFields, linkWith, openLinks } from "../look/links.js";
import { tr } from "../look/text.js";

/** @typedef {{watching: boolean, opening: boolean, copied: {line: string, message: string}}} Local */
/** @typedef {WidgetContext<Py.ExplorerIntents, Local>} Context */

/** @param {Py.PredictView} view @param {Context} context */
export function predictRow({ toggle, hidden, link, back }, context) {
  const { send } = context;
  if (!toggle && !link) return null;
  return h(
    ".sb-predict.sb-row.sb-centred",
    { "data-opening": link && followLink(link, context), "data-setup": link?.setup },
    toggle &&
      button(toggle, () => send("hide_answers", { hide: !hidden }), {
        class: hidden ? "sb-primary" : "sb-quiet",
      }),
    link && copyable(address(link), tr("Copy link"), context, { brief: true }),
    back && button(back, () => send("put_by_work"), { key: "back", costly: true }),
  );
}

/** @param {Py.LinkView} link */
function address({ setup, place }) {
  return linkWith({ ...(place > 1 && { explorer: String(place) }), setup });
}

/** Says whether a link is on its way to Python. @param {Py.LinkView} link @param {Context} context */
function followLink({ place, longest }, context) {
  const { send, local, change } = context;
  /** @param {URLSearchParams} fields */
  const meant = (fields) => fields.has("setup") && Number(fields.get("explorer") ?? 1) === place;
  /** @param {URLSearchParams} fields */
  async function open(fields) {
    local.opening = true;
    await send("open_link", { setup: String(fields.get("setup")).slice(0, longest + 1) });
    change({ opening: false });
  }
  openLinks(meant, open, context);
  return local.opening || meant(linkedFields());
}
