"""The static site in a browser that says it is an iPad's Safari."""

import io

import openpyxl
from playwright.sync_api import expect

from tests.browser.deploy import built_site
from tests.browser.deploy.built_site import kept_for_offline, started
from tests.browser.deploy.visitor import change_the_dice_sums_chart
from tests.browser.support import press, settle

pytestmark = built_site.TOGETHER

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"  # noqa: E501
# Goes before Pyodide's own script, and notes each module that is started.
NOTE_EXPORTS = """
globalThis.exported = [];
const { Instance, instantiate } = WebAssembly;
const note = (made) => (exported.push(...Object.keys((made.instance ?? made).exports)), made);
WebAssembly.instantiate = (...given) => instantiate(...given).then(note);
WebAssembly.Instance = new Proxy(Instance, { construct: (_, given) => note(new Instance(...given)) });
"""  # noqa: E501
PERSIST = "StorageManager.prototype.persist = async () => (window.askedToPersist = true)"


def test_neither_python_starts_the_modules_that_crash_an_ipad(new_page, static_site, pyodide):
    page = new_page(user_agent=IPAD, service_workers="block")
    script = NOTE_EXPORTS + (pyodide / "pyodide.mjs").read_text("utf-8")
    page.context.route(
        "**/pyodide.mjs", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    page.in_jupyter = True  # It complains of having no service worker.
    for notebook in ("notebooks/play.ipynb", "lessons/slider.ipynb"):
        page.goto(f"{static_site}app/repl/index.html?path={notebook}")
        press(started(page), "Roll")
        expect(page.get_by_role("img", name="Dice showing")).to_be_visible()
        exported = page.workers[-1].evaluate("exported")
        assert exported
        assert not {"JsvError_Check", "trampoline_call"}.intersection(exported)


def test_it_asks_to_be_kept_and_saves_a_workbook_offline(new_page, www):
    page = new_page(user_agent=IPAD)
    page.add_init_script(PERSIST)
    with built_site.host(www) as host:
        page.goto(f"{host.origin}/maths/")
        assert kept_for_offline(page).evaluate("askedToPersist")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{host.origin}/maths/app/repl/index.html?path=notebooks/dice-sums.ipynb")
    change_the_dice_sums_chart(started(page))
    with page.expect_download() as download:
        press(settle(page), "Save for Excel")
    workbook = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes()))
    assert (12, 1) in [row[:2] for row in workbook.active.values]
