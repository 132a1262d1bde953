from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutbox_widgets.course.lessons.facts import decimal, percent
from shutbox_widgets.course.questions.attempts import Attempts
from shutbox_widgets.course.questions.number_questions import Number, Probability
from shutbox_widgets.course.questions.numerals import Unreadable
from shutbox_widgets.course.questions.typed import Contradiction, read_number
from shutbox_widgets.text import number, speaking

SEVEN = Probability("P(7)?", "6/36", wrong={"1/11": "totals", "3/21": "order"})


@pytest.mark.parametrize(
    "text",
    [
        *["1/6", "6/36", "0.17", "0,17", "16.7%", "1 in 6"],
        *[" 6 / 36 ", ".167", "0,167", "16,7 %", "17%", "17 per cent", "6 out of 36", "⅙"],
        *["One in six", "P(7) = 1/6", "about 0.17", "0.1666...", "1÷6", "16 2/3%", "１/６", "1/6."],
        *["0.16...", "6/36 = 1/6", "(1/6)", "1\\6", "one sixth", "1/6 chance", "a sixth", "1/6th"],
        *["a 1 in 6 chance", "six thirty-sixths", "0.16̇", "0.1(6)", "0.16 recurring", "0,166…"],
        *["P(X=7) = 6/36 = 1/6 ≈ 17%", "16.6...%", "¹⁄₆", "0.17 (2 d.p.)", "The answer is 1/6"],
        *["seventeen percent", "zero point one seven", "216/1,296", "1 out of 6 times"],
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
        ("0.3", "30%", ""),
        ("0.170", "17%", ""),
        ("0.1̇6̇", "16/99", ""),
        ("half", "1/2", ""),
        ("6/36 = 1/5", "6/36 = 1/5", "The two sides of your = sign are not equal."),
        ("1/6 = 0.6", "1/6 = 0.6", "The two sides of your = sign are not equal."),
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
        ("0.2", "Give more digits"),
        ("9^9^9^9", "Type one number"),
        ("0^-1", "cannot be 0"),
        ("1/2 of 1/3", "work out"),
        ("1/6 (20%)", "Type one number"),
        ("not 1/6", "Type one number"),
        ("1/6 or 1/7", "Type one number"),
        ("1-5/6", "Type one number"),
        ("1e999999999", "Type one number"),
        ("print(1)", "Type one number"),
        ("9" * 5000, "too long"),
    ],
)
def test_what_cannot_be_marked_gets_advice(text, advice):
    with pytest.raises(Unreadable, match=advice):
        SEVEN.mark(text)


@given(st.text() | st.text("0123456789 ,./%-+=()'^*!e|inofa⅚٣²̇", max_size=12))
def test_any_text_is_read_or_refused(text):
    try:
        assert isinstance(read_number(text).value, Fraction)
    except (Unreadable, Contradiction) as refusal:
        assert str(refusal).endswith(".")  # noqa: PT017


@given(st.integers(1, 215))
def test_the_stated_rounding_is_always_accepted(ways):
    chance = Fraction(ways, 216)
    question = Probability("?", chance)
    assert "2 decimal places, or to a whole percentage" in question.form()["help"]
    for text in (number(chance, 2), f"{number(chance * 100)}%"):
        # Rounding may not turn a small chance into "impossible", or a large one into "certain".
        if read_number(text).value:
            assert question.mark(text).right == (read_number(text).value != 1)
    assert not question.mark("0%").right
    assert not question.mark(f"{ways - 1}/216").right


def test_numbers_are_exact_when_whole_and_rounded_when_not():
    mean = Number("?", 35 / 6)
    assert all(mean.mark(each).right for each in ["35/6", "5 5/6", "5⅚", "5.83", "5,83"])
    assert not any(mean.mark(each).right for each in ["5.9", "6", "5833", "5.834"])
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


