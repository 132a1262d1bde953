import { aliasIn } from "../../../../ui/look/text.js";

/** What to show for an alias. Actions and keys take the alias itself. @param {string} alias */
export const aliasName = (alias) => aliasIn(alias, aliasWords);

/** @type {Py.AliasWords} */
const aliasWords = JSON.parse(document.getElementById("sb-aliases")?.textContent ?? "");
