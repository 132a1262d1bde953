"""How fast charts load and redraw under `shutbox`: python -m benchmarks.explorers

Chromium and the server share this machine. Each figure is a median.

A load runs from the start of navigation until every widget has heard from its kernel and every
chart is drawn. A cold load has an empty browser cache, and a warm one follows it in the same
browser. The server is left to become idle before each. Websocket traffic is the payload of every
frame, both ways, during a load. The baseline is a page with a board and no chart.

A redraw runs, in the page's clock, from a click until the frame after plotly has finished with
every chart that changed, so it includes the trip to the kernel. The baseline is a tap on a tile
in "find them all", which makes the same trip and draws no chart.
"""

import re
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.measuring import wait_until_idle
from tests import servers
from tests.browser.support import launch, wait_ready, write_notebook

LOADS = 3
CLICKS = 10

FIGURES = ("dice_sums()", "ways_to_roll_and_shut()", "observed_totals({7: 3, 8: 1})")
SUMS, LAB = "sb.DiceSums(unfolded='chart')", "sb.RollingLab(unfolded='running')"
WAYS = "sb.Combinations(unfolded='chart')"
POSITION = "sb.PositionExplorer(unfolded=['dice', 'moves', 'distribution'])"
STRATEGIES = "w = sb.StrategyLab(unfolded='distribution')\nw.play(1)\nw"
# Name: cells, and how many charts they draw.
PAGES = {
    "Baseline: a board, no chart": (["sb.Board()"], 0),
    "Dice sums, with its chart": ([SUMS], 1),
    "Dice race": (["sb.DiceRace()"], 0),
    "Events": (["sb.Events()"], 0),
    "Tree": (["sb.Tree()"], 0),
    "Counting": (["sb.Counting()"], 0),
    "Three charts in explorers": ([SUMS, LAB], 3),
    "Three Charts of go.Figures": ([f"sb.Chart(sb.figures.{each})" for each in FIGURES], 3),
}
# Name: a cell, how many charts it draws, and the buttons to click in turn.
CONTROLS = {
    "Baseline: a tile, no chart": ("sb.Combinations(find=True, show='ways')", 0, ["Tile 1, open"]),
    "Dice sums: pick a total": (SUMS, 1, ["2 + 2 = 4"]),
    "Dice sums: two d20s' product": (
        "sb.DiceSums(sides=20, result='product', unfolded='chart')",
        1,
        ["2 × 2 = 4"],
    ),
    "Rolling lab: roll 100": (LAB, 2, ["Roll 100"]),
    "Rolling lab: roll 100,000": (LAB, 2, ["Roll 100,000"]),
    "Combinations: next total": (WAYS, 1, ["Total: one more", "Total: one less"]),
    "Position: tap a tile": (POSITION, 1, ["Tile 9, open", "Tile 9, shut"]),
    "Strategy lab: play 100": (STRATEGIES, 2, ["Play 100"]),
    "Dice race: back a total": (
        "sb.DiceRace()",
        0,
        ["Runner 7, at 0 of 10", "Runner 6, at 0 of 10"],
    ),
    "Events: touch an outcome": ("sb.Events(unfolded='grid')", 0, ["4 and 4: A and B"]),
    "Tree: pick a path": ("sb.Tree()", 0, ["even, even"]),
    "Counting: another tile": ("sb.Counting()", 0, ["Tiles: one more", "Tiles: one less"]),
}

READY_AT = """([widgets, charts]) =>
    document.querySelectorAll(".sb[data-ready]").length === widgets &&
    document.querySelectorAll(".sb-chart[data-status=drawn]").length === charts &&
    performance.now()"""
CLICK_TO_FRAME = """(button) => new Promise((resolve) => {
    const root = button.closest(".sb");
    const charted = root.querySelector(".sb-chart");
    const busy = () => root.querySelector(".sb-chart[aria-busy=true]");
    let began = !charted;
    const observer = new MutationObserver(() => {
        began ||= Boolean(busy());
        if (!began || busy()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    const changes = { attributeFilter: ["aria-busy", "aria-pressed"], characterData: true };
    observer.observe(root.querySelector(".sb-content"), { subtree: true, ...changes });
    const start = performance.now();
    button.click();
})"""


def load(page, url, widgets, charts):
    """Seconds until the page is ready, and its websocket kilobytes."""
    sizes = []

    def count(socket):
        for event in ("framesent", "framereceived"):
            socket.on(event, lambda payload: sizes.append(len(payload)))

    page.on("websocket", count)
    page.goto(url, wait_until="commit")
    ready = page.wait_for_function(READY_AT, arg=[widgets, charts], timeout=60_000).json_value()
    page.remove_listener("websocket", count)
    page.goto("about:blank")
    return ready / 1000, sum(sizes) / 1000


def control(page, label):
    """The button whose name starts with these words."""
    return page.get_by_role("button", name=re.compile(rf"^{re.escape(label)}(?![\d]|,\d)")).first


def report_loads(browser, server, address):
    print(f"{'Load':<30}{'Cold s':>8}{'Warm s':>8}{'Websocket kB':>14}")
    for name, (cells, charts) in PAGES.items():
        url, runs = address(*cells), []
        for _ in range(LOADS):
            with browser.new_context() as context:
                page = context.new_page()
                for _ in ("cold", "warm"):
                    wait_until_idle(server)
                    runs.append(load(page, url, len(cells), charts))
        seconds, traffic = zip(*runs, strict=True)
        cold, warm = median(seconds[::2]), median(seconds[1::2])
        print(f"{name:<30}{cold:>8.2f}{warm:>8.2f}{median(traffic):>14.0f}")
    print(f"{'Target':<30}{4:>8.2f}{2.5:>8.2f}{100:>14}")


def report_redraws(browser, server, address):
    print(f"\n{'Redraw':<30}{'ms':>8}{'Slowest':>8}")
    for name, (cell, charts, labels) in CONTROLS.items():
        # A browser keeps its rolls, which would take the next control past the lab's limit.
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(address(cell))
            wait_ready(page).wait_for_function(READY_AT, arg=[1, charts])
            wait_until_idle(server)
            buttons = [control(page, label) for label in labels]
            times = [buttons[n % len(buttons)].evaluate(CLICK_TO_FRAME) for n in range(CLICKS)]
            print(f"{name:<30}{median(times):>8.0f}{max(times):>8.0f}")
    print(f"{'Target':<30}{150:>8}")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        servers.shutbox("--lessons", folder, cwd=folder) as server,
        sync_playwright() as playwright,
    ):

        def address(*cells):
            write_notebook(Path(folder, "page.ipynb"), *cells)
            return f"{server.origin}/voila/render/lessons/page.ipynb"

        browser = launch(playwright)
        report_loads(browser, server, address)
        report_redraws(browser, server, address)


if __name__ == "__main__":
    main()
