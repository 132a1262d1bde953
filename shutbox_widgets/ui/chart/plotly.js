// Loads plotly.js once for the whole page, however many widgets want it.

/**
 * @typedef {object} Plotly the little of plotly.js that we call
 * @property {(plot: Element, figure: object) => Promise<unknown>} newPlot
 * @property {(plot: Element, figure: object) => Promise<unknown>} react
 * @property {(figure: object, options: object) => Promise<string>} toImage
 */
/** @typedef {{assets: string, spreadsheet: (ending: string) => Promise<ArrayBuffer | undefined>}} Server */
/** @typedef {Server | WidgetContext<Py.ChartingWidgetIntents>} Source a server, or a kernel */

const page = /** @type {{Plotly: Plotly, shutboxPlotly: Promise<Plotly> | null}} */ (
  /** @type {unknown} */ (globalThis)
);

/**
 * @param {() => Promise<string>} locate gives the script's URL; only one caller's is used
 * @returns {Promise<Plotly>}
 */
export async function loadPlotly(locate) {
  // Each widget has its own copy of this module, so they meet on the global object.
  while (page.shutboxPlotly) {
    try {
      return await page.shutboxPlotly;
    } catch {
      // Another widget's attempt failed, perhaps because it left the page. Try our own.
    }
  }
  page.shutboxPlotly = locate()
    .then(run)
    .catch((error) => {
      page.shutboxPlotly = null;
      throw error;
    });
  return page.shutboxPlotly;
}

/** @param {string} src @returns {Promise<Plotly>} */
function run(src) {
  return new Promise((resolve, onerror) => {
    const onload = () => resolve(page.Plotly);
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/**
 * Where a widget finds plotly.js: on the server if that has it, else from the kernel.
 * @param {Source} source
 * @returns {Promise<string>}
 */
export async function locatePlotly(source) {
  if (source.assets || !("send" in source)) return `${source.assets}plotly.js`;
  const { send, signal } = source;
  const gone = new Promise((resolve) => signal.addEventListener("abort", () => resolve(null)));
  const packed = await Promise.race([send("plotly"), gone]);
  if (!packed) throw new Error("The kernel did not send plotly.js.");
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const script = await new Response(stream).arrayBuffer();
  return URL.createObjectURL(new Blob([script], { type: "text/javascript;charset=utf-8" }));
}
