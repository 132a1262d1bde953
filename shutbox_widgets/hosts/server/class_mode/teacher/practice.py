"""The Practice panel: giving the class a set, and how each pupil is doing."""

from collections import Counter
from typing import TypedDict

from .....classroom import results
from .....classroom.aliases import alias_name
from .....course.practice.topics import LEVELS, TOPICS, question_set
from .....text import number, tr
from ...running_class import Classroom
from .parts import TeacherOption


class PupilPractice(TypedDict):
    name: str
    answered: int
    first: int
    later: int


class SetQuestion(TypedDict):
    prompt: str
    answered: int
    first: int


class PracticeTab(TypedDict):
    """While this topic and level are `given`, only that set counts, and it has `questions`."""

    topic: str
    level: int
    topics: list[TeacherOption]
    levels: list[TeacherOption]
    given: bool
    pupils: list[PupilPractice]
    questions: list[SetQuestion]


def practice_view(room: Classroom, choice: str) -> PracticeTab:
    """`choice` is "TOPIC LEVEL". Without one it is the class's set, or else the most practised."""
    order, answered = room.order("given_practice"), Counter[tuple[str, int]]()
    for row in results.practice(room.background_store):
        answered[row["topic"], row["level"]] += row["answered"]
    offered = {f"{topic} {level}": (topic, level) for topic in TOPICS for level in LEVELS}
    usual = tuple(order[:2]) if order else max(offered.values(), key=answered.__getitem__)
    topic, level = offered.get(choice, usual)
    seed = order[2] if order and order[:2] == [topic, level] else None
    rows = {
        row["alias"]: row
        for row in results.practice(room.background_store, seed)
        if (row["topic"], row["level"]) == (topic, level)
    }
    pupils: list[PupilPractice] = []
    for pupil in results.pupils(room.background_store):
        own = rows.get(pupil["alias"])
        count, first, solved = (own["answered"], own["first"], own["solved"]) if own else (0, 0, 0)
        name = alias_name(pupil["alias"])
        pupils.append({"name": name, "answered": count, "first": first, "later": solved - first})
    return {
        "topic": topic,
        "level": level,
        "topics": [
            _option(id, tr(each.name), sum(answered[id, n] for n in LEVELS))
            for id, each in TOPICS.items()
        ],
        "levels": [
            _option(str(n), tr("Level {level}", level=n), answered[topic, n]) for n in LEVELS
        ],
        "given": bool(seed),
        "pupils": sorted(pupils, key=lambda pupil: pupil["name"]),
        "questions": _questions(room, topic, level, seed) if seed else [],
    }


def _option(value: str, name: str, answers: int) -> TeacherOption:
    label = tr("{name} ({count})", name=name, count=number(answers)) if answers else name
    return {"value": value, "label": label}


def _questions(room: Classroom, topic: str, level: int, seed: str) -> list[SetQuestion]:
    marks = results.practice_marks(room.background_store, topic, level, seed)
    return [
        {"prompt": question.plain_prompt, "answered": len(marks[at]), "first": sum(marks[at])}
        for at, question in enumerate(question_set(topic, level, seed, 0))
    ]
