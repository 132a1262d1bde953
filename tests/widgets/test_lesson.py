import json

import pytest

import shutbox_widgets as sb
from shutbox_widgets.classroom.reports import Answer, Arrival
from tests.course.pupil import LESSONS, NOTEBOOKS, SAMPLES, from_script

FINISHED = json.loads((SAMPLES / "lessons-finished-v1.json").read_bytes())


@pytest.fixture
def edited(tmp_path):
    def lesson_with(old="", new="", activity="sb.DiceSums()", **options):
        text = (SAMPLES / "lesson-script.md").read_text(encoding="utf-8")
        (script := tmp_path / "lesson-script.md").write_text(text.replace(old, new), "utf-8")
        return sb.PacedLesson(from_script(script, activity), **options).children

    return lesson_with


@pytest.fixture
def lesson(edited):
    return edited()[0]


def last_section(first):
    (activity,) = first._activities.values()
    return activity.children[-1] if activity.children else first


def sent(*widgets):
    return json.dumps([widget.get_state() for widget in widgets], ensure_ascii=False)


def answer(passage, response):
    waiting = [part for part in passage._view()["cards"] if part["type"] == "question"][-1]
    passage._act("answer", id=waiting["id"], response=response)


def stored(widget):
    return widget._frame["records"][0]["text"]


def restore(widget, text):
    widget._act("hello", stored={json.loads(text)["format"]: text})


def test_nothing_is_sent_or_built_before_it_is_earned(edited):
    lesson, cell = edited()
    lesson._act("next", step=2)
    assert "Which total" in sent(lesson)
    assert not any(word in sent(lesson, cell) for word in ("Count", "squares", "vote", "6/36"))

    answer(lesson, "12")
    lesson._act("next", step=3)
    assert (cell._made, lesson._view()["next"]) == ((), 2)
    assert "squares" not in sent(lesson, cell)

    lesson._act("next", step=2)
    lesson._act("next", step=2)
    _, below = cell.children
    assert [part["type"] for part in below._view()["cards"]] == ["outcome", "question"]
    assert "Six squares" in sent(below)
    assert "Divide" not in sent(below)

    answer(below, "17%")
    assert "Divide" in sent(below)
    assert below._view()["end"]["title"] == "Lesson complete"
    assert json.loads(stored(lesson)) == json.loads((SAMPLES / "lesson-v3.json").read_text())


@pytest.mark.parametrize("version", [2, 3])
def test_a_stored_lesson_opens_with_its_responses(lesson, version):
    restore(lesson, (SAMPLES / f"lesson-v{version}.json").read_text())
    assert json.loads(stored(lesson))["answers"]["df05ee61"]["responses"] == ["17%"]


def test_a_question_that_is_not_open_cannot_be_answered(lesson):
    later = f"lesson-script/{lesson._outline.questions[1].name}"
    with pytest.raises(ValueError, match="not open yet"):
        lesson._act("answer", id=later, response="1/6")


def test_answers_are_reported_and_restored_ones_are_not(lesson, edited):
    reports = []
    lesson._report = reports.append
    answer(lesson, "12")
    lesson._act("next", step=2)
    last_section(lesson)._report = reports.append
    answer(last_section(lesson), "9%")
    answer(last_section(lesson), "1/6")
    answers = [each for each in reports if isinstance(each, Answer)]
    assert [(each.id, each.answer, each.correct, each.step) for each in answers] == [
        ("lesson-script/497213fb", "12", None, 0),
        ("lesson-script/df05ee61", "9%", False, 1),
        ("lesson-script/df05ee61", "1/6", True, 1),
    ]
    reports.clear()
    again, _ = edited()
    again._report = reports.append
    restore(again, stored(lesson))
    assert reports == [Arrival("lesson-script", "A short lesson", 1, 2)]


def test_a_stored_record_resumes_and_starting_afresh_forgets_it(edited):
    lesson, cell = edited()
    restore(lesson, (SAMPLES / "lesson-v1.json").read_text())
    assert "end" in cell.children[1]._view()
    lesson._act("afresh")
    assert json.loads(stored(lesson))["answers"] == {}
    assert not cell.children
    assert not lesson._view()["cards"][-1]["done"]


@pytest.mark.parametrize(
    ("version", "old", "new"),
    [(1, "Six squares", "6 squares"), (2, "Which total", "Which sum"), (2, ": 12", ": Twelve")],
)
def test_a_record_survives_rewording(edited, version, old, new):
    restore(lesson := edited(old, new)[0], (SAMPLES / f"lesson-v{version}.json").read_text())
    assert "end" in last_section(lesson)._view()
    assert "Only one outcome" in sent(last_section(lesson))


def test_a_record_cannot_earn_an_answer_without_a_response(lesson):
    restore(lesson, '{"format": "shutbox-lesson", "version": 2, "step": 2, "answers": {}}')
    assert not any(secret in sent(lesson, last_section(lesson)) for secret in ("squares", "Divide"))


@pytest.mark.parametrize(
    ("name", "activity", "question"),
    [
        ("04-fair-dice", "samples", "spread"),
        ("05-survive-this-roll", "boards", "safest-pair"),
        ("05-survive-this-roll", "dice", "one-or-two"),
    ],
)
def test_an_explorer_gives_nothing_away_until_its_question_is_answered(name, activity, question):
    opening, *activities = sb.PacedLesson(LESSONS / f"{name}.ipynb").children
    restore(opening, json.dumps(FINISHED[name]))
    explorer, below = next(it for it in activities if it._part.name == activity).children
    assert explorer.answers is False
    below._act("answer", id=f"{name}/{question}", response="The small one.")
    assert explorer.answers is True


