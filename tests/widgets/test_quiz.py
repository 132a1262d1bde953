"""Quizzes, their builder, and the marking of hand-ins."""

import csv
import io
import json
import re
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import shutbox_widgets as sb
from shutbox_widgets.classroom import assignments
from shutbox_widgets.classroom.store import ClassStore
from shutbox_widgets.course.assignments.assignment import Assignment
from shutbox_widgets.course.assignments.attempt import Attempt
from shutbox_widgets.course.assignments.hand_ins import HandIn, read_hand_ins
from shutbox_widgets.course.markup.prose import plain
from tests.course.pupil import LESSONS
from tests.pupils import PupilPage, link_to

SAMPLES = Path(__file__).parents[1] / "samples"
HOMEWORK = Assignment.quiz([("totals", 1, 3)], "9b", "end", own_numbers=True, title="Week 3")


def chance_in(prompt):
    """The answer to a question about one total of two dice, by counting."""
    total = int(re.search(r"total is (\d+)", prompt)[1])
    return Fraction(sum(a + b == total for a, b in product(range(1, 7), repeat=2)), 36)


def cards(quiz):
    return [each["card"] for each in quiz._frame["view"]["questions"]]


def answer(quiz, at, response=None):
    card = cards(quiz)[at]
    quiz._act("answer", id=card["id"], response=response or str(chance_in(plain(card["prompt"]))))


def handed_in(name, right, work=HOMEWORK):
    """The file of a pupil who gets the first few right, and the rest wrong."""
    quiz = sb.Quiz()
    quiz._act("open", link=work.code)
    for at in range(3):
        answer(quiz, at, None if at < right else "1/11")
    quiz._act("finish", link=work.code)
    return quiz._act("hand_in", name=name, link=work.code)["file"]


def drop(page, **files):
    page._act("take", names=list(files), texts=list(files.values()))
    return page._view()["news"]


def reopened(widget, new):
    new._act("hello", stored=widget._keeper.texts())
    return new


def test_the_first_try_scores_and_observers_hear():
    quiz, heard = sb.Quiz([("totals", 1, 3), ("draws", 2, 2)], seed="9b"), []
    quiz.observe(lambda change: heard.append(change["new"]), "score")
    answer(quiz, 0)
    answer(quiz, 1, "1/11")
    answer(quiz, 1)
    answer(quiz, 2)
    assert heard == [1, 2]
    assert [card["done"] for card in cards(quiz)] == [True, True, True, False, False]
    quiz._act("finish")
    assert quiz._view()["score"] == "2 of 5 right first time"
    assert cards(quiz)[3]["facts"] == []
    with pytest.raises(ValueError, match="over"):
        answer(quiz, 3, "1/2")


def test_with_feedback_at_the_end_the_last_answer_counts():
    quiz = sb.Quiz([("totals", 1, 2)], seed="9b", feedback="end")
    answer(quiz, 0, "1/11")
    answer(quiz, 0)
    answer(quiz, 0, "dunno")
    assert cards(quiz)[0]["verdict"]["tone"] == "note"
    assert (quiz.score, cards(quiz)[0]["response"]) == (0, "1/6")
    quiz._act("finish")
    assert quiz.score == 1


def test_each_link_keeps_its_own_attempt_and_numbers():
    quiz, other = sb.Quiz(key="q"), Assignment.quiz([("totals", 1, 1)], 2)
    quiz._act("open", link=HOMEWORK.code)
    answer(quiz, 0)
    before = cards(quiz)
    quiz._act("open", link=other.code)
    later = reopened(quiz, sb.Quiz(key="q"))
    # A tap may reach a page that was made again before its address does.
    later._act("answer", id=before[1]["id"], response="1/2")
    assert cards(later) == [before[0], {**before[1], "response": "1/2"}, before[2]]
    later._act("open", link=HOMEWORK.code[:-9])
    assert "whole link" in later._view()["note"]


def test_in_a_class_nothing_of_an_answer_is_sent_until_the_teacher_says(tmp_path):
    store = ClassStore(tmp_path / "class.sqlite")
    work = Assignment.quiz([("totals", 1, 2)], "secret", "end")
    assignments.give(store, assignments.Work(work.id, "quiz", code=work.code))

    def sit(*responses):
        page = PupilPage(link_to(store, store.join()), "sb.Quiz()", "notebooks/quiz.ipynb")
        frames = [page.send("open", link=work.id)]
        frames += [page.send("answer", id=f"{work.id}/1", response=it) for it in responses]
        frames += [page.send("show", id=f"{work.id}/1"), page.send("finish", link=work.id)]
        frames.append(page.send("hand_in", name="A", link=work.id))
        assert not re.search(f"secret|{work.code}", json.dumps(frames) + repr(page.widget))
        told = json.dumps([(it["view"], it["speech"], it["error"]) for it in frames])
        return page, re.sub("|".join(f'"{re.escape(it)}"' for it in responses), "", told)

    right = chance_in(work.items()[0].question.plain_prompt)
    # The last is a rough decimal, of which feedback at once would say "Nearly".
    sat = [sit(it, it) for it in (str(right), "1/11", f"{float(right):.1f}")]
    assert len({told for _, told in sat}) == 1
    assignments.close(store, work.id, True)
    scores = [page.send("nudge")["view"]["score"][:6] for page, _ in sat]
    assert scores == ["1 of 2", "0 of 2", "0 of 2"]
    elsewhere = PupilPage(sat[0][0].session.classroom, "sb.Quiz()", "notebooks/quiz.ipynb")
    assert elsewhere.send("open", link=work.id)["view"]["score"].startswith("1 of 2")
    builder = PupilPage(sat[0][0].session.classroom, "sb.QuizBuilder()")
    assert builder.send("sheets", key=True)["error"]


