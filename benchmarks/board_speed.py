"""The board under `shutbox`, beside the same notebook under stock Voilà with a preheated pool.

Run `python -m benchmarks.board_speed`. Each trial starts a new server and a browser with an empty
cache. "Cold" is the first load, as soon as the server listens; "warm" is a refresh once it is
idle. A page is playable when its kernel has answered it. A tap is timed in the page, from the
click on a tile to the frame after the tile shows as picked. Memory is the playing kernel's PSS
after a hint (Linux only).
"""

import sys
import time
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.measuring import pss_mib, wait_until_idle
from shutbox_widgets.course.our_content import content_root
from shutbox_widgets.hosts.pages.catalogue import PLAY
from shutbox_widgets.hosts.pages.cells import UNUSED_EXTENSIONS
from shutbox_widgets.hosts.processes import ONE_THREAD
from tests import servers
from tests.browser.support import launch, press, wait_ready

TRIALS = 3
TAPS = """async () => {
    const times = [], tile = document.querySelector(".sb-tile");
    for (let tap = 0; tap < 40; tap++) {
        const start = performance.now();
        await new Promise((changed) => {
            const watcher = new MutationObserver(() => changed(watcher.disconnect()));
            watcher.observe(tile, { attributeFilter: ["aria-pressed"] });
            tile.click();
        });
        await new Promise(requestAnimationFrame);
        times.push(performance.now() - start);
    }
    return times;
}"""


def stock_voila(ready=1):
    """Voilà at its best: serving the one notebook, with `ready` kernels that have run it."""
    flags = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={servers.free_port()}"]
    flags += ["--preheat_kernel=True", f"--pool_size={ready}", "--VoilaExecutor.iopub_timeout=60"]
    flags += [f"--VoilaConfiguration.extension_denylist={name}" for name in UNUSED_EXTENSIONS]
    flags += ["--Voila.tornado_settings={'compress_response': True}"]
    command = [sys.executable, "-m", "voila", PLAY, *flags]
    return servers.Server(command, cwd=content_root(), env=ONE_THREAD)


def seconds(load):
    start = time.perf_counter()
    load()
    return time.perf_counter() - start


def trial(browser, start_server, address):
    with start_server() as server, browser.new_context() as context:
        page, url = context.new_page(), server.origin + address

        def load():
            page.goto(url, wait_until="commit")
            wait_ready(page)

        cold = seconds(load)
        wait_until_idle(server)
        warm = seconds(load)
        wait_until_idle(server)
        press(page, "Roll")
        press(page, "Hint")
        page.locator(".sb-tray-fits").wait_for()
        taps = page.evaluate(TAPS)
        return cold, warm, taps, max(pss_mib([kernel]) for kernel in server.children())


def figures(browser, start_server, address):
    cold, warm, taps, memory = zip(
        *(trial(browser, start_server, address) for _ in range(TRIALS)), strict=True
    )
    every_tap = [tap for run in taps for tap in run]
    return (
        median(cold),
        median(warm),
        median(every_tap),
        quantiles(every_tap, n=20)[-1],
        max(memory),
    )


def main():
    rows = [
        ("Playable, cold (s)", 2),
        ("Playable, warm (s)", 1.5),
        ("Tap to visible change, median (ms)", 50),
        ("Tap to visible change, 95th percentile (ms)", 50),
        ("Largest kernel (MiB PSS)", 60),
    ]
    with sync_playwright() as playwright:
        browser = launch(playwright)
        ours = figures(browser, servers.shutbox, f"/voila/render/{PLAY}")
        stock = figures(browser, stock_voila, "/")
    print(f"{'':46}{'shutbox':>9}{'Voilà':>9}{'target':>9}")
    for (name, target), mine, theirs in zip(rows, ours, stock, strict=True):
        print(f"{name:46}{mine:9.2f}{theirs:9.2f}{target:9}{'  missed' * (mine > target)}")


if __name__ == "__main__":
    main()
