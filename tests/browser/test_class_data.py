from playwright.sync_api import expect

from tests import servers
from tests.browser.support import (
    PHONE,
    assert_accessible,
    assert_fits,
    open_panel,
    press,
    settle,
    wait_ready,
    write_notebook,
)
from tests.server.test_league import a_term_of_games

PAGE = (
    "sb.RollingLab(show=['roll'])",
    "sb.GameTable(sb.Match(['Ada']), wooden_box=True)",
    "sb.ClassScores()",
    "sb.Board()",
    "sb.Practice()",
)


def test_what_the_teacher_shares_and_gives_reaches_an_open_page(new_page, tmp_path):
    a_term_of_games(tmp_path)[0].database.close()
    write_notebook(tmp_path / "all.ipynb", *PAGE)
    teacher, pupil = new_page(), new_page(viewport=PHONE)
    with servers.shutbox_class(tmp_path, "--lessons", tmp_path) as server:
        teacher.goto(server.teacher_link)
        pupil.goto(server.pupils_link)
        alias = pupil.locator(".sb-site-alias").inner_text()
        pupil.get_by_role("link", name="From your teacher").click()
        pupil.get_by_role("link", name="all", exact=True).click()
        plots = wait_ready(pupil, len(PAGE)).locator(".sb-class-scores")
        expect(plots).to_contain_text("when your teacher shares them")

        open_panel(teacher, "Rolls")
        teacher.get_by_label("Show pupils the class’s rolls").click()
        expect(pupil.locator("figcaption", has_text="The class: 3 single rolls")).to_be_visible()
        open_panel(teacher, "Scores")
        teacher.get_by_label("Show pupils the class’s scores").click()
        expect(plots).to_contain_text("Penalties in 10 games")
        pupil.get_by_label("Ada’s penalty").fill("17")
        press(pupil, "Enter")
        expect(plots).to_contain_text("Penalties in 11 games")
        assert_fits(pupil)

        open_panel(teacher, "League")
        row = teacher.get_by_role("region", name="By score").get_by_role("row", name=alias)
        expect(row).to_contain_text("17.0")
        teacher.get_by_label("The class’s game").last.select_option(label="Twelve tiles")
        expect(pupil.locator(".sb-board").get_by_role("button", name="Tile 12")).to_be_visible()
        assert_accessible(teacher)
        open_panel(teacher, "Set work")
        press(settle(teacher), "Practice")
        press(settle(teacher), "Set it")
        expect(
            pupil.get_by_text("From your teacher: Chances with two dice, level 1")
        ).to_be_visible()
        for page in (teacher, pupil):
            page.goto("about:blank")


def test_with_no_class_typed_scores_are_plotted_and_a_slip_keeps_the_text(show):
    page = show("sb.ClassScores()")
    field = page.get_by_label("Penalties in game A")
    field.fill("12, 0 99")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Check the 99")
    expect(wait_ready(page.reload() and page).get_by_role("textbox")).to_have_value("12, 0 99")
    field.fill("12, 0 9")
    field.press("Enter")
    expect(page.locator(".sb-chart .scatterlayer .point")).to_have_count(3)
    assert_accessible(page)
