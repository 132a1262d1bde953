import { button, download } from "./controls.js";

/** @typedef {"xlsx" | "csv"} Ending */

const TYPES = {
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  csv: "text/csv",
};

/**
 * A button for each kind of file in which a table can be saved.
 * @param {Record<Ending, string>} labels @param {string} name the file's, without its ending
 * @param {(ending: Ending) => Promise<BufferSource | undefined>} content
 */
export function spreadsheetButtons(labels, name, content) {
  return /** @type {Ending[]} */ (Object.keys(TYPES)).map((ending) => {
    async function save() {
      const bytes = await content(ending);
      if (bytes) download(`${name}.${ending}`, bytes, TYPES[ending]);
    }
    return button(labels[ending], save, { key: ending, class: "sb-quiet" });
  });
}