@pytest.mark.parametrize(
    "text",
    [
        *["9,333...", "9.3…", "9.3̇", "9.3̅", "9 1\\3", "9+1/3", "x=28/3", "(28/3)", "28/3 = 9.33"],
        *["nine and a third", "9 and 1/3", "9⅓ points", "E(X) = 9.33", "9.3r", "9.33 = 56/6"],
    ],
)
def test_every_way_to_write_nine_and_a_third_is_right(text):
    assert Number("?", Fraction(28, 3)).mark(text) == Number("?", "28/3").mark("28/3")


def test_a_decimal_is_judged_by_the_digits_given():
    four = Probability("?", "3/216")
    assert all(four.mark(each).right for each in ["0.01", "0.014", "1.39%", "0.0138..."])
    assert not any(four.mark(each).right for each in ["0.009", "0.018", "1.85%", "0.013"])
    assert not Probability("?", Fraction(1, 7776)).mark("1/1296").right
    assert Number("?", "4.11").mark("37/9").right
    assert not Number("?", "0.25").mark("0.254").right


@pytest.mark.parametrize(("answer", "text"), [("35/6", "5.8"), ("37/9", "4.1")])
def test_too_few_digits_cost_no_try_and_are_enough_for_a_prediction(answer, text):
    with pytest.raises(Unreadable, match="Give more digits"):
        Number("?", answer).mark(text)
    assert Number("?", answer, predict=True).mark(text).right


@pytest.mark.parametrize("text", ["50/50", "50-50", "50 : 50", "Fifty-fifty!"])
def test_fifty_fifty_is_a_half(text):
    assert Probability("P(heads)?", "1/2").mark(text).right
    assert not Probability("P(under 7)?", 1).mark(text).right
    assert Probability("P(under 7)?", 1).mark("50 out of 50").right


@pytest.mark.parametrize(
    ("question", "text", "right"),
    [
        (Number("What percentage is red?", 25), "25%", True),
        (Number("¿Qué porcentaje es rojo?", 2.5), "2,5 %", True),
        (Number("In percentage points?", 1, wrong={"0.01": "A share."}), "1%", True),
        (Number("In percentage points?", 1, wrong={"0.01": "A share."}), "0.01", False),
        (Number("What percentage is red?", "25%"), "0.25%", False),
        (Probability("As a percentage?", "1/4"), "0.25%", False),
        (Number("How many ways?", 25), "25%", False),
    ],
)
def test_a_number_of_per_cent_may_have_its_sign(question, text, right):
    assert question.mark(text).right == right


def test_only_the_impossible_is_shown_as_nothing():
    assert [percent(each) for each in (0.0047, 0, 0.996, 0.125)] == ["0.47%", "0%", "99.6%", "13%"]
    assert decimal(0.0047) == "0.0047"
    assert Probability("?", Fraction(1, 7776)).answer_label == "about 0.013%"


def test_a_chance_as_python_prints_it_is_right():
    for ways in range(1, 36):
        question = Probability("?", Fraction(ways, 36))
        printed = [ways / 36, 1 - (36 - ways) / 36, f"{100 * ways / 36}%", f"{ways / 36:e}"]
        assert all(question.mark(str(each)).right for each in printed), printed
    assert not SEVEN.mark("0.16666666666966666").right


