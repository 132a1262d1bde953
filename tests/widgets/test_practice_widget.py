import json
from pathlib import Path

import pytest

import shutbox_widgets as sb

RECORD = "shutbox-practice"
SAMPLE = Path(__file__).parents[1] / "samples" / "practice-v1.json"


def card(practice):
    return practice._view()["card"]


def answer(practice, response):
    practice._act("answer", id=card(practice)["id"], response=str(response))


def solve(practice, *, slip=False):
    question = practice._run.attempts.question
    if slip:
        answer(practice, next(iter(question.wrong)))
    answer(practice, question.answer)
    practice._act("next", after=card(practice)["id"])


def reopened(practice, *arguments, **named):
    again = sb.Practice(*arguments, key="practice", **named)
    again._act("hello", stored=practice._keeper.texts())
    return again


def test_a_slip_gets_its_feedback_and_the_working_waits_for_the_answer():
    practice = sb.Practice("totals", seed=1)
    question, first = practice._run.attempts.question, card(practice)["id"]
    answer(practice, "1/11")
    assert "not equally likely" in card(practice)["verdict"]["html"]
    assert "The number that work" not in json.dumps(practice._view())
    practice._act("next", after=first)
    answer(practice, question.answer)
    assert "The number that work" in card(practice)["verdict"]["html"]
    for _ in range(2):
        practice._act("next", after=first)
    assert card(practice)["label"] == "Question 2"
    assert practice._view()["score"] == "0 of 1 right first time"
    with pytest.raises(ValueError, match="put away"):
        practice._act("answer", id=first, response="1/6")


def test_the_questions_never_run_out_and_a_class_with_one_code_gets_the_same():
    practice, neighbour = sb.Practice("draws", 3, seed="9 B"), sb.Practice("draws", 3)
    neighbour._act("seed", seed=" 9b")
    prompts = []
    for number in range(23):
        prompts.append(card(practice)["prompt"])
        assert card(neighbour)["prompt"] == prompts[-1]
        solve(practice, slip=number == 21)
        solve(neighbour)
    assert len(set(prompts)) > 20
    assert practice._view()["results"][:4] == [True, False, True, None]
    sheet, key = (practice._act("sheet", key=key)["items"] for key in (False, True))
    assert [item["number"] for item in key] == list(range(21, 31))
    assert (sheet[0]["html"].startswith(prompts[20]), sheet[0]["answer"]) == (True, "")
    assert key[3]["answer"] == practice._run.attempts.question.answer_label


def test_a_pupils_place_is_kept_in_every_topic_and_through_a_refresh():
    practice = sb.Practice()
    solve(practice)
    answer(practice, next(iter(practice._run.attempts.question.wrong)))
    left = card(practice)
    practice._act("topic", topic="counting")
    practice._act("level", level=2)
    again = reopened(practice)
    assert again._view() == practice._view()
    again.topic, again.level = "bonds", 1
    assert card(again) == left
    changed = reopened(practice, "means", seed=5)
    assert (changed.topic, changed.level, changed.seed) == ("means", 1, "5")


def test_version_1_records_load_and_a_damaged_one_gives_a_notice():
    data = json.loads(SAMPLE.read_text("utf-8"))
    practice = sb.Practice(key="practice")
    practice._act(
        "hello", stored={RECORD: json.dumps(data | {"runs": [{"series": ["x", 1, "1"]}]})}
    )
    assert ("could not be read" in practice._frame["notice"], practice.topic) == (True, "bonds")
    practice._act("hello", stored={RECORD: json.dumps(data)})
    assert (practice.topic, card(practice)["label"], card(practice)["done"]) == (
        "totals",
        "Question 2",
        True,
    )


def test_a_pupil_in_a_class_cannot_print_the_key():
    practice = sb.Practice()
    practice._saver = object()
    assert practice._view()["sharing"]["key"] is None
    with pytest.raises(ValueError, match="not understood"):
        practice._on_sheet(key=True)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ({"topic": "bond"}, "Did you mean 'bonds'"),
        ({"level": 4}, "from 1 to 3"),
        ({"seed": 1.5}, "A seed is"),
        ({"seed": "x" * 25}, "up to 24"),
        ({"levle": 2}, "Did you mean 'level'"),
    ],
)
def test_a_slip_in_python_says_what_was_wrong(arguments, why):
    with pytest.raises(ValueError, match=why):
        sb.Practice(**arguments)
