"""How soon the static site can be played: python -m benchmarks.static_site [TRIALS [SITE]]

It builds a site with a copy of Pyodide, unless SITE is one, and serves it gzipped on loopback. Each
trial takes a new Chromium for the baseline, a page that only starts the same Pyodide, and then
another for the site. There a script opens the home page, follows Play and presses Roll, each as
soon as it can, and the clock stops when the dice show. Bytes are those sent by then. A later page
is timed from the tap on its card until a widget has heard from Python: first a lesson straight
after that roll, and then every page once numpy has arrived. Figures are medians over the trials.
"""

import gzip
import sys
import tempfile
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from urllib.parse import unquote, urlsplit

from playwright.sync_api import sync_playwright

from shutbox_widgets.course.lessons.units import unit_of
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.server.static_files import content_type
from shutbox_widgets.hosts.site.build import build_site, runtime
from tests.browser.deploy import pyodide_copy
from tests.browser.deploy.tools import NODE_MODULES
from tests.browser.support import launch

TRIALS = int(sys.argv[1]) if len(sys.argv) > 1 else 3
LESSON = "lessons/03-which-total-wins.ipynb"
BASELINE = f"""<!doctype html><link rel="icon" href="data:,"><script type="module">
import {{ loadPyodide }} from "./{runtime.COPY}pyodide.mjs";
(await loadPyodide()).runPython("1");
window.result = performance.now();
</script>"""
VISITOR = """
window.appears = (selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) && resolve(document.querySelector(selector));
  look() ?? new MutationObserver(look).observe(document, {subtree: true, childList: true,
    attributeFilter: ["data-ready", "data-rested"]});
});
window.timeCard = async ([name, unit]) => {
  document.querySelector(".sb-site-name").click();
  if (unit) (await appears(`a[href$="unit-${unit}.html"]`)).click();
  const card = await appears(`.sb-home-cards a[href$="${name}"]`);
  const began = performance.now();
  card.click();
  await appears(".sb[data-ready]");
  return performance.now() - began;
};
let longest = 0;
new PerformanceObserver((tasks) => {
  longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
}).observe({type: "longtask"});
addEventListener("DOMContentLoaded", async () => {
  document.querySelector(".sb-home-hero .sb-primary").click();
  await appears(".sb-waiting .sb-box");
  const picture = performance.now();
  (await appears("[data-ready] [aria-keyshortcuts=R]")).click();
  await appears("[aria-label^='Dice showing']");
  const roll = performance.now();
  await fetch("/rolled");
  window.result = {picture, roll, longest};
});
"""


@cache
def packed(file):
    return gzip.compress(file.read_bytes(), 6)


def serve(site):
    """A server whose `by_the_roll` is the bytes that it had sent when it was asked for /rolled."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            name = unquote(urlsplit(self.path).path)[1:] or "index.html"
            if name == "rolled":
                server.by_the_roll = server.sent
            made = {"rolled": "", "baseline.html": BASELINE}.get(name)
            body = packed(site / name) if made is None else gzip.compress(made.encode())
            server.sent += len(body)
            self.send_response(200)
            kinds = {".mjs": "text/javascript", ".wasm": "application/wasm"}
            self.send_header("Content-Type", kinds.get(Path(name).suffix, content_type(Path(name))))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")  # As GitHub Pages does.
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    for file in (*site.glob("assets/**/*"), *site.glob(f"{runtime.COPY}*")):
        if file.is_file():
            packed(file)
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def cold(playwright, server, name, script=""):
    """A new browser's page, and the `result` that it comes to."""
    server.sent = 0
    page = launch(playwright).new_page()
    page.add_init_script(script)
    page.goto(f"http://127.0.0.1:{server.server_port}/{name}")
    return page, page.wait_for_function("window.result", polling=100, timeout=0).json_value()


def time_card(page, name):
    unit = unit_of(Path(name))
    return page.evaluate("timeCard", [name, unit and unit.id]) / 1000


def trial(playwright, server):
    page, baseline = cold(playwright, server, "baseline.html")
    figures = {"Baseline, s": baseline / 1000, "Baseline, MB": server.sent / 1e6}
    page.context.browser.close()
    page, times = cold(playwright, server, "", VISITOR)
    figures |= {
        "The board's picture, s": times["picture"] / 1000,
        "First roll, s": times["roll"] / 1000,
        "First roll, times the baseline": times["roll"] / baseline,
        "First roll, MB": server.by_the_roll / 1e6,
        "Longest freeze until then, s": times["longest"] / 1000,
        "A lesson straight after, s": time_card(page, LESSON),
    }
    page.locator(".sb-site-name").click()
    page.locator("html[data-rested] .sb-offline").wait_for(timeout=0)
    figures["All that is kept for offline, MB"] = server.sent / 1e6
    names = page.locator(".sb-home-cards a[href$=ipynb]").evaluate_all(
        "(links) => links.map((link) => link.search.slice(6))"
    )
    names += [name for name, about in Catalogue().pages().items() if about.is_lesson]
    later = {name: time_card(page, name) for name in names}
    print(f"Slowest of {len(later)} later pages: {max(later, key=later.get)}", flush=True)
    page.context.browser.close()
    return figures | {
        "A later page, median, s": median(later.values()),
        "A later page, slowest, s": max(later.values()),
    }


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(sys.argv[2]) if len(sys.argv) > 2 else Path(scratch, "site")
        if len(sys.argv) <= 2:
            pyodide = pyodide_copy.assemble(NODE_MODULES / "pyodide", Path(scratch, "pyodide"))
            build_site(site, pyodide=str(pyodide))
        server = serve(site)
        trials = [trial(playwright, server) for _ in range(TRIALS)]
        server.shutdown()
    for name in trials[0]:
        print(f"{name:36}{median(each[name] for each in trials):6.2f}")


if __name__ == "__main__":
    main()
