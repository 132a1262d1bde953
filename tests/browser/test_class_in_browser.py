import re

from playwright.sync_api import expect

from shutbox_widgets.classroom.class_folder import open_class
from shutbox_widgets.classroom.reports import Answer, Score
from tests import servers
from tests.browser.board_player import roll
from tests.browser.support import (
    PHONE,
    PROJECTOR,
    assert_accessible,
    assert_fits,
    double_tap,
    open_panel,
    press,
    settle,
    wait_ready,
    write_notebook,
)
from tests.server.test_teacher import lesson_in_progress
from tests.tablet import Teacher

QUESTION = 'sb.ChoiceQuestion("Which total wins?", ["<b>2</b>", "7"], "7", predict=True)'


def test_a_teacher_and_three_pupils_join_predict_reveal_and_pool(new_page, tmp_path):
    (lessons := tmp_path / "lessons").mkdir()
    write_notebook(
        lessons / "race.ipynb", QUESTION, 'sb.RollingLab(show=["real"])', "sb.RollingLab()"
    )
    with servers.shutbox_class(tmp_path, "--lessons", lessons) as server:
        teacher = new_page(viewport=PROJECTOR)
        teacher.on("dialog", lambda dialog: dialog.accept())
        teacher.goto(server.teacher_link)
        assert "key" not in teacher.url
        today = teacher.get_by_label("Today's page")
        today.select_option(label="race")
        code = teacher.locator(".sb-join-code").inner_text()

        pupils = [new_page(viewport=PHONE) for _ in range(3)]
        pupils[0].goto(server.origin)
        assert_accessible(pupils[0])
        pupils[0].get_by_label("Class code").fill(code.lower())
        press(pupils[0], "Join")
        for pupil in pupils[1:]:
            pupil.goto(server.pupils_link)
        aliases = [pupil.locator(".sb-site-alias").inner_text() for pupil in pupils]
        expect(teacher.locator(".sb-join-pupils li")).to_have_text(aliases, use_inner_text=True)
        assert_accessible(teacher)

        for pupil, guess in zip(pupils, ("7", "7", "<b>2</b>"), strict=True):
            pupil.get_by_role("link", name=re.compile("^Today")).click()
            press(wait_ready(pupil, 3), guess)
            press(pupil, "Lock it in")
            expect(pupil.get_by_text("Saved to your class")).to_be_visible()
        open_panel(teacher, "Answers")
        expect(teacher.get_by_text("3 predictions")).to_be_visible()
        expect(teacher.locator(".sb-answers li")).to_have_count(0)
        press(teacher, "Reveal")
        expect(teacher.locator(".sb-answers li")).to_have_text(["72", "<b>2</b>1"])
        assert_accessible(teacher)

        open_panel(teacher, "Rolls")
        for pupil, total in zip(pupils, (7, 8, 12), strict=True):
            for _ in range(2):
                pupil.locator(".sb-real-pad button").nth(total - 2).click()
        pupils[0].get_by_role("button", name=re.compile("100,000")).click()
        expect(teacher.get_by_role("button", name="Simulated in bulk (100,000)")).to_be_visible()
        expect(teacher.get_by_text("Totals of 6 rolls")).to_be_visible()
        expect(teacher.locator(".sb-chart")).to_have_attribute("data-status", "drawn")
        expect(teacher.locator(".sb-small-charts b")).to_have_text(aliases)
        assert_accessible(teacher)

        wait_ready(pupils[1].reload() and pupils[1], 3)
        press(teacher, "Drop an entry")
        press(teacher, f"Drop all: {aliases[2]}")
        expect(teacher.get_by_text("Totals of 4 rolls")).to_be_visible()
        teacher.set_viewport_size(PHONE)
        press(teacher, "Start a new pool")
        expect(teacher.get_by_text("Totals of 0 rolls")).to_be_visible()
        open_panel(teacher, "Classes")
        with teacher.expect_download() as saved:
            teacher.get_by_role("link", name="Export rolls: CSV", exact=True).click()
        assert_fits(teacher)
        assert saved.value.path().read_text(encoding="utf-8").count(",real,") == 4
        for page in (teacher, *pupils):
            page.goto("about:blank")


