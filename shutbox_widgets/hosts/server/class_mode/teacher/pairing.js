import { button, checkbox } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { tr } from "../../../../ui/look/text.js";
import { confirmed, nothingYet } from "./parts.js";

/** @param {Py.TablesTab} view @param {import("./parts.js").TabContext} context */
export function tablesTab({ on, round, progress, rules, absent, pairs, others }, context) {
  const { act } = context;
  const pair = () =>
    (pairs.every(({ over, players }) => over || players.every((each) => each.absent)) ||
      confirmed(tr("Some pairs are still playing. Begin another round?"), context)) &&
    act("pair", { after: round });
  /** @param {Py.TableCard[]} tables */
  const cards = (tables) =>
    tables.length > 0 &&
    h(
      "ul.sb-pairs.sb-grid",
      { "data-many": pairs.length + others.length > 16 },
      tables.map((table) => card(table, absent)),
    );
  return h(
    ".sb-stack",
    h(
      ".sb-row.sb-spread",
      h("h2", { role: "status" }, progress),
      checkbox(tr("Pupils may play each other"), on, (allowed) =>
        act("allow_tables", { on: allowed }),
      ),
      button(tr("Pair everyone for a round"), pair, { class: "sb-primary" }),
    ),
    cards(pairs),
    rules && h("p.sb-muted", rules),
    cards(others),
    pairs.length + others.length === 0 &&
      nothingYet(tr("Games between pupils appear here as they are played.")),
  );
}

/** @param {Py.TableCard} table @param {string} notHere */
function card({ id, game, state, over, players }, notHere) {
  const lines = players.map(({ name, score, won, absent }) =>
    h(
      "p",
      { "data-won": won },
      h("span", { translate: "no" }, won && "★ ", name),
      absent && h("small.sb-muted", notHere),
      h("b", score),
    ),
  );
  return h(
    "li.sb-card",
    { key: id, "data-over": over },
    game && h("h3", game),
    lines,
    h("small.sb-muted", state),
  );
}
