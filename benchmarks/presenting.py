"""How soon a presented lesson answers Page Down: python -m benchmarks.presenting [shutbox|class]

Each screen of every lesson is timed in the page, from the key to the first frame that shows the
next one with its activity and charts drawn. The teacher is quick: they press again half a second
after a screen is up. The baseline is a screen's further page, which asks nothing of Python.
"""

import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests import servers
from tests.browser.presenter import IS_UP, PROJECTOR, is_last, present
from tests.browser.support import launch
from tests.course.pupil import NOTEBOOKS

PAUSE_MS = 500
TIMER = f"""addEventListener("keydown", ({{ timeStamp }}) => {{
  const before = document.querySelector(".sb-present").dataset.page;
  window.timed = new Promise((resolve) => requestAnimationFrame(function look() {{
    const name = ({IS_UP})(before);
    if (!name) return requestAnimationFrame(look);
    const isActivity = Boolean(document.querySelector(".sb-presented"));
    const kind = !name.endsWith("/0") ? "Baseline: a further page" : isActivity ? "An activity"
      : "Words, a question or an answer";
    setTimeout(() => resolve([kind, performance.now() - timeStamp]));
  }}));
}}, true)"""


def main(host="shutbox", notebooks=NOTEBOOKS):
    times = {}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        in_class = host == "class"
        with servers.shutbox_class(Path(folder)) if in_class else servers.shutbox() as server:
            page = launch(playwright).new_page(viewport=PROJECTOR)
            page.add_init_script(TIMER)
            if in_class:
                page.goto(server.teacher_link)
            for notebook in notebooks:
                present(page, server.origin, f"lessons/{notebook.name}")
                while not is_last(page):
                    page.wait_for_timeout(PAUSE_MS)
                    page.keyboard.press("PageDown")
                    kind, taken = page.evaluate("window.timed")
                    times.setdefault(kind, []).append(taken)
    print(f"{'ms':34}{'Screens':>8}{'Median':>8}{'95%':>6}{'Slowest':>8}{'Over 100':>9}")
    for kind, taken in sorted(times.items()):
        usual, most = median(taken), quantiles(taken, n=20, method="inclusive")[-1]
        late = sum(each > 100 for each in taken)
        print(f"{kind:34}{len(taken):8}{usual:8.0f}{most:6.0f}{max(taken):8.0f}{late:9}")


if __name__ == "__main__":
    main(*sys.argv[1:2])
