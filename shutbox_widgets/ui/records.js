// Keeps the records that Python hands over. Only Python reads what is in them.

/** @typedef {{format: string, scope: string, text: string | null, damaged: boolean}} Kept */

/** A browser tells other tabs of a change to storage; this event tells this page's widgets. */
export const STORED_HERE = "shutbox-stored";

/** @param {Kept} record @param {string | null} slot */
export function storageKey(record, slot) {
  if (record.scope === "device") return record.format;
  // JupyterLab's address follows the tab in front, so it does not identify a notebook.
  // The static site's pages share a pathname, and differ in their "path".
  const path = new URLSearchParams(location.search).get("path") ?? "";
  const page = document.body.dataset.voila ? location.pathname + path : "notebook";
  return `${record.format}:${page}:${slot}`;
}

/** @param {Kept} record */
function area(record) {
  return record.scope === "tab" ? sessionStorage : localStorage;
}

/**
 * What is stored for each format; nothing where storage is blocked.
 * @param {Kept[]} records
 * @param {string | null} slot
 */
export function readRecords(records, slot) {
  return Object.fromEntries(
    records.map((record) => {
      try {
        return [record.format, area(record).getItem(storageKey(record, slot))];
      } catch {
        return [record.format, null];
      }
    }),
  );
}

/**
 * Store one record, first setting aside a damaged one. Throws if storage is blocked or full.
 * @param {Kept} record
 * @param {string | null} slot
 * @param {string | null} [ours] what this widget stored last, which is never set aside
 * @returns {boolean} whether anything changed
 */
export function writeRecord(record, slot, ours) {
  const key = storageKey(record, slot);
  const stored = area(record).getItem(key);
  if (typeof record.text !== "string" || record.text === stored) return false;
  if (record.damaged && stored && stored !== ours) area(record).setItem(`${key}:damaged`, stored);
  area(record).setItem(key, record.text);
  return true;
}
