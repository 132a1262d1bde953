"""The static site in the engines that are not Chromium."""

import pytest

from tests.browser.deploy import built_site
from tests.browser.engines import ENGINES, Window

pytestmark = built_site.TOGETHER


@pytest.mark.parametrize("engine", ["webkit", "firefox"])
def test_a_move_with_a_hint_and_then_a_lesson(engine, static_site):
    with ENGINES[engine]() as driver:
        window = Window(driver, patience=built_site.STARTING_MS / 1000)
        driver.get(static_site)
        window.press("Play")
        window.find(".sb[data-ready]")
        for name in ("Roll", "Hint", "Shut"):
            window.press(name)
        window.find(".sb-tile-down")
        window.press("Home")
        window.press("Chance")
        window.press("Which total wins?")
        window.expect(".sb[data-ready] .sb-lesson-step h2", "The great dice race")


def test_a_browser_that_cannot_read_pyodide_is_told_that_it_is_too_old(static_site):
    with ENGINES["old-webkit"]() as driver:
        driver.get(f"{static_site}app/repl/index.html?path=notebooks/play.ipynb")
        Window(driver).expect("#sb-too-old[role=alert]", "iPadOS 16.4")
