import os
import uuid

import pytest
from playwright.sync_api import sync_playwright

from tests import servers
from tests.browser.stage import Stage
from tests.browser.support import launch, run_all_cells, wait_ready, watch, write_notebook

NO_BROWSER = "No browser found: install Chrome or Chromium, or run `playwright install chromium`."


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if not (chromium := launch(playwright)):
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(NO_BROWSER)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def own_folder(tmp_path_factory):
    """Notebooks written here are served by `site` as lessons/NAME, and by `lab` as NAME."""
    return tmp_path_factory.mktemp("own")


@pytest.fixture(scope="session")
def site(browser, own_folder):
    with servers.shutbox("--lessons", own_folder, cwd=own_folder) as server:
        yield server


@pytest.fixture(scope="session")
def lab(browser, own_folder):
    # Idle kernels of finished tests would otherwise pile up.
    culling = [
        "--MappingKernelManager.cull_idle_timeout=60",
        "--MappingKernelManager.cull_interval=20",
    ]
    with servers.jupyter_lab(own_folder, *culling) as server:
        yield server


@pytest.fixture
def new_page(browser):
    """Makes a page on a device of its own. The test fails on any of its `page.problems`."""
    pages = []

    def make(**options):
        context = browser.new_context(**{"viewport": {"width": 1100, "height": 900}, **options})
        problems = watch(context)
        pages.append(page := context.new_page())
        page.problems = problems
        return page

    yield make
    problems = []
    for page in pages:
        # JupyterLab logs errors of its own; only its outside requests are our concern.
        in_jupyter = getattr(page, "in_jupyter", False)
        problems += [p for p in page.problems if not in_jupyter or p.startswith("outside")]
        for tab in page.context.pages:
            tab.goto("about:blank")  # Leaving as a user does ends the page's kernel.
        page.context.close()
    assert not problems


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def show(page):
    """`show("sb.Board()")` is a quick `run_cells`, with no server. `page.stage` is its `Stage`."""

    def show_cells(*sources, page=page, section="explore"):
        page.stage = getattr(page, "stage", None) or Stage(page.context)
        page.goto(page.stage.add(sources, section))
        return wait_ready(page)

    return show_cells


@pytest.fixture
def visit(site, page):
    """`visit("notebooks/play.ipynb")` opens one of our notebooks under `shutbox`."""

    def open_notebook(name, page=page):
        page.goto(f"{site.origin}/voila/render/{name}")
        return wait_ready(page)

    return open_notebook


@pytest.fixture
def run_cells(request, own_folder, page):
    """`run_cells("sb.Board()", host="voila" | "lab" | "notebook")` shows cells of a test's own."""

    def run(*sources, host="voila", page=page):
        name = f"{uuid.uuid4().hex[:8]}.ipynb"
        write_notebook(own_folder / name, *sources)
        if host == "voila":
            page.goto(f"{request.getfixturevalue('site').origin}/voila/render/lessons/{name}")
        else:
            route = f"lab/workspaces/{name[:8]}/tree" if host == "lab" else "notebooks"
            page.in_jupyter = True
            page.goto(f"{request.getfixturevalue('lab').origin}/{route}/{name}?token=test")
            run_all_cells(page)
        return wait_ready(page)

    return run
