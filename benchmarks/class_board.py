"""A pupil's board in a class, beside `marimo run` serving the same board.

Run `python -m benchmarks.class_board`. Each server is idle and has shown the board once. Then 13
browsers with empty caches open it, one after another, and stay. Each is timed from asking for the
page (in a class, from the QR code's link, by way of the home page) until Roll and then Hint have
been pressed and the hint is on show. Bytes are all that the browser received, websockets included.
Memory is the growth in PSS of the server and its processes over the last twelve.
Times and bytes are medians.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.measuring import family, pss_mib, wait_until_idle
from tests import servers
from tests.browser.support import launch

PAGES = 13
MARIMO = """
import marimo

app = marimo.App()

@app.cell
def _():
    import shutbox_widgets as sb

    sb.Board()
    return
"""
# In the page, since Playwright's own waits poll too slowly. marimo draws in a shadow root.
TO_A_HINT = """async () => {
    const all = (root) => [root, ...[...root.querySelectorAll("*")].flatMap(
        (each) => each.shadowRoot ? all(each.shadowRoot) : [])];
    const until = async (find) => {
        while (true) {
            const found = all(document).map(find).find(Boolean);
            if (found) return found;
            await new Promise((resolve) => setTimeout(resolve, 5));
        }
    };
    const board = await until((root) => root.querySelector(".sb[data-ready]"));
    for (const name of ["Roll", "Hint"]) {
        (await until(() => [...board.querySelectorAll("button:not([aria-disabled=true])")].find(
            (button) => !button.disabled && button.textContent.trim() === name))).click();
    }
    await until(() => board.querySelector(".sb-tray-fits"));
}"""


def marimo(folder):
    Path(folder, "game.py").write_text(MARIMO)
    flags = ["--headless", "--no-token", "--host=127.0.0.1", f"--port={servers.free_port()}"]
    command = [sys.executable, "-m", "marimo", "run", "game.py", *flags]
    own_settings = {f"XDG_{name}_HOME": folder for name in ("CONFIG", "STATE", "CACHE")}
    server = servers.Server(command, r"http://\S+:\d+", env=own_settings, cwd=folder)
    server.url = f"http://127.0.0.1:{server.url.rpartition(':')[2]}"
    return server


def visit(browser, server):
    """Seconds and kilobytes. The page stays open."""
    context = browser.new_context()
    page, sizes = context.new_page(), []
    network = context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda it: sizes.append(len(it["response"]["payloadData"])),
    )
    began = time.perf_counter()
    page.goto(server.url, wait_until="commit")
    if hasattr(server, "pupils_link"):
        page.get_by_role("link", name="Play", exact=True).dispatch_event("click")
        page.wait_for_url("**/play.ipynb", wait_until="commit")
    page.evaluate(TO_A_HINT)
    return time.perf_counter() - began, sum(sizes) / 1000


def figures(browser, server):
    with server:
        wait_until_idle(server)
        visit(browser, server)
        visits = [visit(browser, server)]
        wait_until_idle(server)
        before = pss_mib(family(server))
        visits += [visit(browser, server) for _ in range(PAGES - 1)]
        wait_until_idle(server)
        each = (pss_mib(family(server)) - before) / (PAGES - 1)
        for context in browser.contexts:
            context.close()
    return *map(median, zip(*visits, strict=True)), each


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = launch(playwright)
        ours = figures(browser, servers.shutbox_class(folder, pupils=30))
        theirs = figures(browser, marimo(folder))
    rows = {"To a hint, s": theirs[0] / 3, "Received, kB": 400, "Each further board, MiB": 0.4}
    print(f"{'':26}{'A class':>9}{'marimo':>9}{'Target':>9}")
    for (name, target), mine, other in zip(rows.items(), ours, theirs, strict=True):
        print(f"{name:26}{mine:9.2f}{other:9.2f}{target:9.2f}{'  missed' * (mine > target)}")


if __name__ == "__main__":
    main()
