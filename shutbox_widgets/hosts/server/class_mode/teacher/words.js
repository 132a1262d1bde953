import { aliasIn } from "../../../../ui/look/text.js";

/** The page's wording, from words.py. @type {Py.TeacherWords} */
export const words = JSON.parse(document.getElementById("sb-words")?.textContent ?? "");

/** What to show for an alias. Actions and keys take the alias itself. @param {string} alias */
export const aliasName = (alias) => aliasIn(alias, aliasWords);

/** @type {Py.AliasWords} */
const aliasWords = JSON.parse(document.getElementById("sb-aliases")?.textContent ?? "");
