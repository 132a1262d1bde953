"""All of Binder that can be tried without Docker: its install steps, then its kind of server."""

import re
import shutil
import tomllib
from urllib.parse import unquote

import nbformat
import pytest
from packaging.specifiers import SpecifierSet
from playwright.sync_api import expect

from tests import refresh_start_notebook, servers
from tests.browser.deploy import visitor
from tests.browser.deploy.tools import ROOT, require, run
from tests.browser.support import (
    PHONE,
    assert_accessible,
    assert_fits,
    run_all_cells,
    settle,
    wait_ready,
)

REFRESH = "Run: python -m tests.refresh_start_notebook"
PREFIX = "/user/someone-shutbox-x1y2/"
DOCS = (ROOT / "docs/developing/deployment.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def binder(browser, repository, environment, tmp_path_factory):
    bash = require(shutil.which("bash"), "binder/postBuild needs bash.")
    environment.install("--requirement", "binder/requirements.txt")
    home = tmp_path_factory.mktemp("binder")
    variables = {**servers.jupyter_environment(home), **environment.variables}
    run(bash, "binder/postBuild", cwd=repository, env=variables)
    # Only what Binder itself passes: the rest must come from binder/.
    flags = ["--no-browser", "--ip=127.0.0.1", f"--port={servers.free_port()}", "--allow-root"]
    flags += [f"--ServerApp.base_url={PREFIX}", "--IdentityProvider.token=test"]
    flags += ["--LabApp.expose_app_in_browser=True"]
    command = [environment.program("jupyter-lab"), *flags]
    with servers.Server(command, servers.JUPYTER_READY, env=variables, cwd=repository) as server:
        yield server


def launch(page, binder, application):
    """Arrive where the documented launch link leads."""
    path = unquote(re.search(rf"\?urlpath=({application}[\w%.]+)", DOCS)[1])
    page.goto(f"{binder.origin}{PREFIX}{path}?token=test")


def kernels(page, binder):
    listed = page.request.get(f"{binder.origin}{PREFIX}api/kernels?token=test")
    return listed.json()


def test_the_runtime_is_a_python_that_we_support():
    runtime = (ROOT / "binder" / "runtime.txt").read_text(encoding="utf-8")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    version = re.fullmatch(r"python-(3\.\d+)\n", runtime)[1]
    assert version in SpecifierSet(project["requires-python"])


def test_the_start_notebook_and_the_units_are_up_to_date():
    for file, sources in refresh_start_notebook.notebooks().items():
        assert {cell.id: cell.source for cell in nbformat.read(file, 4).cells} == sources, REFRESH


def test_a_turn_a_chart_and_a_lesson_in_voila_leave_no_kernel(binder, new_page):
    page = new_page(viewport=PHONE, color_scheme="dark")
    launch(page, binder, "voila")
    expect(page.get_by_role("link", name="Score sheet")).to_be_visible()
    assert page.locator("a").count() <= 25
    visitor.follow(page, "Play")
    penalty = visitor.play_a_turn_with_hints(wait_ready(page))
    page.reload()
    expect(wait_ready(page).locator(".sb-result")).to_contain_text(f"Penalty {penalty} ")
    assert_fits(page)
    assert_accessible(page)

    visitor.follow(page, "Home")
    visitor.follow(page, "Dice sums")
    visitor.change_the_dice_sums_chart(wait_ready(page))

    visitor.follow(page, "Home")
    visitor.follow(page, "Making numbers", "How can I make my roll?")
    visitor.expect_lesson(page, 1)
    expect(page.locator(".sb-prose")).to_have_count(0)  # Its cells hold the guide.
    assert "import shutbox_widgets" not in page.content()
    page.locator(".sb-question button").first.click()
    settle(page)
    visitor.follow(page, "Home")
    expect(page.locator(".sb-home-resume")).to_contain_text("How can I make my roll? Step 1")
    page.get_by_role("link", name="Score sheet").wait_for()
    assert kernels(page, binder)
    page.goto("about:blank")
    servers.wait_until(lambda: not kernels(page, binder), "every kernel has ended")


def test_from_the_start_notebook_to_the_board_in_jupyterlab(binder, page):
    page.in_jupyter = True
    launch(page, binder, "lab")
    visitor.follow(page, "Play")
    page.wait_for_function("jupyterapp.shell.currentWidget?.title.label === 'play.ipynb'")
    run_all_cells(page)
    visitor.play_a_turn_with_hints(wait_ready(page))
    page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