def test_the_builder_prints_two_versions_with_keys_and_keeps_its_quiz():
    builder = sb.QuizBuilder(seed="9b")
    builder._act("set", name="title", value="Week 3")
    builder._act("keep")
    sheets, keys = (builder._act("sheets", key=key) for key in (False, True))
    assert not {it["html"] for it in sheets[0]["items"]} & {it["html"] for it in sheets[1]["items"]}
    for sheet, key in zip(sheets, keys, strict=True):
        expected = [chance_in(plain(item["html"])) for item in sheet["items"]]
        assert [Fraction(re.match(r"\d+/\d+", it["answer"])[0]) for it in key["items"]] == expected
    code = builder.code
    builder._act("add")
    builder._act("renew")
    later = reopened(builder, sb.QuizBuilder())
    assert later.sections == [("totals", 1, 5), ("totals", 2, 3)]
    later._act("open", id=later._view()["kept"][0][0])
    assert later.code == code


def test_a_repeat_a_damaged_file_and_other_work_are_named_and_change_nothing():
    page, ada = sb.HandIns(), handed_in("Ada", 3)
    other = handed_in("Cy", 3, Assignment.quiz([("totals", 1, 3)], 5, title="Week 2"))
    news = drop(page, old=other, a=ada, b=handed_in("Bo", 1), again=ada, cut=ada[:-30], big=None)
    assert page.marks == {"Ada": (3, 3), "Bo": (1, 3)}
    causes = ["2 hand-ins", "old: .*Week 2", "again: Ada", "cut: .*damaged", "big: .*large"]
    causes.append("For other work")
    assert all(re.match(cause, line) for cause, line in zip(causes, news, strict=True))
    assert reopened(page, sb.HandIns()).marks == page.marks


def test_a_doubtful_hand_in_waits_for_the_teacher():
    page, jose = sb.HandIns(), handed_in("garcia, JOSE", 2)
    copied = HandIn("Bo Li", read_hand_ins(jose)[0].attempt).code
    drop(page, a=jose, b=handed_in("Addy", 1))
    page._act("pupils", text="José García\n\nBo Li\nAda King\n")
    drop(page, c=handed_in("Jose Garcia", 3), d=copied)
    assert page.marks == {"José García": (2, 3)}
    addy, second, copy = page._view()["queries"]
    assert "other answers" in second["text"]
    assert "same attempt" in copy["text"]
    page._act("whose", code=addy["code"], pupil=addy["whose"]["options"][1]["value"])
    page._act("whose", code=copy["code"], pupil=None)
    lines = list(csv.reader(io.StringIO(page._act("export", ending="csv").decode("utf-8-sig"))))
    assert [line[:6] for line in lines[1:]] == [
        ["José García", "2", "3", "1", "1", "0"],
        ["Bo Li"],
        ["Ada King", "1", "3", "1", "0", "0"],
    ]
    assert page._view()["marks"]["mistakes"][0].startswith("3 × The 11 totals")


def test_a_lesson_is_handed_in_and_marked_again():
    work = Assignment.of_lesson("03-which-total-wins", 1)
    lesson = sb.PacedLesson(LESSONS / "03-which-total-wins.ipynb")._first
    tries = {"seven": ["1/11", "6/36"], "eleven-or-twelve": ["11"]}
    answers = {id: {"responses": each, "shown": False} for id, each in tries.items()}
    lesson._load({"step": 1, "answers": answers})
    page = sb.HandIns()
    drop(page, a=lesson._act("hand_in", name="Ada", link=work.code)["code"])
    (line,) = page._view()["marks"]["lines"]
    assert [each for each in line["answers"] if each[0]] == [("1/11", False), ("11", True)]
    with pytest.raises(ValueError, match="other work"):
        lesson._act("hand_in", name="Ada", link=HOMEWORK.code)
    with pytest.raises(ValueError, match="not here"):
        drop(sb.HandIns(), a=HandIn("Ada", Attempt(Assignment.of_lesson("../gone", 1))).code)


def test_stored_records_open():
    stored = json.loads((SAMPLES / "quizzes-v1.json").read_bytes())
    quiz, builder, page = sb.Quiz(key="q"), sb.QuizBuilder(key="b"), sb.HandIns()
    for widget in (quiz, builder, page):
        widget._act("hello", stored={it["format"]: json.dumps(it) for it in stored})
    quiz._act("open", link=HOMEWORK.code)
    assert (quiz.score, builder._view()["isKept"], page.marks) == (2, True, {"Ada": (2, 3)})
