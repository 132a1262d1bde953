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


def test_a_new_code_is_of_the_newest_edition_and_a_bare_one_is_offered_its_like():
    assert sb.Practice().seed.endswith("@2")
    practice = sb.Practice("totals", seed="x" * 24)
    code, _ = practice._view()["sharing"]["varied"]
    assert "You roll two fair" in practice._act("sheet", key=False)["items"][9]["html"]
    practice._act("seed", seed=code)
    assert (practice.seed, practice._view()["sharing"]["varied"]) == ("x" * 24 + "@2", None)
    assert "school fair" in str(practice._act("sheet", key=False))
    with pytest.raises(ValueError, match="not understood"):
        practice._act("sheet", key=False, seed="another")


def test_a_version_2_record_opens_at_its_question():
    practice = sb.Practice(key="practice")
    practice._act("hello", stored={RECORD: SAMPLE.with_name("practice-v2.json").read_text("utf-8")})
    assert (practice.seed, practice._view()["results"][:3]) == ("7b@2", [False, True, None])


def test_a_link_opens_its_set_where_the_pupil_left_it_and_a_bad_one_changes_nothing():
    practice = sb.Practice()
    practice._act("link", topic="totals", level="2", code="9B")
    assert card(practice) == card(sb.Practice("totals", 2, seed="9b"))
    solve(practice)
    practice._act("link", topic="means", level=None, code=None)
    with pytest.raises(ValueError, match="level"):
        practice._act("link", topic="bonds", level="9", code="x")
    assert (practice.topic, practice.level, practice.seed) == ("means", 2, "9b")
    practice._act("link", topic="totals", level="2", code="9b")
    assert card(practice)["label"] == "Question 2"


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
