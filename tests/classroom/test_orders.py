"""What a kernel does with the teacher's orders, whatever its page sends or leaves out."""

import json

import pytest

import shutbox_widgets as sb
from shutbox_widgets.classroom import results
from shutbox_widgets.ui.order_follower import MOST_HELD
from shutbox_widgets.ui.session import current_session
from tests.course.pupil import write_notebook
from tests.pupils import link_to, sit_down
from tests.widgets.listed import LISTED
from tests.widgets.player import reopened, send, stored, view_of

LESSON = [
    "# Sevens",
    "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()",
    "## Guess",
    'py lesson.choice("guess", "Which wins?", ["7", "12"], "7", why="Six ways.", predict=True)',
    "## Count",
    'py lesson.number("ways", "How many ways make 4?", 3, why="Three of them.")',
    "## Explain",
    'py lesson.reveal("guess")',
    'py lesson.written("why", "Why is that?", "A model answer.")',
]


@pytest.fixture(autouse=True)
def pupil(store, file, monkeypatch):
    sit_down(store, monkeypatch)
    monkeypatch.setenv("VOILA_KERNEL_ID", file.parent.name)


@pytest.fixture
def open_lesson(tmp_path, monkeypatch):
    path = write_notebook(tmp_path / "sevens.ipynb", *LESSON)

    def opened():
        monkeypatch.setattr(current_session(), "saver", None)
        lesson = sb.PacedLesson(path)._first
        send(lesson, "hello", stored={})
        return lesson

    return opened


def hold(store, first, last, lesson="sevens"):
    store.order(pace={"lesson": lesson, "first": first, "last": last})


def seen(widget):
    return json.dumps(send(widget, "nudge")["view"])


def finish_two_steps(lesson):
    for step, id, response in ((2, "guess", "12"), (3, "ways", "3")):
        send(lesson, "answer", id=f"sevens/{id}", response=response)
        send(lesson, "next", step=step)


@pytest.mark.parametrize("name", LISTED)
def test_a_pause_holds_every_intent_of_every_widget(store, name):
    widget = eval(LISTED[name])
    running = {
        attribute.removeprefix("_on_")
        for owner in (*widget._intent_owners(), widget)
        for attribute in dir(type(owner))
        if attribute.startswith("_on_")
        and (terms := getattr(getattr(type(owner), attribute), "terms", None))
        and terms.automatic
        and not terms.reply
    }
    assert running == {"hello", "work"}
    store.order(paused=True)
    [ticket] = send(widget, "dismiss")["held"]
    assert ticket not in widget._frame["answered"]
    store.order(paused=False)
    assert (send(widget, "nudge")["held"], widget._frame["ack"]) == ([], ticket)


def test_taps_in_a_pause_count_afterwards_in_order_and_once(store):
    board, other = sb.Board(seed=1), sb.Board(seed=1)
    unpaused = sb.Board(seed=1)
    for name in ("roll", "hint"):
        send(unpaused, name)
    store.order(paused=True)
    before = view_of(board)
    for name in ("roll", "hint", "roll"):
        board._receive({"id": name, "name": name, "revision": 1})
    assert (view_of(board), board._frame["held"]) == (before, ["roll", "hint"])
    assert store.database.read("SELECT count(*) FROM entries")[0][0] == 0
    store.order(paused=False)
    send(other, "nudge")
    assert view_of(board) == view_of(unpaused) != before


def test_what_waits_in_a_pause_is_checked_and_bounded(store):
    question = sb.NumberQuestion("6 + 1?", 7)
    store.order(paused=True)
    assert "too much" in send(question, "answer", id="", response="7" * 5000)["error"]
    assert "not understood" in send(question, "pause", paused=False)["error"]
    padded = {"id": "padded", "name": "dismiss", "revision": 1, "more": "x" * 17_000_000}
    question._receive(padded)
    assert (question._frame["held"], "paused" in question._frame["error"]) == ([], True)
    for _ in range(MOST_HELD + 1):
        send(question, "dismiss")
    assert len(question._orders.held) == MOST_HELD


