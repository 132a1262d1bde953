"""The Topics panel: how strong each pupil is at each topic, and where to practise next."""

from fractions import Fraction
from itertools import chain
from typing import TypedDict

from .....classroom.marks import Marks
from .....course.practice.topics import TOPICS
from .....text import tr
from ...running_class import Classroom
from .parts import class_list


class WeakestTopic(TypedDict):
    """`level` is the lowest with a slip. It is `given` while the pupil has such practice to do."""

    topic: str
    name: str
    level: int
    given: bool


class TopicsLine(TypedDict):
    """For each topic, how many were right first time, and how many were answered."""

    alias: str
    name: str
    counts: list[tuple[int, int]]
    weakest: WeakestTopic | None


class TopicsTab(TypedDict):
    topics: list[str]
    lines: list[TopicsLine]


def topics_view(room: Classroom, choice: str) -> TopicsTab:
    marks = Marks(room.background_store)
    answered = {pupil: marks.by_topic(pupil.token) for pupil in class_list(room)}
    topics = [id for id in TOPICS if any(id in own for own in answered.values())]
    lines: list[TopicsLine] = []
    for pupil, own in answered.items():
        counts = {id: (sum(right for _, right in each), len(each)) for id, each in own.items()}
        lines.append(
            {
                "alias": pupil.alias,
                "name": pupil.name,
                "counts": [counts.get(id, (0, 0)) for id in topics],
                "weakest": None,
            }
        )
        if slips := [id for id in topics if id in counts and counts[id][0] < counts[id][1]]:
            weakest = min(slips, key=lambda id: (Fraction(*counts[id]), -counts[id][1]))
            lines[-1]["weakest"] = {
                "topic": weakest,
                "name": tr(TOPICS[weakest].name),
                "level": min(level for level, right in own[weakest] if not right),
                "given": marks.has_practice(pupil.token, weakest),
            }
    return {"topics": [tr(TOPICS[id].name) for id in topics], "lines": lines}


def topics_sheet(view: TopicsTab) -> list[list[object]]:
    columns = tr("Right first time"), tr("Answered")
    head = [f"{topic}: {column}" for topic in view["topics"] for column in columns]
    return [
        [tr("Alias"), tr("Name"), *head],
        *([it["alias"], it["name"], *chain(*it["counts"])] for it in view["lines"]),
    ]
