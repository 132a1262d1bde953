"""The main journeys, in the engines that are not Chromium."""

import pytest

from tests import servers
from tests.browser.engines import ENGINES, Window
from tests.tablet import Teacher


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with servers.shutbox_class(tmp_path_factory.mktemp("class"), pupils=1) as server:
        yield server


@pytest.fixture(scope="module", params=ENGINES)
def window(request, room):
    """A pupil who has typed the class code."""
    with ENGINES[request.param]() as driver:
        window = Window(driver)
        driver.get(room.origin)
        window.find("[name=code]").send_keys(Teacher(room).state()["code"])
        window.press("Join")
        window.find(".sb-site-alias")
        yield window
        driver.get("about:blank")


def visit(window, room, *links):
    window.driver.get(room.origin)
    for link in links:
        window.press(link)
    window.find(".sb[data-ready]")


def test_a_move_outlasts_a_refresh_and_its_roll_reaches_the_teacher(window, room):
    visit(window, room, "Play")
    for name in ("Roll", "Hint", "Shut"):
        window.press(name)
    window.find(".sb-tile-down")
    window.settle()
    shut = window.texts(".sb-tile-down")
    window.driver.refresh()
    window.find(".sb[data-ready]")
    window.until(lambda: window.texts(".sb-tile-down") == shut, "the same tiles")
    tiles = window.widths(".sb-tile")
    assert len(tiles) == 9
    assert min(tiles) >= 44
    assert Teacher(room).pooled()[window.texts(".sb-site-alias")[0]] == 1


def test_an_explorer_answers_and_draws_its_chart(window, room):
    visit(window, room, "Dice sums")
    window.press("Show answers")
    window.press("6 + 6 = 12")
    window.expect(".sb-sums-chance", "7/36")
    window.press("Chart")
    window.find(".sb-chart[data-status=drawn]")
    assert len(window.all(".sb-chart .bars .point")) >= 11


def test_a_lesson_takes_a_sketch_and_opens_its_experiment(window, room):
    visit(window, room, "Chance", "Which total wins?")
    window.press(selector=".sb-lesson-next")
    window.drag_across(".sb-sketch-plot")
    window.press(selector=".sb-question-actions .sb-primary")
    window.expect(".sb-verdict", "Locked in")
    window.press(selector=".sb-lesson-next")
    window.find(".sb[data-ready]:not(:has(.sb-lesson))")
