from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutbox_widgets.course.number_questions import Number, Probability
from shutbox_widgets.course.numerals import decimal, percent
from shutbox_widgets.course.typed import Unreadable, read_number

SEVEN = Probability("P(7)?", "6/36", wrong={"1/11": "totals", "3/21": "order"})


@pytest.mark.parametrize(
    "text",
    [
        *["1/6", "6/36", "0.17", "0,17", "16.7%", "1 in 6"],
        *[" 6 / 36 ", ".167", "0,167", "16,7 %", "17%", "17 per cent", "6 out of 36", "⅙"],
        *["One in six", "P(7) = 1/6", "about 0.17", "0.1666...", "1÷6", "16 2/3%", "１/６", "1/6."],
    ],
)
def test_every_way_to_write_a_sixth_is_the_same_right_answer(text):
    mark = SEVEN.mark(text)
    assert (mark.right, mark.label) == (True, "1/6")


@pytest.mark.parametrize(
    ("text", "label", "feedback"),
    [
        ("1/11", "1/11", "totals"),
        ("9%", "1/11", "totals"),
        ("1/7", "3/21", "order"),
        ("0.14", "3/21", "order"),
        ("16%", "16%", "Very close. Check your rounding."),
        ("0.2", "20%", ""),
        ("17/100", "17/100", ""),
        ("10/36", "5/18", ""),
    ],
)
def test_a_wrong_answer_finds_its_feedback_however_it_is_written(text, label, feedback):
    mark = SEVEN.mark(text)
    assert (mark.right, mark.label, mark.feedback) == (False, label, feedback)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("", "Type your answer"),
        ("17", "add the % sign"),
        ("7/6", "between 0 and 1"),
        ("-0.1", "between 0 and 1"),
        ("1/0", "cannot be 0"),
        ("1:5", "ratio"),
        ("1-5/6", "Type one number"),
        ("1e999999999", "Type one number"),
        ("print(1)", "Type one number"),
        ("9" * 5000, "too long"),
    ],
)
def test_what_cannot_be_marked_gets_advice(text, advice):
    with pytest.raises(Unreadable, match=advice):
        SEVEN.mark(text)


@given(st.text() | st.text("0123456789 ,./%-inof⅚٣²", max_size=12))
def test_any_text_is_read_or_refused(text):
    try:
        assert isinstance(read_number(text).value, Fraction)
    except Unreadable as refusal:
        assert str(refusal).endswith(".")  # noqa: PT017


@given(st.integers(1, 215))
def test_the_stated_rounding_is_always_accepted(ways):
    chance = Fraction(ways, 216)
    question = Probability("?", chance)
    assert "2 decimal places, or to a whole percentage" in question.form()["help"]
    for text in (decimal(chance, 2), percent(chance)):
        # Rounding may not turn a small chance into "impossible", or a large one into "certain".
        assert question.mark(text).right == (read_number(text).value not in (0, 1))
    assert not question.mark(f"{ways - 1}/216").right


def test_numbers_are_exact_when_whole_and_rounded_when_not():
    mean = Number("?", 35 / 6)
    assert all(mean.mark(each).right for each in ["35/6", "5 5/6", "5⅚", "5.83", "5,833"])
    assert not any(mean.mark(each).right for each in ["5.8", "6", "5833"])
    assert mean.answer_label == "35/6, about 5.83"
    rolls = Number("?", 1080)
    assert all(rolls.mark(each).right for each in ["1080", "1,080", "1 080", "1080.0"])
    assert not rolls.mark("1080.001").right
    luck = Number("?", "-8.2", within=0.1)
    assert [luck.mark(each).right for each in ["−8.25", "- 8,2", "8.2"]] == [True, True, False]
    assert luck.form()["help"] == "Anything within 0.1 counts."


def test_a_rough_prediction_is_reported_as_it_was_made():
    guess = Probability("?", 0.0714, within="3%", predict=True)
    assert [(mark.label, mark.right) for mark in map(guess.mark, ["5%", "1 in 20", "0.5"])] == [
        ("5%", True),
        ("5%", True),
        ("50%", False),
    ]


def test_halves_round_up():
    assert (decimal(Fraction(1, 8)), percent(Fraction(1, 8)), decimal(-0.001)) == (
        "0.13",
        "13%",
        "0.00",
    )
