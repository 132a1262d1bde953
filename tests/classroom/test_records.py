"""A pupil's records are in the class's file, whatever page, tablet or process they use."""

import json

import pytest

from shutbox_widgets.classroom import records
from shutbox_widgets.classroom.link import opened
from shutbox_widgets.classroom.work import RecordKey
from shutbox_widgets.ui.records import page_saver
from tests.classroom.reading import hand
from tests.course.pupil import write_notebook
from tests.pupils import LAB, PupilPage, link_to, unwritable
from tests.widgets.listed import LISTED

LESSON = [
    "# Sevens",
    "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()",
    "## Roll",
    'py lesson.activity("lab", lambda: sb.RollingLab(show=["real"]))',
    'py lesson.number("ways", "How many ways make 4?", 3, why="Three of them.")',
    "## Think",
    'py lesson.written("why", "Why is that?", "A model answer.")',
]
ROLLS = RecordKey("notebooks/own.ipynb", "RollingLab#1", "shutbox-rolls")


@pytest.fixture
def link(store):
    return link_to(store, store.join())


@pytest.fixture
def lesson(tmp_path):
    return f"sb.PacedLesson({str(write_notebook(tmp_path / 'sevens.ipynb', *LESSON))!r})"


def activity(page):
    """A lesson's lab, and the section below it."""
    return page.shown._held[1]._held


def finish_first_step(page):
    lab, below = activity(page)
    page.send("tap", to=lab, total=7)
    page.send("answer", to=below, id="sevens/ways", response="3")
    page.send("next", to=below, step=2)


def commits(link, act):
    statements, connection = [], opened(link.file).database._connection
    connection.set_trace_callback(statements.append)
    act()
    connection.set_trace_callback(None)
    return statements.count("COMMIT")


@pytest.mark.parametrize("name", LISTED)
def test_every_widget_opens_again_as_it_was_and_leaves_nothing_to_the_browser(link, name):
    first = PupilPage(link, LISTED[name])
    second = PupilPage(link, LISTED[name])
    assert second.widget._keeper.texts() == first.widget._keeper.texts()
    frame = second.widget._frame
    assert (frame["records"], frame["notice"], frame["error"]) == ([], "", "")


def test_an_empty_browser_or_an_old_one_never_takes_a_lesson_back(link, lesson):
    old_tablet = PupilPage(link, lesson)
    step_one = old_tablet.widget._keeper.texts()
    finish_first_step(PupilPage(link, lesson))
    old_tablet.send("hello", stored=step_one, rewind=True)
    for page in (old_tablet, PupilPage(link, lesson), PupilPage(link, lesson)):
        assert (page.widget._state.step, activity(page)[0].rolls) == (2, 1)


def test_a_game_follows_its_pupil_and_no_one_else(store, link):
    board = PupilPage(link, "sb.Board()")
    board.send("roll")
    assert PupilPage(link, "sb.Board()").widget.turn == board.widget.turn
    assert not PupilPage(link_to(store, store.join()), "sb.Board()").widget.turn.steps
    assert not PupilPage(link, "sb.Board()", "notebooks/other.ipynb").widget.turn.steps


def test_the_teachers_own_records_stay_in_their_browser(store):
    frame = PupilPage(link_to(store, "")).send("tap", total=7)
    assert frame["records"]
    assert not store.database.read("SELECT * FROM records")


def test_what_a_cell_does_after_making_a_widget_gives_way_to_the_record(link):
    code = "(lab := sb.RollingLab(seed=1), lab.roll(5))[0]"
    assert [PupilPage(link, code).widget.rolls for _ in range(2)] == [5, 5]


def test_another_pupils_tap_is_refused_and_left_in_their_journal(store, link):
    page = PupilPage(link)
    frame = page.receive({"id": "t", "name": "tap", "arguments": {"total": 7}, "owner": "another"})
    assert (page.widget.rolls, hand(store), "t" in frame["answered"]) == (0, [], False)


def test_a_tap_counts_once_however_late_and_wherever_it_is_sent_again(store, link):
    page = PupilPage(link)
    page.send("undo", ticket="did nothing")
    page.send("tap", ticket="first", total=7)
    for _ in range(600):
        page.send("dismiss")
    for again in (page, PupilPage(link)):
        assert again.send("tap", ticket="first", total=7)["ack"] == "first"
    assert (again.widget.rolls, hand(store)) == (1, [{7: 1}])


def test_a_tap_that_did_nothing_does_nothing_when_sent_again(link):
    for page in (PupilPage(link), PupilPage(link)):
        page.send("undo", ticket="too soon")
        page.send("tap", ticket="first", total=7)
    assert page.widget.rolls == 1


def test_a_write_from_an_old_revision_is_refused_and_its_tap_played_on_top(store, link):
    slow, quick = PupilPage(link), PupilPage(link)
    slow.widget.observe(lambda _: quick.send("tap", ticket="between", total=2), "rolls")
    slow.send("tap", total=12)
    assert slow.widget.rolls == PupilPage(link).widget.rolls == 2
    assert hand(store) == [{2: 1, 12: 1}]


