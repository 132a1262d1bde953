// Draws what Python's `chart_view` made. It needs no widget: the teacher's page uses it too.

import { button, download, textTable } from "../look/controls.js";
import { h, patch } from "../look/dom.js";
import { spreadsheetButtons } from "../look/spreadsheet.js";
import { tr } from "../look/text.js";
import { loadPlotly, locatePlotly } from "./plotly.js";

/** @typedef {import("./plotly.js").Plotly} Plotly */
/** @typedef {import("./plotly.js").Source} Source */
/** @typedef {(x: number) => void} Pick */

const CONFIG = { displayModeBar: false, scrollZoom: false, doubleClick: false, showTips: false };
const NEW_THEME = "shutbox-theme";
const LETTER_EM = 0.56;
const PICTURE = { width: 900, height: 540, scale: 2 };

/** @type {WeakMap<Element, ReturnType<typeof createChart>>} */
const charts = new WeakMap();

// Telling the charts through the page means that the observer keeps none of them alive.
function tellCharts() {
  for (const each of document.querySelectorAll(".sb-chart"))
    each.dispatchEvent(new Event(NEW_THEME));
}

// Our pages turn light for paper, and printing will not wait for the observer.
addEventListener("beforeprint", tellCharts);
new MutationObserver(async () => {
  // JupyterLab hides the whole page for a frame while its theme changes.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  tellCharts();
}).observe(document.body, { attributeFilter: ["data-jp-theme-light", "data-jp-theme-name"] });

/**
 * A chart inside a widget's view.
 * @param {Py.ChartView} view
 * @param {Source} context
 * @param {{key?: string, onpick?: Pick | null}} [options] `onpick` hears the nearest bar
 */
export function chart(view, context, { key, onpick } = {}) {
  /** @param {Element} holder */
  function ref(holder) {
    const made = charts.get(holder) ?? createChart(context);
    if (!charts.has(holder)) holder.append(made.element);
    charts.set(holder, made);
    made.draw(view, context, onpick);
  }
  return h(".sb-chart-holder", { key, ref });
}

/** @param {Source} source */
function createChart(source) {
  const element = Object.assign(document.createElement("figure"), {
    className: "sb-chart sb-column",
  });
  const plot = document.createElement("div");
  /** @type {Py.ChartView} */
  let view;
  /** @type {Plotly} */
  let plotly;
  /** @type {Pick | null | undefined} */
  let pick;
  /** @type {number | null} */
  let pressedAt = null;
  /** @type {"loading" | "drawn" | "failed"} */
  let status = "loading";
  let numbersOpen = false;
  let plotted = "";
  let size = "";
  let queue = Promise.resolve();

  element.addEventListener(NEW_THEME, replot);
  const sizes = new ResizeObserver(replot);
  loadPlotly(() => locatePlotly(source)).then((loaded) => {
    plotly = loaded;
    replot();
  }, fail);

  /** @param {unknown} error */
  function fail(error) {
    if (!element.isConnected) return;
    console.error(error);
    element.ariaBusy = null;
    status = "failed";
    numbersOpen = true;
    frame();
  }

  function replot() {
    queue = queue.then(react).catch(fail);
  }

  async function react() {
    const { clientWidth: width, clientHeight: height } = plot.parentElement ?? plot;
    // In a closed Tab or Accordion there is no size yet; the observer calls again on opening.
    if (!plotly || !width) return;
    const wanted = themed(view.figure, element, { width, height });
    if (wanted === plotted) return;
    // After a change of size, `react` can leave the legend lying over the data.
    const afresh = size !== `${width} ${height}`;
    size = `${width} ${height}`;
    element.ariaBusy = "true";
    await plotly[afresh ? "newPlot" : "react"](plot, { ...JSON.parse(wanted), config: CONFIG });
    // Paper has another size and no time to redraw, so chart.css scales the picture.
    for (const layer of plot.querySelectorAll(".main-svg"))
      layer.setAttribute("viewBox", `0 0 ${size}`);
    element.ariaBusy = null;
    plotted = wanted;
    status = "drawn";
    frame();
  }

  // plotly's own click needs a hover, which a finger does not give, and it replaces the
  // browser's click with one that has no position. So the press supplies the position.
  /** @param {PointerEvent} event */
  function onpointerdown(event) {
    pressedAt = event.clientX;
  }

  function onclick() {
    const clientX = pressedAt;
    pressedAt = null;
    if (clientX === null) return;
    const bars = plot.querySelector(".trace.bars")?.querySelectorAll(".point path") ?? [];
    const gaps = [...bars].map((bar) => {
      const { x, width } = bar.getBoundingClientRect();
      return Math.abs(x + width / 2 - clientX);
    });
    // Bars of words have their numbers in `meta`.
    const totals = /** @type {number[]} */ (view.figure.layout.meta ?? view.figure.data[0].x);
    if (gaps.length) pick?.(totals[gaps.indexOf(Math.min(...gaps))]);
  }

  async function savePicture() {
    const picture = JSON.parse(themed(view.figure, element, PICTURE));
    const { layout } = picture;
    const paper = getComputedStyle(element).getPropertyValue("--sb-paper").trim();
    layout.title = { text: literal(view.title), x: 0.02, xanchor: "left", y: 0.95 };
    layout.title.subtitle = { text: wrapped(literal(view.assumes), 120), font: { size: 13 } };
    layout.margin = { t: 120, r: 30, b: 60, l: 70 };
    layout.paper_bgcolor = paper;
    layout.template.layout.font.size = 15;
    const address = await plotly.toImage(picture, { format: "png", ...PICTURE });
    const bytes = Uint8Array.from(atob(address.split(",")[1]), (char) => char.charCodeAt(0));
    download(`${view.file}.png`, bytes, "image/png");
  }

  /** @param {import("../look/spreadsheet.js").Ending} ending */
  function spreadsheet(ending) {
    if ("spreadsheet" in source) return source.spreadsheet(ending);
    return source.send("spreadsheet", { rows: view.sheet, ending });
  }

  function toggleNumbers() {
    numbersOpen = !numbersOpen;
    frame();
  }

  function frame() {
    if (!view) return;
    const { title, assumes } = view;
    /** @param {HTMLElement} area */
    const ref = (area) => {
      if (plot.parentElement === area) return;
      area.append(plot);
      sizes.observe(area);
    };
    const style = view.figure.layout.height && `height:${Number(view.figure.layout.height)}px`;
    const excuse =
      status === "loading"
        ? tr("Drawing the chart…")
        : tr("The chart could not be drawn. Its numbers are in the table.");
    const saving = { xlsx: tr("Save for Excel"), csv: tr("Save CSV") };
    element.dataset.status = status;
    element.classList.toggle("sb-chart-pickable", Boolean(pick));
    patch(
      element,
      h("figcaption", h("b.sb-chart-title.sb-heading", title), h("p.sb-muted", assumes)),
      h(".sb-chart-area.sb-maths", { ref, style, onpointerdown, onclick, "aria-hidden": true }),
      status !== "drawn" && h("p.sb-chart-status.sb-muted", excuse),
      h(
        ".sb-chart-tools",
        button(tr("Table"), toggleNumbers, { class: "sb-quiet", "aria-expanded": numbersOpen }),
        h(
          ".sb-chart-saving",
          button(tr("Save PNG"), savePicture, { class: "sb-quiet", enabled: status === "drawn" }),
          spreadsheetButtons(saving, view.file, spreadsheet),
        ),
      ),
      numbers(view, numbersOpen),
    );
  }

  /** @param {Py.ChartView} next @param {Source} context @param {Pick | null} [onpick] */
  function draw(next, context, onpick) {
    source = context;
    pick = onpick;
    if (next === view) return;
    view = next;
    frame();
    replot();
  }

  return { element, draw };
}

