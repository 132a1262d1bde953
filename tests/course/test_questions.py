import json
from dataclasses import replace

import pytest

import shutbox_widgets as sb
from shutbox_widgets.classroom.reports import Answer
from shutbox_widgets.course.markup.prose import html, plain
from shutbox_widgets.course.questions.attempts import Attempts
from shutbox_widgets.course.questions.kinds import Choice, TilePick, Written
from shutbox_widgets.course.questions.number_questions import Number, Probability
from shutbox_widgets.course.questions.numerals import Unreadable
from shutbox_widgets.course.questions.sketch import Sketch

TRIANGLE = {total: 6 - abs(total - 7) for total in range(2, 13)}


def test_any_of_several_sets_of_tiles_is_right_in_any_order():
    question = TilePick("?", 6, [(1, 4), (2, 3)], shut=[5], total=5, wrong={2: "One 2 only."})
    assert [question.mark(each).label for each in ("4 1", "2 3")] == ["1 + 4", "2 + 3"]
    assert question.mark("3 2").right
    assert question.mark("2").feedback == "One 2 only."
    assert question.mark("1 6").feedback == "That makes 7. You need 5."
    for response in ("", "5", "7", "2 2"):
        with pytest.raises(Unreadable):
            question.mark(response)


def test_a_predicted_move_that_misses_the_roll_is_not_locked():
    attempts = Attempts("q", TilePick("?", 4, (1, 4), total=5, predict=True))
    assert attempts.respond("1 3") is None
    assert not attempts.done


@pytest.mark.parametrize(
    ("heights", "label", "right"),
    [
        ("2 4 6 8 10 12 10 8 6 4 2", "Peak at 7", True),
        ("1 2 3 4 5 5 5 4 3 2 1", "Peak at 7", True),
        ("2 4 6 8 10 12 10 8 6 3 4", "Peak at 7", True),
        ("0 1 3 8 11 12 11 7 2 3 0", "Peak at 7, with other heights", False),
        ("0 0 0 1 6 12 6 1 0 0 0", "Peak at 7, with other heights", False),
        ("4 9 12 10 8 6 3 4 2 1 1", "Peak at 4", False),
        ("0 0 0 0 0 12 0 0 0 0 0", "Only 7", False),
        ("9 9 9 9 9 12 9 9 9 9 9", "Flat, with a spike at 7", False),
        ("5 5 5 5 6 5 5 5 5 5 5", "Flat", False),
        ("6 6 6 4 6 6 6 6 6 6 6", "Flat", False),
        ("2 2 2 2 2 2 2 3 2 2 2", "Flat", False),
        ("4 3 4 4 5 4 4 4 3 4 4", "Flat", False),
        ("1 2 3 5 4 6 7 8 9 11 10", "Rising", False),
        ("3 0 0 0 0 0 0 0 0 0 12", "Uneven (only 2 and 12)", False),
        ("1 2 3 4 5 6 7 8 9 10 11", "Rising", False),
        ("9 9 8 7 6 5 4 3 2 1 1", "Falling", False),
        ("1 9 1 9 1 9 1 9 1 9 1", "Uneven", False),
    ],
)
def test_a_sketch_is_judged_and_named_by_its_shape(heights, label, right):
    mark = Sketch("?", TRIANGLE, wrong={"flat": "Count outcomes."}).mark(heights)
    assert (mark.label, mark.right) == (label, right)
    assert mark.feedback == ("Count outcomes." if label.startswith("Flat") else "")


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: Choice("?", ["a", "b"], "c"), "not an option"),
        (lambda: Choice("?", ["a", "a"], "a"), "all different"),
        (lambda: Choice("?", "ab", "a"), "two or more"),
        (lambda: Choice("?", ["a", "b"], "a", wrong={"a": "No."}), "but it is right"),
        (lambda: Choice(" ", ["a", "b"], "a"), "some words"),
        (lambda: Number("?", float("nan")), "Expected a number"),
        (lambda: Number("?", 1, within=-1), "negative"),
        (lambda: Probability("?", 6), "between 0 and 1"),
        (lambda: Probability("?", "1/6", wrong={"6/36": "No."}), "but it is right"),
        (lambda: TilePick("?", 4, [5]), "no tile 5"),
        (lambda: Sketch("?", {"a": 0, "b": 0}), "all be 0"),
        (lambda: Sketch("?", TRIANGLE, wrong={"wiggly": "No."}), "flat, rising"),
    ],
)
def test_an_authors_mistake_is_refused(make, complaint):
    with pytest.raises(ValueError, match=complaint):
        make()


