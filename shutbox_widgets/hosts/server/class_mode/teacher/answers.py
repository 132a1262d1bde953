"""The Answers panel. Answers leave the server only once they are revealed."""

import json
from collections import Counter, defaultdict
from math import inf
from sqlite3 import Row
from typing import TypedDict

from .....classroom import results
from .....course.markup.translation import Translation, translation_of_lesson
from .....course.questions.kinds import numbers_in
from .....course.questions.sketch import shape_name
from .....text import listed, tr, tr_plural
from ....pages.catalogue import Page
from ...running_class import Classroom
from .lessons import Slot, lesson_called, slots

_MOST_SPELLINGS = 4


class AnswerGroup(TypedDict):
    """Pupils who gave the same answer. `mistake` is the lesson's word on a usual wrong one."""

    answer: str
    mistake: str
    correct: bool
    share: float
    entries: list[int]


class PupilWork(TypedDict):
    """A written answer, or a sketch with its bars as shares of its whole area."""

    entry: int
    text: str
    bars: list[float]
    picked: bool


class AskedQuestion(TypedDict):
    """`where` is its place in its lesson. Writing and passing votes have no answer to `tell`."""

    question: str
    where: str
    tell: bool
    prompt: str
    count: str
    missing: list[str]
    written: bool
    revealed: bool
    answers: list[AnswerGroup]
    work: list[PupilWork]
    barLabels: list[str]


class AnswersTab(TypedDict):
    questions: list[AskedQuestion]


def answers_view(room: Classroom, choice: str, pages: list[Page]) -> AnswersTab:
    """Each question that has been answered, in lesson order, and who has yet to answer it.

    The lesson in hand comes first, and then the others, the last begun first.
    """
    aliases = {pupil["alias"] for pupil in results.pupils(room.background_store)}
    lessons = defaultdict(list)
    for rows in results.questions(room.background_store).values():
        lessons[rows[0]["lesson"]].append(rows)
    scripts = {id: lesson_called(id, pages) for id in reversed(lessons)}
    name = (room.order("pace") or {}).get("page", room.featured)
    in_hand = [page for page in pages if page.name == name]
    questions = []
    for lesson in sorted(scripts, key=lambda id: not lesson_called(id, in_hand)):
        known = slots(script := scripts[lesson])
        places = {id: place for place, id in enumerate(known)}
        for rows in sorted(lessons[lesson], key=lambda r: places.get(r[0]["question"], inf)):
            questions.append(asked := _question(rows))
            asked["missing"] = sorted(aliases.difference(row["alias"] for row in rows))
            if script and (slot := known.get(asked["question"])):
                asked["where"] = _where(script.title, slot)
                asked["tell"] &= slot.number > 0
    return {"questions": questions}


def _where(title: str, slot: Slot) -> str:
    question = [tr("Question {number}", number=slot.number)] if slot.number else []
    return " · ".join([title, tr("Step {number}", number=slot.step + 1), *question])


def presented_answers(room: Classroom, choice: str) -> AnswersTab:
    """The question `choice` for the projector. Of written answers it has only those picked.

    It marks the right answer only once pupils have been given it.
    """
    rows = results.questions(room.background_store).get(choice)
    questions = [_question(rows, projected=True)] if rows else []
    for asked in questions:
        asked["work"] = [work for work in asked["work"] if work["picked"] or work["bars"]]
        for group in asked["answers"]:
            group["mistake"] = ""  # It would give away a prediction before the experiment.
            group["correct"] &= choice in (room.order("told") or ())
    return {"questions": questions}


def _question(rows: list[Row], *, projected: bool = False) -> AskedQuestion:
    first = rows[0]
    written, shown = first["kind"] == "written", rows if first["revealed"] else []
    sketches = [json.loads(row["heights"] or "{}") for row in shown]
    translation = translation_of_lesson(first["lesson"] or "")
    bar_labels = list(map(translation.words, max(sketches, key=len, default=())))
    if first["correct"] is None and not written:
        count = tr_plural("{count} prediction", "{count} predictions", len(rows))
    else:
        count = tr_plural("{count} answer", "{count} answers", len(rows))
    return {
        "question": first["question"],
        "where": "",
        "tell": not written,
        "prompt": translation.flattened(first["prompt"]),
        "count": count,
        "missing": [],
        "written": written,
        "revealed": bool(first["revealed"]),
        "answers": [] if written else _groups(shown, translation, bar_labels, projected),
        "work": [
            {
                "entry": row["entry"],
                "text": row["answer"] if written else answer_in_words(row, translation, bar_labels),
                "bars": [height / (sum(bars.values()) or 1) for height in bars.values()],
                "picked": bool(row["picked"]),
            }
            for row, bars in zip(shown, sketches, strict=True)
            if written or bars
        ],
        "barLabels": bar_labels,
    }


def answer_in_words(row: Row, translation: Translation, bar_labels: list[str]) -> str:
    """A lesson's answers are stored in English, whatever the pupil and the teacher read."""
    english: str = row["answer"]
    if row["kind"] == "sketch":
        return shape_name(row["option"] or "", bar_labels) or english
    if row["kind"] == "tiles" and row["option"] and english != row["option"]:
        return listed(numbers_in(row["option"]))
    return translation.flattened(english)


def _as_typed(group: list[Row], *, projected: bool) -> str:
    """The commonest ways in which one number was typed. A pupil's own words are not projected."""
    typed = Counter[str](row["answer"] for row in group)
    fit = [it for it, _ in typed.most_common() if not (projected and any(map(str.isalpha, it)))]
    return "; ".join(fit[:_MOST_SPELLINGS]) or group[-1]["option"]


def _groups(
    rows: list[Row], translation: Translation, bar_labels: list[str], projected: bool
) -> list[AnswerGroup]:
    alike = defaultdict(list)
    for row in rows:
        alike[row["option"] or row["answer"]].append(row)
    return [
        {
            "answer": _as_typed(group, projected=projected)
            if group[-1]["kind"] in ("number", "probability")
            else answer_in_words(group[-1], translation, bar_labels),
            "mistake": translation.flattened(max(row["mistake"] for row in group)),
            "correct": any(row["correct"] for row in group),
            "share": len(group) / len(rows),
            "entries": [row["entry"] for row in group],
        }
        for group in sorted(alike.values(), key=len, reverse=True)
    ]
