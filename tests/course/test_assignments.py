"""Assignments, their codes, and hand-ins."""

import textwrap
from pathlib import Path

import pytest

from shutbox_widgets.course.assignments.assignment import Assignment
from shutbox_widgets.course.assignments.attempt import Attempt, score
from shutbox_widgets.course.assignments.hand_ins import HandIn, read_hand_ins
from shutbox_widgets.course.assignments.packing import packed
from shutbox_widgets.course.practice.topics import LEVELS, TOPICS, question_set, what_it_asks
from shutbox_widgets.formats.records import NewerRecordError, RecordError

SAMPLES = Path(__file__).parents[1] / "samples"
QUIZ = Assignment.quiz([("totals", 1, 3), ("draws", 2, 2)], "9b", "end", title="Week 3")


def tried(*responses):
    return {"responses": list(responses), "shown": False, "languages": ["en"] * len(responses)}


def asked(items):
    return [what_it_asks(item.question) for item in items]


def test_a_quiz_asks_the_questions_of_practice():
    expected = question_set("totals", 1, "9b@2", 0)[:3] + question_set("draws", 2, "9b@2", 0)[:2]
    assert asked(QUIZ.items("anyone")) == list(map(what_it_asks, expected))


@pytest.mark.parametrize("topic", TOPICS)
def test_versions_a_and_b_share_no_question(topic):
    quiz = Assignment.quiz([(topic, level, 5) for level in LEVELS for _ in range(2)], 7)
    a, b = quiz.items(), quiz.items(version=1)
    for level in LEVELS:
        assert len(set(asked(item for item in a + b if item.level == level))) == 20


def test_own_numbers_differ_by_pupil_and_never_change():
    quiz = Assignment.quiz([("draws", 2, 5)], "9b", own_numbers=True)
    assert asked(quiz.items("a")) == asked(Assignment.from_code(quiz.code).items("a"))
    assert asked(quiz.items("a")) != asked(quiz.items("b"))


@pytest.mark.parametrize(
    "sections",
    [
        [],
        "totals",
        ("totals", 1, 3),
        [("total", 1, 3)],
        [("totals", 4, 3)],
        [("totals", 1, 0)],
        [("totals", 1, 11)] * 2,
        [("totals", level, 20) for level in LEVELS],
    ],
)
def test_a_senseless_quiz_is_refused(sections):
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        Assignment.quiz(sections, 1)


def test_a_code_is_the_whole_assignment():
    lesson = Assignment.of_lesson("03-which-total-wins", 5)
    assert [Assignment.from_code(it.code.lower() + ".") for it in (QUIZ, lesson)] == [QUIZ, lesson]
    with pytest.raises(RecordError, match="damaged"):
        Assignment.from_code(QUIZ.code[:-9])
    with pytest.raises(NewerRecordError):
        Assignment.from_code(packed([2, "anything"]))


def test_hand_ins_survive_a_message():
    ada = HandIn("Adá", Attempt(QUIZ, "", {"1": tried("6/36")}, True))
    bo = HandIn("Bo", Attempt(QUIZ))
    wrapped = "\r\n> ".join(textwrap.wrap(ada.code.replace(" ", ""), 17))
    message = f"Hi Miss, here’s mine: “{wrapped}” — thanks\n{bo.code.lower()} bye"
    assert read_hand_ins(message) == [ada, bo]
    assert read_hand_ins(ada.file) == read_hand_ins(ada.file.decode().encode("utf-16")) == [ada]


def test_no_slip_in_a_code_changes_the_work():
    hand_in = HandIn("Ada", Attempt(QUIZ, "", {"1": tried("6/36")}))
    code = hand_in.code
    for at in range(len(code)):
        for slipped in (code[:at] + "Q" + code[at + 1 :], code[:at] + code[at + 1 :], code[:at]):
            (read,) = read_hand_ins(slipped)
            assert read == hand_in or isinstance(read, RecordError)


def test_a_stored_hand_in_is_marked_again():
    (hand_in,) = read_hand_ins((SAMPLES / "hand-in-v1.txt").read_bytes())
    rows = hand_in.attempt.marked()
    assert (hand_in.name, hand_in.attempt.assignment.id) == ("Ada", "231fe3efa4")
    assert hand_in.attempt.assignment == QUIZ
    assert "the total is 7?" in rows[0].prompt
    assert [row.typed for row in rows] == ["6/36", "1/11", "", "", ""]
    assert [row.right for row in rows] == [True, False, False, False, False]
    assert rows[1].mistake
    assert score(rows) == (1, 5)
