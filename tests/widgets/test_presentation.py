"""A lesson presented from the front, with no browser."""

import json

import pytest

import shutbox_widgets as sb
from shutbox_widgets.text import speaking
from tests.course.pupil import SAMPLES, write_notebook
from tests.widgets.player import send

LESSON = [
    "# Sevens",
    "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()",
    "## Guess",
    "Roll two dice.",
    'py lesson.choice("guess", "Which wins?", ["7", "12", "2"], "7", why="Six ways.", predict=True,'
    ' wrong={"12": "Big is not likely.", "2": "Nor is small."})',
    "## Count",
    'py lesson.activity("sums", lambda: sb.DiceSums(), answers_after="half")',
    'py lesson.probability("half", "P(even)?", "1/2", why="Half of them.")',
    "## Explain",
    'py lesson.reveal("guess")',
    "# For the teacher",
    "## Plan\n\n### 2. Count\n\nA private note.",
]


@pytest.fixture
def lesson(tmp_path):
    paced = sb.PacedLesson(write_notebook(tmp_path / "sevens.ipynb", *LESSON))
    paced._first._act("present")
    return paced


@pytest.fixture
def front(lesson):
    return lesson._held[1]


def turn(front, times=1):
    for _ in range(abs(times)):
        front._act("turn", by=1 if times > 0 else -1)
    return front._view()


def hands(front):
    return {row["label"]: row["hands"] for row in front._view()["question"]["rows"]}


def test_an_error_stays_up_while_later_screens_are_prepared(front):
    error = send(front, "step", number=99)["error"]
    assert error
    assert send(front, "prepare")["error"] == send(front, "work")["error"] == error
    assert not send(front, "turn", by=1)["error"]


def test_a_prediction_is_locked_and_waits_for_its_reveal(front):
    assert turn(front, 2)["onward"] == "Lock it in"
    front._act("hands", id="guess", response="2", hands=19)
    front._act("hands", id="guess", response="7", hands=4)
    while (view := turn(front))["steps"]["value"] < 3:
        assert "Six ways" not in json.dumps(view)
    assert view["onward"] == "Reveal"
    assert "Six ways" not in json.dumps(view)
    assert not any(row["right"] for row in view["question"]["rows"])
    question = turn(front)["question"]
    assert hands(front) == {"7": 4, "12": 0, "2": 19}
    assert [row["right"] for row in question["rows"]] == [True, False, False]
    assert [label for label, _ in question["answer"]["mistakes"]] == ["2", "12"]


def test_going_back_shows_only_answers_that_were_revealed(front):
    front._act("step", number=4)
    assert not any((turn(front, -1)["question"] or {}).get("answer") for _ in range(6))
    assert turn(front, 6)["steps"]["value"] == 3
    assert turn(front, -1)["question"]["answer"]["why"] == "<p>Half of them.</p>"


def test_an_explorer_holds_its_answers_until_its_question_is_revealed(lesson, front):
    front._act("step", number=2)
    (explorer,) = lesson._held[front._view()["activity"] + 1]._held
    turn(front)
    assert not explorer.answers
    turn(front)
    assert explorer.answers


def test_suggested_answers_are_counted_once_and_marked_as_they_were_typed(front):
    turn(front, 4)
    with speaking("es"):
        front._on_hands("half", "0,5", 3)
    front._act("hands", id="half", response="1/2", hands=1)
    front._act("hands", id="half", response="1/3", hands=8)
    for response, count in (("lots", 1), ("1/4", -1), ("1/4", 1000)):
        with pytest.raises(ValueError, match=r"\w"):
            front._act("hands", id="half", response=response, hands=count)
    assert hands(front) == {"0,5": 3, "1/3": 8}
    front._act("hands", id="half", response="1/3", hands=0)
    assert [row["right"] for row in turn(front)["question"]["rows"]] == [True]


def test_notes_are_in_no_view(front):
    assert not any("private" in json.dumps(turn(front)) for _ in range(9))
    assert ["private" in front._act("notes", step=step) for step in (1, 2)] == [False, True]


def test_a_stored_presentation_opens_and_starting_afresh_can_be_undone(front):
    sample = (SAMPLES / "presentation-v1.json").read_text()
    front._act("hello", stored={"shutbox-presentation": sample})
    assert front._view()["question"]["answer"]
    assert hands(front) == {"7": 4, "12": 19, "2": 0}
    front._act("afresh")
    assert front._view()["screen"] == 0
    assert not front._save()["votes"]
    front._act("put_back")
    assert json.loads(front._keeper.texts()["shutbox-presentation"]) == json.loads(sample)


def test_an_exit_ticket_has_a_heading_of_its_own(tmp_path):
    cells = [*LESSON[:3], 'py lesson.exit_ticket([("totals", 1, 1)])']
    paced = sb.PacedLesson(write_notebook(tmp_path / "exit.ipynb", *cells))
    paced._first._act("present")
    view = turn(paced._held[1])
    assert (view["title"], view["question"]["label"]) == ("Exit ticket", "Question 1")


def test_a_mistake_in_a_question_holds_nobody_up(tmp_path):
    cells = [*LESSON[:3], 'py lesson.number("n", "How many?", 1 / 0)']
    paced = sb.PacedLesson(write_notebook(tmp_path / "broken.ipynb", *cells))
    paced._first._act("present")
    assert "cannot be shown" in turn(paced._held[1])["passages"][0]
    assert turn(paced._held[1])["cover"]["title"] == "Lesson complete"
