"""The dashboards, under plain `voila`."""

import shutil

import pytest
from playwright.sync_api import expect

import shutbox_widgets as sb
from shutbox_widgets.course.our_content import content_root
from tests import servers
from tests.browser.support import press, settle, wait_ready


@pytest.fixture(scope="module")
def voila(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("voila") / "dashboards"
    with servers.voila(shutil.copytree(content_root() / "notebooks/dashboards", folder)) as server:
        yield f"{server.origin}/voila/render"


def test_sliders_change_the_board_and_its_odds_and_a_game_outlasts_a_refresh(voila, page):
    page.in_jupyter = True  # Voilà logs errors about its own themes.
    page.goto(f"{voila}/rules.ipynb")
    expect(wait_ready(page, 2).get_by_text("9.76% of the time")).to_be_visible()
    page.get_by_role("slider").first.press("ArrowRight")
    ten = f"{sb.solve(sb.Rules(tiles=10), 'shut').value():.2%} of the time"
    expect(page.get_by_text(ten)).to_be_visible()
    expect(page.locator(".js-plotly-plot")).to_contain_text("Mean 16.71")
    expect(page.get_by_role("button", name="Tile 10")).to_be_visible()
    press(page, "Roll")
    expect(page.get_by_role("button", name="Shut", exact=True)).to_be_visible()

    settle(page).reload()
    expect(wait_ready(page, 2).get_by_text(ten)).to_be_visible()
    expect(page.locator(".widget-readout").first).to_have_text("10")
    expect(page.get_by_role("button", name="Shut", exact=True)).to_be_visible()


def test_strategies_are_ranked_for_the_game_that_is_chosen(voila, page):
    page.in_jupyter = True  # Voilà logs errors about its own themes.
    page.goto(f"{voila}/strategies.ipynb")
    rows = wait_ready(page).locator(".widget-html tr")
    expect(rows).to_contain_text(["Strategy", "11.01", "11.24", "Random"])
    page.get_by_role("checkbox", name="Worst").check()
    page.get_by_role("combobox", name="Game").select_option("Twelve tiles")
    worst = sb.evaluate(sb.Rules(tiles=12), sb.strategies.worst)
    expect(rows.last).to_contain_text(f"Worst{worst.mean:.2f}")
    expect(page.locator(".sb[data-ready]")).to_contain_text("1 to 12")
