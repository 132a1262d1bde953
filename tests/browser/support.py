"""Driving Chromium: finding it, opening pages, and the checks that every page must pass."""

import shutil
import time
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PATIENCE_MS = 60_000
PHONE = {"width": 360, "height": 740}
TABLET = {"width": 820, "height": 1100}
PROJECTOR = {"width": 1920, "height": 1080}
# anywidget logs this whenever the machine is busy for 2 s; ui/late_start.js recovers from it.
SLOW_START = "[anywidget] Failed to initialize model."

# The headless shell has no window to draw, and needs under half the processor time.
_BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    # An outside request is still seen and reported, but never leaves the machine.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_TEACHERS_TABS = {
    "Pupils": ("Join", "Names and cards"),
    "Teach": ("Progress", "Answers", "Guides and keys"),
    "Results": ("Rolls", "Scores", "League", "Challenge", "Tables"),
    "Set work and marks": ("Set work", "Markbook", "Topics"),
    "Classes": ("Classes",),
}

expect.set_options(timeout=PATIENCE_MS / 2)


def launch(playwright):
    """A Chrome or Chromium on PATH, else Playwright's own, else None."""
    found = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if not found and not Path(playwright.chromium.executable_path).exists():
        return None
    return playwright.chromium.launch(executable_path=found, args=_QUIET)


def watch(context):
    """A list that fills with the context's errors and its requests to other machines."""
    problems = []

    def on_request(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            problems.append(f"outside request: {request.url}")

    def on_console(message):
        if message.type == "error":
            on_error(f"console: {message.text} ({message.location.get('url')})")

    def on_error(text):
        if SLOW_START not in text:
            problems.append(text)

    context.set_default_timeout(PATIENCE_MS)
    context.on("request", on_request)
    context.on("console", on_console)
    context.on("weberror", lambda error: on_error(f"uncaught: {error.error}"))
    return problems


def wait_ready(page, count=1):
    """Wait until `count` widgets have heard from the kernel."""
    page.locator(".sb[data-ready]").nth(count - 1).wait_for(state="attached")
    return page


def press(scope, name):
    """Click the button with exactly this accessible name."""
    scope.get_by_role("button", name=name, exact=True).click()


def open_panel(page, name):
    """Go to a panel of the teacher's page, by way of its tab."""
    tab = next(tab for tab, panels in _TEACHERS_TABS.items() if name in panels)
    press(settle(page).get_by_role("group", name="Class views"), tab)
    if name != _TEACHERS_TABS[tab][0]:
        press(settle(page).get_by_role("group", name=tab, exact=True), name)


def settle(page):
    """Wait until every tap is stored, and the next one could not be taken for half of a double."""
    page.wait_for_function("!document.querySelector('[data-unsent], .sb-tap-shield')")
    return page


def double_tap(control):
    """Tap twice in one spot, 175 ms apart, with Python's answer in between however slow it is."""
    page = settle(control.page)
    control.hover()
    box, device = control.bounding_box(), page.context.new_cdp_session(page)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap(timestamp):
        for step in ("mousePressed", "mouseReleased"):
            event = {"type": step, "button": "left", "clickCount": 1, "timestamp": timestamp}
            device.send("Input.dispatchMouseEvent", event | spot)

    _twice(page, tap)
    device.detach()


def double_enter(page):
    """Press Enter twice, as `double_tap` taps."""
    device = settle(page).context.new_cdp_session(page)

    def enter(timestamp):
        key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "timestamp": timestamp}
        device.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": "\r", **key})
        device.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})

    _twice(page, enter)
    device.detach()


def _twice(page, act):
    # The events carry their own times, so a busy machine cannot stretch the gap.
    first = time.time()
    act(first)
    page.wait_for_function(
        "(time) => !document.querySelector('[data-unsent]') && Date.now() > time",
        arg=(first + 0.175) * 1000,
    )
    act(first + 0.175)
    page.wait_for_function("!document.querySelector('[data-unsent]')")


def assert_accessible(page, within=None):
    """axe-core finds nothing serious, in the page or under the selector `within`."""
    page.evaluate(
        """() => Promise.allSettled(document.getAnimations()
            .filter((each) => each.effect.getTiming().iterations !== Infinity)
            .map((each) => each.finished))"""
    )
    found = Axe().run(page, context=within).response["violations"]
    serious = [
        (each["id"], [(node["html"], node["failureSummary"]) for node in each["nodes"][:3]])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]
    assert not serious, serious


def assert_fits(page):
    """The page needs no sideways scrolling."""
    spill = page.evaluate("document.documentElement.scrollWidth - innerWidth")
    assert spill <= 0, f"{page.url} is {spill} px too wide"


def write_notebook(path, *sources):
    """A notebook of these code cells, with `sb` imported."""
    first, *rest = sources
    cells = [f"import shutbox_widgets as sb\n{first}", *rest]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(cell) for cell in cells], metadata={"kernelspec": kernel}
    )
    nbformat.write(notebook, path)


def run_all_cells(page):
    """In JupyterLab, Notebook 7 or JupyterLite, once the notebook's kernel is there."""
    page.wait_for_function(
        """() => {
            const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
            return kernel?.connectionStatus === "connected" && kernel.status === "idle";
        }"""
    )
    page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
