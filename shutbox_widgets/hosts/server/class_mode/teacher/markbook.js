import { button, tableHead } from "../../../../ui/look/controls.js";
import { h } from "../../../../ui/look/dom.js";
import { fill } from "../../../../ui/look/text.js";
import { spaced } from "./join.js";
import { exportLinks, nothingYet } from "./parts.js";
import { aliasName, words } from "./words.js";

/** @param {Py.MarkbookTab} view @param {import("./parts.js").TabContext} context */
export function markbookTab({ pupils }, { act }) {
  if (!pupils.length) return nothingYet(words.noPupils);
  /** @param {string} action @param {string} alias */
  const named = (action, alias) => ({
    "aria-label": fill(words.forPupil, { action, alias: aliasName(alias) }),
  });
  const rows = pupils.map(({ alias, label, code }) => {
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => act("label", { alias, label: target.value });
    const field = { value: label, maxlength: 60, onchange, ...named(words.label, alias) };
    const issue = () => act("issue_code", { alias });
    return h(
      "tr",
      { key: alias },
      h("th", { scope: "row", translate: "no" }, aliasName(alias)),
      h("td", null, h("input.sb-input", field)),
      h(
        "td",
        { "aria-live": "polite" },
        code
          ? h("b.sb-markbook-code", { translate: "no" }, spaced(code))
          : button(words.giveCode, issue, named(words.giveCode, alias)),
      ),
    );
  });
  return h(
    ".sb-markbook.sb-stack",
    null,
    h("p", null, words.aboutLabels),
    h("p.sb-muted", null, words.aboutCodes),
    h(".sb-row", null, exportLinks("markbook", words.export)),
    h(
      "table",
      null,
      tableHead([words.alias, words.label, words.otherDevice]),
      h("tbody", null, rows),
    ),
  );
}