def test_lesson_eights_half_played_boards_show_no_record_from_whole_games():
    def board_in(number):
        activity = sb.PacedLesson(NOTEBOOKS[number - 1], preview=True).children[1]
        return activity.children[0]

    whole, half = board_in(7), board_in(8)
    whole._bests.add(sb.Turn(whole.rules).roll(1, 1).shut([2]).roll(1, 1))
    restore(half, whole._bests.record.text())
    assert "43" in whole._view()["best"]
    assert (half.rules, half._view()["best"]) == (whole.rules, "")


def test_our_reports_carry_ids_and_the_name_that_the_first_release_used():
    opening = sb.PacedLesson(LESSONS / "01-make-my-roll.ipynb").children[0]
    opening._report = (reports := []).append
    answer(opening, "2")
    opening._act("next", step=2)
    answer(opening, "no")
    *_, last = (each for each in reports if isinstance(each, Answer))
    assert (last.id, last.option, last.answer) == (
        "01-make-my-roll/can-you-make-five",
        "no",
        "👎 No",
    )
    assert FINISHED["01-make-my-roll"]["answers"][last.formerly]["responses"] == [last.answer]


def test_a_notebook_run_cell_by_cell_finds_its_progress_and_reveals_a_prediction(monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", "lessons/08-what-does-best-mean.ipynb")
    lesson = sb.LessonNotebook()
    question = lesson.choice(
        "same-move", "Reworded?", {"no": "Nope", "yes": "Yep"}, "no", predict=True
    )
    reveal = lesson.reveal("same-move")
    explorer = lesson.activity("sums", sb.DiceSums, answers_after="same-move")
    assert (reveal._view()["card"]["type"], explorer.answers) == ("note", False)
    restore(question, json.dumps(FINISHED["08-what-does-best-mean"]))
    assert reveal._frame["view"]["card"]["facts"] == [("You said", "Yep"), ("The answer", "Nope")]
    assert explorer.answers
    assert len(json.loads(stored(question))["answers"]) == 8


@pytest.mark.parametrize(
    "damage", [{"step": "two"}, {"answers": []}, {"answers": None}], ids=json.dumps
)
def test_a_damaged_record_gives_a_notice_and_a_fresh_start(lesson, damage):
    restore(lesson, json.dumps(json.loads((SAMPLES / "lesson-v1.json").read_text()) | damage))
    assert "could not be read" in lesson._frame["notice"]
    assert not lesson._view()["cards"][-1]["done"]


def test_a_broken_part_or_activity_does_not_stop_the_lesson(edited):
    lesson, cell = edited("over(chance(7))", "'oops'", "1 / 0")
    answer(lesson, "7")
    lesson._act("next", step=2)
    notice, below = cell.children
    assert "could not be opened" in notice.value
    assert "Tell your teacher" in sent(below)
    assert "oops" not in sent(below)
    assert "end" in below._view()


def test_a_question_in_a_notebook_can_assume_something_of_its_own():
    lesson = sb.LessonNotebook(assumes="Two dice")
    coin = lesson.probability("heads", "P(heads)?", "1/2", assumes="A fair coin")
    dice = lesson.probability("seven", "P(7)?", "1/6")
    assert [it._view()["card"]["assumes"] for it in (coin, dice)] == ["A fair coin", "Two dice"]


def test_an_author_is_told_what_is_wrong():
    with pytest.raises(ValueError, match="Put 'lambda:' before"):
        sb.LessonNotebook().activity("roll", sb.Board())
    with pytest.raises(sb.ScriptError, match=r"missing\.ipynb cannot be read"):
        sb.PacedLesson("missing.ipynb")


def test_a_preview_opens_every_step_and_keeps_nothing(edited):
    lesson, _ = edited(preview=True)
    assert "What is the chance" in sent(last_section(lesson))
    assert lesson._frame["records"] == []


def test_a_question_on_its_own_is_observable_and_restores():
    def make(prompt="P(7)?"):
        return sb.ProbabilityQuestion(prompt, 1 / 6, why="Six of 36.", key="seven")

    question, seen = make(), []
    question.observe(lambda change: seen.append(change.new), "done")
    assert "Six of" not in sent(question) + repr(question)
    for response in ("1/11", "6/36"):
        question._act("answer", id=question._view()["card"]["id"], response=response)
    assert seen == [True]
    restore(again := make(), (SAMPLES / "question-v1.json").read_text())
    assert again._view() == question._view()
    assert stored(question) == (SAMPLES / "question-v3.json").read_text().strip()
    restore(later := make(), (SAMPLES / "question-v2.json").read_text())
    assert stored(later) == stored(again)
    restore(reworded := make("How likely is a 7?"), stored(again))
    assert reworded.done


def test_a_prediction_on_its_own_is_revealed_only_once_locked():
    question = sb.ChoiceQuestion("Likelier?", [11, 12], 11, why="Two ways.", predict=True)
    question.reveal()
    assert "Two ways" not in sent(question)
    question._act("answer", id=question._view()["card"]["id"], response="12")
    assert "Two ways" in sent(question)
