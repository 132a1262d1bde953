"""The same controls through each way of running a page: python -m benchmarks.hosts

Each figure is the median of ten clicks, timed as in benchmarks.explorers, with its controls and a
few more. The static site runs a class's sessions in Pyodide, and benchmarks.static_site times it.
"""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.explorers import CLICK_TO_FRAME, CLICKS, CONTROLS, READY_AT, control
from tests import servers
from tests.browser.support import launch, run_all_cells, wait_ready, write_notebook

TIMED = CONTROLS | {
    "Position: 16 tiles, three dice": (
        "sb.PositionExplorer(sb.Rules(tiles=16, dice=3))",
        0,
        ["Tile 9, open", "Tile 9, shut"],
    ),
    "Combinations: 20 tiles": (
        "sb.Combinations(sb.Rules(tiles=20, dice=4))",
        0,
        ["Total: one more", "Total: one less"],
    ),
}


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, data = Path(scratch, "lessons"), Path(scratch, "data")
        folder.mkdir()
        for number, (cell, _, _) in enumerate(TIMED.values()):
            write_notebook(folder / f"{number}.ipynb", cell)
        browser = launch(playwright)
        with (
            servers.jupyter_lab(folder) as lab,
            servers.shutbox("--lessons", folder, "--data-dir", data) as alone,
            servers.shutbox_class(data, "--lessons", folder) as in_class,
        ):

            def in_lab(page, number):
                page.goto(f"{lab.origin}/lab/workspaces/{number}/tree/{number}.ipynb?token=test")
                run_all_cells(page)

            def in_voila(page, number):
                page.goto(f"{alone.origin}/voila/render/lessons/{number}.ipynb")

            def as_pupil(page, number):
                page.goto(in_class.pupils_link)
                page.goto(f"{in_class.origin}/voila/render/lessons/{number}.ipynb")

            print(f"{'ms':<32}{'JupyterLab':>11}{'Voilà':>11}{'A class':>11}")
            for number, (name, (_, charts, labels)) in enumerate(TIMED.items()):
                print(f"{name:<32}", end="")
                for open_page in (in_lab, in_voila, as_pupil):
                    with browser.new_context() as context:
                        open_page(page := context.new_page(), number)
                        wait_ready(page).wait_for_function(READY_AT, arg=[1, charts])
                        buttons = [control(page, label) for label in labels] * CLICKS
                        times = [each.evaluate(CLICK_TO_FRAME) for each in buttons[:CLICKS]]
                        print(f"{median(times):>11.0f}", end="")
                print(flush=True)


if __name__ == "__main__":
    main()