/** The chart's numbers. Screen readers have them even while they are folded away.
 * @param {Py.ChartView} view @param {boolean} open */
function numbers(view, open) {
  return h(
    ".sb-chart-table",
    open ? { tabindex: 0, role: "group", "aria-label": view.title } : { class: "sb-hidden" },
    textTable(view),
    view.cut && h("p.sb-muted", view.cut),
  );
}

/** @param {string} text */
function literal(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/** plotly breaks no lines itself. @param {string} text @param {number} letters in a line */
function wrapped(text, letters) {
  const lines = text.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S+`, "g"));
  return lines?.join("<br>") ?? "";
}

/** An axis whose title fits in `room`. @param {unknown} axis @param {number} room in em */
function fitted(axis, room) {
  const { title, ...rest } = /** @type {{title?: {text?: string}}} */ (axis ?? {});
  if (!title?.text) return axis;
  return { ...rest, title: { ...title, text: wrapped(title.text, Math.ceil(room / LETTER_EM)) } };
}

/**
 * The figure as JSON, in the page's present colours and type.
 * @param {Py.ChartFigure} figure @param {Element} element @param {{width: number, height: number}} size
 */
function themed({ data, layout }, element, { width, height }) {
  const style = getComputedStyle(element);
  const [ink, muted, line, edge, card] = ["ink", "muted", "line", "edge", "card"].map(
    (name) => `var(--sb-${name})`,
  );
  // Fixed ranges and no dragging, so that a finger on the chart still scrolls the page.
  const axis = {
    fixedrange: true,
    automargin: true,
    zeroline: false,
    linecolor: edge,
    gridcolor: line,
    tickfont: { color: muted },
    title: { standoff: 8, font: { color: muted } },
  };
  const template = {
    layout: {
      font: { family: style.fontFamily, size: Number.parseFloat(style.fontSize) * 0.8, color: ink },
      paper_bgcolor: "rgba(0,0,0,0)",
      plot_bgcolor: "rgba(0,0,0,0)",
      colorway: [1, 2, 3, 4, 5, 6].map((number) => `var(--sb-series-${number})`),
      margin: { t: 10, r: 10, b: 10, l: 10 },
      hovermode: "x unified",
      hoverlabel: { bgcolor: card, bordercolor: edge, font: { color: ink } },
      legend: { itemclick: false, itemdoubleclick: false },
      xaxis: { ...axis, showgrid: false, showline: true, showspikes: false },
      yaxis: { ...axis, ticklabelstandoff: 4, title: { ...axis.title, standoff: 14 } },
    },
  };
  // A title is centred on its axis, which long labels push off the middle of the chart.
  const em = Number.parseFloat(style.fontSize);
  const axes = {
    xaxis: fitted(layout.xaxis, (0.6 * width) / em),
    yaxis: fitted(layout.yaxis, (0.85 * height) / em),
  };
  const whole = { data, layout: { ...layout, ...axes, template, width, height, dragmode: false } };
  return JSON.stringify(whole).replace(/"var\((--sb-[\w-]+)\)"/g, (_, name) =>
    JSON.stringify(style.getPropertyValue(name).trim()),
  );
}
