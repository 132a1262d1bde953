// The one Python that all pages share, as the page sees it.

import { address, site } from "./setup.js";

/**
 * @typedef {{
 *   pyodide: string, first: string[], bytes: number, later: Record<string, string>,
 *   language: string, assets: string,
 * }} Start
 * @typedef {{open: {folder: string, sources: string[]}}} Opening
 * @typedef {import("../../sessions/widgets.js").Intent} Intent
 * @typedef {{start: Start} | {fetchAhead: true} | ({visit: number} & (Opening | Intent))} Order
 * @typedef {{
 *   progress?: number, fetching?: boolean, rested?: true, failure?: string,
 *   visit?: number, update?: string, data?: Uint8Array,
 * }} News
 */

export class Python {
  /** The latest of each, for a page that opens after they were told. */
  progress = 0;
  failed = false;
  #visit = 0;
  #worker = new Worker(address(`${site.assets}worker.js`), { type: "module" });
  /** @type {(news: News) => void} */
  #hear = () => {};

  /** @param {string} language @param {(news: News) => void} overhear hears all, on any page */
  constructor(language, overhear) {
    /** @param {News} news */
    const hear = (news) => {
      if (news.failure) console.error(news.failure);
      this.failed ||= Boolean(news.failure);
      this.progress = Math.max(this.progress, news.progress ?? 0);
      overhear(news);
      if ((news.visit ?? this.#visit) === this.#visit) this.#hear(news);
    };
    this.#worker.onmessage = ({ data }) => hear(data);
    this.#worker.onerror = (error) => hear({ failure: error.message ?? "worker.js" });
    const first = [...site.first, ...site.languages[language]];
    const later = Object.entries(site.later).map(([name, file]) => [name, address(file)]);
    this.#order({
      start: {
        pyodide: address(site.pyodide),
        first: first.map((wheel) => address(wheel.file)),
        bytes: first.reduce((sum, wheel) => sum + wheel.bytes, site.pyodideBytes),
        later: Object.fromEntries(later),
        language,
        assets: address(site.assets),
      },
    });
  }

  /**
   * Run a page's cells in place of the last one's.
   * @param {Opening["open"]} open @param {(news: News) => void} hear @param {AbortSignal} leaving
   * @returns {(intent: Intent) => void} sends to the page's widgets
   */
  open(open, hear, leaving) {
    const visit = ++this.#visit;
    this.#hear = (news) => leaving.aborted || hear(news);
    this.#order({ visit, open });
    return (intent) => leaving.aborted || this.#order({ visit, ...intent });
  }

  fetchAhead() {
    this.#order({ fetchAhead: true });
  }

  /** @param {Order} order */
  #order(order) {
    this.#worker.postMessage(order);
  }
}