def test_double_taps_a_restart_and_a_shared_tablet(new_page, tmp_path):
    store = open_class("main", tmp_path)
    for token in [store.join() for _ in range(3)]:
        store.save(token, Score("game", "9", 12))
        store.save(token, Answer("why", "Why 7?", "It has <six> ways.", None, kind="written"))
    store.database.close()
    teacher, tablet = new_page(viewport=PROJECTOR), new_page(viewport=PHONE)
    teacher.on("dialog", lambda dialog: dialog.accept())
    with servers.shutbox_class(tmp_path) as first:
        teacher.goto(first.teacher_link)
        open_panel(teacher, "Scores")
        press(teacher, "Drop an entry")
        double_tap(teacher.locator(".sb-teacher-list button").first)
        expect(teacher.get_by_text("Penalties in 2 games")).to_be_visible()
        open_panel(teacher, "Challenge")
        double_tap(teacher.get_by_role("button", name="Start a challenge"))
        expect(teacher.get_by_text("Challenge 1 is on")).to_be_visible()
        open_panel(teacher, "Answers")
        press(teacher, "Read")
        expect(teacher.locator(".sb-answers-work p")).to_have_text(["It has <six> ways."] * 3)
        told = Teacher(first)
        assert told.state("challenge")["view"]["number"] == 1
        assert len(told.state("scores")["view"]["pupils"]) == 2

        tablet.goto(first.pupils_link)
        alias = tablet.locator(".sb-site-alias").inner_text()
        tablet.get_by_role("link", name="Play", exact=True).click()
        rolled = roll(wait_ready(tablet))
        settle(tablet)
        first.process.kill()
        expect(teacher.get_by_role("alert")).to_contain_text("The class is not running")
        press(teacher, "Hide")
        expect(tablet.get_by_role("alert")).to_contain_text("keep trying")
    with servers.shutbox_class(tmp_path) as second:
        expect(teacher.get_by_role("alert")).to_have_count(0)
        expect(tablet.get_by_role("alert")).to_have_count(0)
        expect(wait_ready(tablet).get_by_role("img", name=rolled)).to_be_visible()

        for who, in_play in (("I am new here", 0), (alias, 1)):
            press(settle(tablet), "Switch pupil")
            press(settle(tablet), who)
            expect(tablet.get_by_text(alias)).to_have_count(in_play)
            tablet.get_by_role("link", name="Play", exact=True).click()
            expect(wait_ready(tablet).get_by_role("img", name=rolled)).to_have_count(in_play)

        tablet.goto("about:blank")
        open_panel(teacher, "Classes")
        press(teacher, "Delete this class")
        expect(teacher.get_by_role("alert")).to_contain_text("main has been deleted")
        teacher.goto("about:blank")
    assert "Traceback" not in "".join(second.lines)
    for page in (teacher, tablet):  # Each failed request while the server was down is logged.
        page.problems[:] = [each for each in page.problems if not each.startswith("console")]


def test_who_is_where_the_presenter_and_a_pupil_who_changes_tablet(new_page, tmp_path):
    store, aliases = lesson_in_progress(tmp_path)
    store.database.close()
    write_notebook(tmp_path / "ask.ipynb", QUESTION)
    teacher, old, new = new_page(), new_page(viewport=PHONE), new_page(viewport=PHONE)
    with servers.shutbox_class(tmp_path, "--lessons", tmp_path) as server:
        teacher.goto(server.teacher_link)
        open_panel(teacher, "Progress")
        row = teacher.get_by_role("row", name=aliases[2])
        expect(row.get_by_role("img", name="Stuck")).to_be_visible()
        expect(row).to_contain_text("away")
        assert_accessible(teacher)

        with teacher.expect_popup() as opened:
            teacher.get_by_role("link", name="Open the presenter view").click()
        expect((projector := opened.value).locator(".sb-join-code")).to_be_visible()
        open_panel(teacher, "Answers")
        why = teacher.get_by_role("region", name="Why?")
        for control in ("Present", "Read", "Show this one"):
            settle(teacher)
            why.get_by_role("button", name=control).first.click()
        expect(projector.locator(".sb-answers-work p")).to_have_text(["=1+1"])
        expect(projector.get_by_role("button")).to_have_count(0)
        projector.close()

        old.goto(server.pupils_link)
        alias = old.locator(".sb-site-alias").inner_text()
        old.get_by_role("link", name="From your teacher").click()
        old.get_by_role("link", name="ask", exact=True).click()
        press(wait_ready(old), "7")
        press(old, "Lock it in")
        expect(old.get_by_text("Locked in")).to_be_visible()
        old.goto("about:blank")
        open_panel(teacher, "Names and cards")
        teacher.get_by_label(f"Name: {alias}").fill("Cy")
        teacher.keyboard.press("Tab")
        code = teacher.get_by_role("listitem").filter(has_text=alias).locator("code").inner_text()
        new.goto(server.origin)
        new.get_by_label("Class code").fill(code)
        press(new, "Join")
        new.get_by_role("link", name="From your teacher").click()
        new.get_by_role("link", name="ask", exact=True).click()
        expect(wait_ready(new).get_by_text("Locked in")).to_be_visible()
        assert f"{alias},Cy," in Teacher(server).get("/teacher/markbook.csv").text
        assert_accessible(teacher)
        for page in (teacher, new):
            page.goto("about:blank")


# As Safari does: no lock until one request has come from a tap or a key.
WAKE_LOCK = """
window.locks = 0;
const request = async () => {
  if (!locks && !(window.event instanceof UIEvent)) throw new DOMException("", "NotAllowedError");
  locks += 1;
  return { released: false };
};
Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""


def test_the_presenter_view_asks_for_the_tap_that_keeps_it_awake(page, tmp_path):
    with servers.shutbox_class(tmp_path) as server:
        Teacher(server).do("present", tab="rolls", choice="")
        page.add_init_script(WAKE_LOCK)
        page.goto(server.teacher_link)
        page.goto(f"{server.origin}/teacher/present")
        note = page.get_by_text("to keep this screen from going to sleep")
        note.click()
        expect(note).to_be_hidden()
        page.keyboard.press("Tab")
        assert page.evaluate("locks") == 1
        page.goto("about:blank")
