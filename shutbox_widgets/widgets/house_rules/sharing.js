// Naming a game, handing it on, and opening one that was handed on.

import { button, lineForm } from "../../ui/look/controls.js";
import { copyable } from "../../ui/look/copy.js";
import { h } from "../../ui/look/dom.js";
import { echoing } from "../../ui/look/fields.js";
import { linkWith, openLinks } from "../../ui/look/links.js";
import { printOnly } from "../../ui/look/print.js";
import { tr } from "../../ui/look/text.js";
import { isServedPage } from "../../ui/records/storage.js";
import { ruleCard } from "./pictures.js";

/** @typedef {import("./house_rules.js").Context} Context */

/** @param {Py.ShareStep} view @param {Context} context */
export function share(view, context) {
  const { send, drafts, draft } = context;
  // Python's echo lags behind the typing, and the link may be copied before it comes.
  const name = (drafts.get("name") || view.name).trim();
  const link = linkWith({ rules: view.code, ...(name && { name }) });
  /** A leading space tells an emptied field from no draft.
   * @param {"name" | "keep"} intent @param {string} name */
  async function tell(intent, name) {
    const answered = intent === "keep" ? send("keep", { name }) : send("name", { name });
    draft("name", ` ${name}`);
    await answered;
    if (drafts.get("name") === ` ${name}`) drafts.set("name", "");
  }
  const keep = (/** @type {string} */ name) => tell("keep", name);
  const rename = (/** @type {string} */ name) => tell("name", name);
  const input = { ...echoing(name, rename), name: "name", maxlength: view.longestName };
  return h(
    ".sb-split",
    { key: "share" },
    h(
      ".sb-house-share.sb-stack",
      lineForm(tr("Name your game"), input, tr("Keep it"), keep, { class: "sb-rules-code" }),
      view.kept && h("p", view.kept),
      copyable(view.code, tr("Copy code"), context),
      isServedPage() && copyable(link, tr("Copy link"), context),
      button(tr("Print the rule card"), () => printOnly(ruleCard(view.card))),
    ),
    ruleCard(view.card),
  );
}

/** Open the game that the page's address names, now or later. @param {Context} context */
export function openGames(context) {
  openLinks(
    (fields) => fields.has("rules"),
    (fields) => context.send("open_game", { text: `#${fields}`, stage: "predict" }),
    context,
  );
}
