"""The chart component: containers, themes, downloads, and plotly.js once for each page."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader
from pypdf.generic import ContentStream

from tests.browser.support import PROJECTOR, press, settle, wait_ready

CELLS = (
    "import ipywidgets as w\n"
    "counts = sb.Chart(sb.figures.dice_sums(totals=[7]))\n"
    "ways = w.Accordion([sb.Combinations(show='chart')], titles=['Folded'])\n"
    "w.Tab([counts, ways], titles=['First', 'Second'])",
    "sb.DiceSums(unfolded='chart')",
)
FILLS_ITS_AREA = """(chart) => {
    const [area, plot] = [".sb-chart-area", ".main-svg"].map((part) => chart.querySelector(part));
    return area.clientWidth > 300 && Math.abs(area.clientWidth - plot.clientWidth) <= 1;
}"""
CHANGE_THEME = """(theme) => {
    jupyterapp.commands.execute("apputils:change-theme", { theme });
}"""
PLOTLY_SCRIPTS = "script[src$='plotly.js'], script[src^='blob:']:not([type=module])"


@pytest.mark.parametrize("host", ["voila", "lab"])
def test_charts_share_one_plotly_and_draw_inside_containers(run_cells, host):
    page = wait_ready(run_cells(*CELLS, host=host), 3)
    first, folded, last = page.locator(".sb-chart").all()
    expect(first).to_have_attribute("data-status", "drawn")
    page.locator(".jupyter-widget-tab").get_by_text("Second").click()
    page.get_by_text("Folded", exact=True).last.click()
    expect(folded.locator(".bars .point")).to_have_count(24)
    page.wait_for_function(FILLS_ITS_AREA, arg=folded.element_handle())

    press(page, "6 + 6 = 12")
    expect(page.locator(".sb-sums-chance")).to_contain_text("7/36")
    expect(last).to_have_attribute("data-status", "drawn")
    expect(page.locator(PLOTLY_SCRIPTS)).to_have_count(1)

    bar = last.locator(".bars .point path").first
    for theme, green in [("Dark", "rgb(82, 187, 138)"), ("Light", "rgb(42, 134, 96)")]:
        if host == "lab":
            page.evaluate(CHANGE_THEME, f"JupyterLab {theme}")
        else:
            page.emulate_media(color_scheme=theme.lower())
        expect(bar).to_have_css("fill", green)


def test_a_chart_holds_nothing_up_and_has_a_table_and_downloads(run_cells, new_page):
    page, held = new_page(has_touch=True, viewport={"width": 1100, "height": 600}), []
    page.route("**/plotly.js*", lambda route: held.append(route))
    run_cells("sb.DiceSums(show=['grid', 'chart'])", page=page)
    press(page, "6 + 6 = 12")
    press(page, "Table")
    expect(page.get_by_role("row", name="12 1 0")).to_be_visible()
    expect(page.locator(".sb-chart")).to_have_attribute("data-status", "loading")
    (route,) = held
    route.continue_()
    page.wait_for_function("document.querySelector('.js-plotly-plot')?.data?.[0].y[10] === 1")

    saved = {}
    for kind in ("CSV", "for Excel", "PNG"):
        with page.expect_download() as download:
            press(settle(page), f"Save {kind}")
        saved[download.value.suggested_filename] = download.value.path().read_bytes()
    assert b"\r\n7,6,0\r\n" in saved["ways-to-roll-each-total.csv"]
    workbook = openpyxl.load_workbook(io.BytesIO(saved["ways-to-roll-each-total.xlsx"]))
    assert (7, 6, 0) in workbook.active.values
    assert saved["ways-to-roll-each-total.png"].startswith(b"\x89PNG")

    settle(page).locator(".sb-chart-area").hover()
    before = page.evaluate("scrollY")
    page.mouse.wheel(0, 60)
    page.wait_for_function("(before) => scrollY > before", arg=before)

    area, before = page.locator(".sb-chart-area").bounding_box(), page.evaluate("scrollY")
    x, y = area["x"] + area["width"] / 2, area["y"] + area["height"] / 2
    finger = page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"]):
        touches = [] if kind == "touchEnd" else [{"x": x, "y": y + 40 * step}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    page.wait_for_function("(before) => scrollY < before - 30", arg=before)


def test_a_chart_on_a_dark_projector_prints_whole_and_in_light_colours(visit, new_page):
    page = new_page(viewport=PROJECTOR, color_scheme="dark")
    press(visit("notebooks/dice-sums.ipynb", page=page), "Show answers")
    press(settle(page), "Chart")
    expect(page.locator(".sb-chart")).to_have_attribute("data-status", "drawn")
    (sheet,) = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    drawn = ContentStream(sheet.get_contents(), sheet.pdf).operations
    fills = {tuple(round(255 * part) for part in rgb) for rgb, step in drawn if step == b"rg"}
    assert (42, 134, 96) in fills
    assert (82, 187, 138) not in fills
    bar = page.locator(".bars .point path").first
    expect(bar).to_have_css("fill", "rgb(82, 187, 138)")

    # Paper gives plotly no time to draw again.
    page.evaluate("() => { Plotly.newPlot = Plotly.react = () => new Promise(() => {}); }")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 400, "height": 900})
    area, title = (page.locator(it).bounding_box() for it in (".sb-chart-area", ".xtitle"))
    last = page.locator(".xtick").last.bounding_box()
    assert title["y"] + title["height"] <= area["y"] + area["height"] + 1
    assert last["x"] + last["width"] <= area["x"] + area["width"]