def test_a_nudge_carries_no_order_and_costs_no_frame_unless_there_is_news(store, open_lesson):
    hold(store, 1, 1)
    lesson = open_lesson()
    before = lesson._frame
    for _ in range(100):
        lesson._receive({"name": "nudge", "arguments": {"pace": None, "told": ["sevens/guess"]}})
    assert lesson._frame is before


def test_the_pace_holds_against_taps_and_records_and_keeps_work_beyond_it(
    store, open_lesson, monkeypatch
):
    finish_two_steps(quick := open_lesson())
    hold(store, 1, 1)
    reloaded = open_lesson()
    sit_down(store, monkeypatch)
    finish_two_steps(slow := open_lesson())
    assert "not open yet" in send(slow, "answer", id="sevens/ways", response="3")["error"]
    for lesson in (quick, slow, reloaded):
        assert "How many" not in seen(lesson)
        assert ("wait" in view_of(lesson), "next" in view_of(lesson)) == (True, False)
    hold(store, 1, 1, lesson="another")
    assert "Why is that?" in seen(reloaded)
    assert view_of(slow)["next"] == 2


def test_a_pupil_who_is_brought_on_stays_there_and_can_answer_what_they_missed(store, open_lesson):
    lesson = open_lesson()
    hold(store, 2, 2)
    assert "How many" in seen(lesson)
    assert view_of(lesson)["header"]["jump"] == {"serial": 1, "step": 2, "question": ""}
    assert results.arrivals(store)[0]["step"] == 1
    assert "How many" in json.dumps(send(lesson, "afresh")["view"])
    store.order(pace=None)
    lesson = open_lesson()
    assert "How many" in seen(lesson)
    send(lesson, "answer", id="sevens/guess", response="7")
    assert list(results.questions(store)) == ["sevens/guess"]


def test_the_teachers_own_page_is_neither_held_nor_paused(store, open_lesson, monkeypatch):
    sit_down(store, monkeypatch, "")
    hold(store, 1, 1)
    store.order(paused=True)
    finish_two_steps(lesson := open_lesson())
    assert "Why is that?" in seen(lesson)


def test_a_given_answer_closes_its_question_until_it_is_taken_back(store, open_lesson):
    lesson = open_lesson()
    before = stored(lesson)
    store.order(told=["sevens/guess"])
    assert "Six ways." in seen(lesson)
    assert "Three of them." not in seen(lesson)
    assert "next" in view_of(lesson)
    assert "closed" in send(lesson, "answer", id="sevens/guess", response="7")["error"]
    assert (stored(lesson), results.questions(store)) == (before, {})
    store.order(told=["sevens/ways"])
    assert "Six ways." not in seen(lesson)
    assert "Three of them." in seen(lesson)  # Though the pupil has not come to it.
    assert "next" not in view_of(lesson)


def test_a_given_answer_stands_beside_a_prediction_and_cuts_no_writing_short(store, open_lesson):
    finish_two_steps(lesson := open_lesson())
    store.order(told=["sevens/guess", "sevens/why"])
    assert "A model answer." not in seen(lesson)
    assert view_of(lesson)["cards"][1]["facts"] == [("You said", "12"), ("The answer", "7")]
    assert not send(lesson, "answer", id="sevens/why", response="More ways.")["error"]


def test_a_question_outside_a_lesson_is_given_its_answer_too(store):
    first = sb.NumberQuestion("6 + 1?", 7, key="sum")
    send(first, "answer", id="", response="8")
    store.order(told=["question/sum"])
    question = reopened(first, sb.NumberQuestion("6 + 1?", 7, key="sum"))
    assert view_of(question)["card"]["facts"] == [("You said", "8"), ("The answer", "7")]
    assert "closed" in send(question, "answer", id="", response="7")["error"]


def test_orders_stand_while_the_file_cannot_be_read(store):
    board = sb.Board()
    store.order(paused=True)
    send(board, "nudge")
    with store.database.writing() as connection:
        connection.execute("DROP TABLE settings")
    assert send(board, "roll")["held"]


def test_a_page_can_learn_the_orders_and_none_of_the_class_s_secrets(store):
    store.order(paused=True)
    known = link_to(store, store.join()).orders()
    assert known["paused"] == "true"
    assert not {store.setting(name) for name in ("key", "code", "link")} & {*known.values()}