def test_widgets_on_one_page_share_a_pupils_switches(link):
    page = PupilPage(link, "(first := sb.Board(), setattr(first, 'twin', sb.Board()))[0]")
    page.send("switch", name="large", on=True)
    assert json.loads(page.widget.twin._keeper.texts()["shutbox-switches"])["large"]


def test_taps_wait_while_the_file_cannot_be_written_and_then_go_on_top(store, file, link):
    page, elsewhere = PupilPage(link), PupilPage(link)
    with unwritable(file):
        for ticket in "ab":
            page.send("tap", ticket=ticket, total=7)
    assert (page.widget.rolls, page.status["unsaved"], hand(store)) == (2, ["a", "b"], [])
    assert page.status["text"].startswith("Not saved yet")
    elsewhere.send("tap", total=2)
    elsewhere.send("tap", ticket="a", total=7)
    page.send("nudge")
    assert (page.status["text"], page.status["saved"]) == ("✓ Saved to your class", ["a", "b"])
    assert (page.widget.rolls, hand(store)) == (3, [{2: 1, 7: 2}])


def test_no_more_taps_wait_than_the_browser_keeps(file, link, monkeypatch):
    monkeypatch.setattr(page_saver, "MOST_UNSAVED", 2)
    page = PupilPage(link)
    with unwritable(file):
        errors = [page.send("tap", total=7)["error"] for _ in range(3)]
    assert (errors[1], "no more can wait" in errors[2], page.widget.rolls) == ("", True, 2)
    assert (page.send("tap", total=7)["error"], page.widget.rolls) == ("", 3)


def test_an_interrupted_tap_saves_nothing(store, link):
    def interrupt(_):
        page.widget.unobserve(interrupt, "rolls")
        raise KeyboardInterrupt

    page = PupilPage(link)
    page.widget.observe(interrupt, "rolls")
    with pytest.raises(KeyboardInterrupt):
        page.send("tap", ticket="t", total=7)
    page.send("nudge")
    assert (page.widget.rolls, hand(store)) == (0, [])
    (moved := PupilPage(link)).send("tap", ticket="t", total=7)
    assert (moved.widget.rolls, hand(store)) == (1, [{7: 1}])


def test_a_tap_is_one_transaction_and_none_if_it_changes_nothing(link, lesson):
    assert commits(link, lambda: finish_first_step(PupilPage(link, lesson))) == 1 + 3
    page = PupilPage(link)
    assert commits(link, lambda: (PupilPage(link), page.send("dismiss"), page.send("nudge"))) == 0


def test_a_pupil_at_the_limit_is_told_and_keeps_what_they_had(store, link, monkeypatch):
    page = PupilPage(link)
    page.send("tap", total=7)
    monkeypatch.setattr(records, "MOST_CHARACTERS", 10)
    page.send("tap", total=8)
    assert "all that one pupil can" in page.status["text"]
    assert (page.status["waiting"], page.widget.rolls, hand(store)) == (False, 1, [{7: 1}])
    page.send("undo")
    assert (page.status["failed"], hand(store)) == (False, [])


def test_only_a_pupils_latest_tickets_are_remembered(store, link, monkeypatch):
    monkeypatch.setattr(records, "MOST_TICKETS", 2)
    monkeypatch.setattr(records, "_FORGET_EVERY", 1)
    page = PupilPage(link)
    for ticket in "abc":
        page.send("tap", ticket=ticket, total=7)
    assert [link.has_tap(ticket) for ticket in "abc"] == [False, True, True]


@pytest.mark.parametrize(
    ("text", "kept_as", "notice"),
    [
        ("{oops", "shutbox-rolls:damaged", "could not be read"),
        ('{"format":"shutbox-rolls","version":99}', "shutbox-rolls", "newer version"),
    ],
)
def test_a_record_that_cannot_be_opened_is_kept(store, link, text, kept_as, notice):
    PupilPage(link)
    with store.database.writing() as connection:
        connection.execute("UPDATE records SET text = ? WHERE format = ?", (text, ROLLS.format))
    assert notice in PupilPage(link, LAB).send("tap", total=7)["notice"]
    assert records.read_one(store, link.pupil, ROLLS._replace(format=kept_as)).text == text


@pytest.mark.parametrize(("played", "steps"), [(True, 2), (False, 1)])
def test_a_journal_tells_a_double_tap_from_two_taps_that_were_both_played(link, played, steps):
    page = PupilPage(link, "sb.Board(seed=1)")
    seen = page.widget._frame["revision"]
    for ticket, name in enumerate(["roll", "hint", "shut", "roll"]):
        page.receive({"id": ticket, "name": name, "revision": seen, "played": played})
    assert len(page.widget.turn.steps) == steps


def test_a_tap_held_by_a_pause_counts_once_though_two_pages_hold_it(store, link):
    pages = [PupilPage(link), PupilPage(link)]
    store.order(paused=True)
    assert [page.send("tap", ticket="t", total=7)["held"] for page in pages] == [["t"]] * 2
    store.order(paused=False)
    assert [page.send("nudge")["ack"] for page in pages] == ["t"] * 2
    assert ([page.widget.rolls for page in pages], hand(store)) == ([1, 1], [{7: 1}])