def test_each_readable_response_is_reported_with_its_number():
    attempts = Attempts("q", Probability("Roll **two** dice.\nP(7)?\n\n[dice 3 4]", "1/6"))
    assert attempts.respond("dunno") is None
    assert Attempts("q", attempts.question, attempts.record()).view() == attempts.view()
    first = Answer("q", "Roll two dice. P(7)?", "18/36", False, option="1/2", kind="probability")
    assert attempts.respond("18/36") == first
    assert attempts.respond("17%") == replace(
        first, answer="17%", correct=True, option="1/6", attempt=2
    )
    assert attempts.done
    assert attempts.respond("1/6") is None


def test_a_written_answer_is_reported_unmarked_and_then_meets_its_model():
    attempts = Attempts("q", Written("Why?", why="SECRET"))
    assert attempts.respond("  ") is None
    assert "SECRET" not in json.dumps(attempts.view())
    report = attempts.respond("It *is*.")
    assert (report.answer, report.correct, report.kind) == ("It *is*.", None, "written")
    again = Attempts("q", attempts.question, attempts.record()).view()
    assert (again["response"], again["verdict"]["html"]) == ("It *is*.", "<p>SECRET</p>")


def test_an_answer_outlasts_rewording_its_option():
    def resumed(record, *options, **ids):
        return Attempts("q", Choice("?", options, options[0], **ids), record).marks[0].label

    named = Attempts("q", Choice("?", ["Yes", "No"], "Yes", ids=["y", "n"]))
    assert named.respond("n").option == "n"
    assert resumed(named.record(), "Never", "Maybe", "Always", ids=["n", "m", "y"]) == "Never"
    unnamed = Attempts("q", Choice("?", ["Yes", "No"], "Yes"))
    unnamed.respond("No")
    assert resumed(unnamed.record(), "Yes", "Not at all") == "Not at all"
    assert resumed(unnamed.record(), "No", "Yes") == "No"


def test_a_wrong_pick_of_tiles_is_put_back_and_shown_in_counters():
    attempts = Attempts("q", TilePick("?", 6, [2], total=2), young=True)
    attempts.respond("3")
    assert attempts.view()["response"] == ""
    assert all(f"{count} counters" in attempts.view()["verdict"]["html"] for count in (2, 3))


def test_a_check_keeps_its_answer_until_right_or_shown_after_two_tries():
    attempts = Attempts("q", Number("?", 4321, why="SECRET", wrong={7: "Not seven."}))
    for response in ("1", "2"):
        attempts.show()
        attempts.respond(response)
        view = json.dumps(attempts.view())
        assert not any(word in view for word in ("4321", "4,321", "SECRET", "Not seven"))
    attempts.show()
    assert attempts.done
    assert attempts.view()["verdict"]["title"] == "The answer: 4,321"


def test_a_prediction_locks_and_looks_the_same_whether_right_or_wrong():
    views = []
    for response in "ab":
        attempts = Attempts("q", Choice("?", ["a", "b"], "a", predict=True, why="SECRET"))
        assert attempts.respond(response).correct is None
        attempts.respond("a")
        assert attempts.responses == [response]
        views.append({**attempts.view(), "response": ""})
    assert views[0] == views[1]
    assert "SECRET" not in json.dumps(views)
    assert "SECRET" in attempts.outcome()["verdict"]["html"]


def test_words_stay_words_and_fetch_nothing():
    markup = html("<b onclick=x>hi</b> [a](javascript:x) ![cat](https://example.org/cat.png)")
    assert not any(bad in markup for bad in ("<b", "<img", 'href="javascript'))
    assert plain(markup) == "<b onclick=x>hi</b> [a](javascript:x) cat"
    assert "<b>" not in html(r"$\text{<b>} \href{https://example.org}{x}$").replace("href=", "<b>")
    assert '<img src="cat.png"' in html("![cat](cat.png)")
    assert plain(html("You roll [dice 3 4] with [tiles 1 2].")) == (
        "You roll a roll of 3 and 4 with tiles 1 and 2."
    )


def test_an_option_s_tags_stay_text_and_so_keep_the_id_that_was_stored():
    options = sb.ChoiceQuestion("Which?", ["<i>a</i>", "<b>a</b>"], "<b>a</b>")._view()["card"]
    assert "&lt;b&gt;a&lt;/b&gt;" in str(options)
    assert "'id': '<b>a</b>'" in str(options)


def test_a_sum_stays_on_one_line_but_may_split_between_products():
    shown = html("1 + 2 and 1 × 3/36 + 5 × 29/36").replace("\u00a0", "_")
    assert shown == "<p>1_+_2 and 1_×_3/36 + 5_×_29/36</p>"