@pytest.mark.parametrize(
    ("language", "answer", "texts"),
    [
        ("en", "1/216", "4.63e-3; 4.63E-03; 4.63 × 10^-3; 4.63x10⁻³; 1/6³; (1/6)^3; 6^-3"),
        ("en", "5/36", "0.138 889; 0.138\u202f888\u202f9; 1/6 x 5/6 = 5/36; 5/6 × 1/6 = 0.14"),
        ("en", "-3", "\u20113; —3; \u200e-3; -$3; minus 3 degrees; 2 - 5 = -3"),
        ("en", "3/2", "$1.50; £1.50; 1.50 €; 1.5 dollars; 1½ hours; 1·5"),
        ("en", "4", "4 pupils; four red cars; 4 alumnos; 4 seconds; 4 pupils in the class; 4 cm"),
        ("en", "40", "40 nines; forty sixes; 40 games.; 40 of them; 4e1; 40 months"),
        ("en", "5/6", "5 of 6; 5/6 (83%); 5/6(0.83); 5 pupils out of 6; 5 of the 6 faces"),
        ("en", "1/6", "1/6 or 17%; 1/6, about 16.7%; 17% (about 1/6); 1 - 5/6 = 1/6; 17% of games"),
        ("en", "512", "2^9; 2**9; 2⁹; 2^9 = 512 boards"),
        ("en", "60", "3x4x5=60; 3 × 4 × 5 = 60; 60 = 5*4*3; 5!/2! = 60; 6 times 10 equals 60"),
        ("en", "14", "17-3=14; 2 + 3 × 4 = 14; (3+4)*2=14; 20-3-3 = 14; 7 plus 7 = 14"),
        ("es", "1/6", "0'17; 16'7%; 16’7 %; 0´167; 1/6 o 17 %; 0.167; 1:6 = 1/6"),
        ("es", "60", "60 alumnos; 3·4·5 = 60; 6 por 10 = 60; 60,000; sesenta niñas"),
        ("es", "1080", "1.080; 1 080; 1.080,0; 1,080.0"),
    ],
)
def test_other_spellings_of_a_right_answer(language, answer, texts):
    with speaking(language):
        question = Number("?", answer)
        assert [text for text in texts.split("; ") if not question.mark(text).right] == []


@pytest.mark.parametrize(
    "words",
    [
        *["dozen", "million", "thousands", "hundred", "k", "squared", "mil", "millones", "sixths"],
        *["novenos", "thousandths", "nine", "or more", "at least", "is wrong", "out of", "percent"],
    ],
)
def test_a_word_that_changes_the_number_is_no_noun(words):
    tries = Attempts("id", Number("?", 4))
    tries.respond(f"4 {words}")
    assert not tries.done


@pytest.mark.parametrize(
    ("language", "answer", "text", "asked"),
    [
        ("en", 12, "12,000", "12000 or 12?"),
        ("en", 1080, "1.080", "1080 or 1.08?"),
        ("en", "35/6", "5,833", "5833 or 5.833?"),
        ("es", 12, "12.000", "12000 o 12?"),
        ("es", 1080, "1,080 tiradas", "1080 o 1,08?"),
    ],
)
def test_what_only_another_language_would_mark_right_is_asked_about(language, answer, text, asked):
    with speaking(language):
        tries = Attempts("id", Number("?", answer))
        assert (tries.respond(text), tries.marks) == (None, [])
        assert asked in tries.problem
        assert not Number("?", 7).mark(text).right


@pytest.mark.parametrize("text", ["9" * 50, "9" * 23 + ",5", "1e99", "1e-99", "9^-99", "1,5e-99"])
def test_a_vast_or_tiny_number_is_refused_or_wrong_in_spanish_too(text):
    with speaking("es"):
        for question in (Number("?", 4), Probability("?", "1/6")):
            tries = Attempts("id", question)
            tries.respond(text)
            assert not tries.done


def test_an_answer_is_marked_in_the_language_in_which_it_was_typed():
    with speaking("es"):
        tries = Attempts("id", Number("?", 1080))
        for text in ("cuatro novenos", "1.080"):
            tries.respond(text)
    again = Attempts("id", Number("?", 1080), tries.record())
    assert [mark.right for mark in again.marks] == [False, True]
    assert again.responses == ["cuatro novenos", "1.080"]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("answer", "stored", "marks"),
    [
        (12, {"responses": ["12,000"]}, [True]),
        (1080, {"responses": ["1.080"]}, [True]),
        ("1/6", {"responses": ["0.16666666666666666", "1/6"]}, [False, True]),
        (4, {"responses": ["5"], "unread": "4 pupils"}, [False]),
    ],
)
def test_tries_stored_with_no_language_keep_their_marks(language, answer, stored, marks):
    record = {**stored, "shown": False}
    with speaking(language):
        for _ in range(2):
            tries = Attempts("id", Number("?", answer), record)
            assert [mark.right for mark in tries.marks] == marks
            record = tries.record()
