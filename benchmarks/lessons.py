"""How soon each lesson's first step is ready under `shutbox`: python -m benchmarks.lessons [LOADS]

Chromium and the server share this machine, and the server is left to become idle before each load.
A load runs from the start of navigation until the first step's words, and its board if it has one,
have heard from the kernel. A cold load has an empty browser cache, and a warm one follows it in a
new tab. Times are medians. Traffic is the payload of every websocket frame, both ways, during the
warm load. The baseline is the Play page, which is a board alone.
"""

import sys
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.measuring import wait_until_idle
from shutbox_widgets.course.lessons.reading import read_lesson
from tests import servers
from tests.browser.support import launch
from tests.course.pupil import NOTEBOOKS

LOADS = int(sys.argv[1]) if len(sys.argv) > 1 else 3
READY_AT = (
    "(count) => document.querySelectorAll('.sb[data-ready]').length >= count && performance.now()"
)


def widgets_in_first_step(path):
    """The opening passage, and for each activity its widget and the passage below it."""
    outline = read_lesson(path)
    first_step = outline.parts[: outline.parts.index(outline.steps[1])]
    return 1 + 2 * sum(part.kind == "activity" for part in first_step)


def load(server, context, name, widgets):
    """Seconds until ready, and kB of websocket traffic."""
    wait_until_idle(server)
    page, sizes = context.new_page(), []

    def listen(socket):
        for event in ("framesent", "framereceived"):
            socket.on(event, lambda payload: sizes.append(len(payload)))

    page.on("websocket", listen)
    page.goto(f"{server.origin}/voila/render/{name}.ipynb", wait_until="commit")
    seconds = page.wait_for_function(READY_AT, arg=widgets, timeout=60_000).json_value() / 1000
    page.goto("about:blank")
    page.close()
    return seconds, sum(sizes) / 1000


def main():
    pages = {"notebooks/play": 1}
    pages |= {f"lessons/{path.stem}": widgets_in_first_step(path) for path in NOTEBOOKS}
    print(f"{'Page':40}{'Cold s':>8}{'Warm s':>8}{'kB':>6}")
    with servers.shutbox() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for name, widgets in pages.items():
            runs = []
            for _ in range(LOADS):
                with browser.new_context() as context:
                    cold, _ = load(server, context, name, widgets)
                    runs.append((cold, *load(server, context, name, widgets)))
            cold, warm, traffic = map(median, zip(*runs, strict=True))
            label = "Baseline: Play" if name == "notebooks/play" else name
            print(f"{label:40}{cold:8.1f}{warm:8.1f}{traffic:6.0f}", flush=True)


if __name__ == "__main__":
    main()
