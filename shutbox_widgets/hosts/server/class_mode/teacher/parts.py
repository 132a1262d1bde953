"""What several tabs share."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypedDict

from .....classroom import results, roster
from .....classroom.aliases import alias_name
from .....classroom.name_list import name_words
from .....text import tr
from ...running_class import Classroom

# Pupils can invent dice and rules without end, so a list has only those that most of them use.
MOST_OPTIONS = 40

Played = Mapping[str, list[results.Games]]


class TeacherOption(TypedDict):
    value: str
    label: str


class RankedPupil(TypedDict):
    place: int
    alias: str
    value: str
    entries: list[int]


class Result(NamedTuple):
    """A pupil's figure, and the entries behind it."""

    alias: str
    figure: float
    entries: list[int]


class Pupil(NamedTuple):
    """`name` is the teacher's for them, or else their alias. No two have the same."""

    token: str
    alias: str
    name: str


def class_list(room: Classroom) -> list[Pupil]:
    """In the order of their names."""
    rows = results.pupils(room.background_store)
    alike, pupils = Counter(row["label"] for row in rows), []
    for token, alias, label in rows:
        name = f"{label} ({alias_name(alias)})" if alike[label] > 1 else label
        pupils.append(Pupil(token, alias, name if label else alias_name(alias)))
    return sorted(pupils, key=lambda pupil: name_words(pupil.name))


def token_of(room: Classroom, alias: str) -> str:
    if not (token := roster.token_of(room.background_store, alias)):
        raise ValueError(tr("{alias} is no longer in this class.", alias=alias_name(alias)))
    return token


def chosen_rules(played: Played, choice: str, given: str | None) -> str:
    """`choice`, or else the class's game, or else the one that most pupils have played."""
    likeliest = (choice, given or "", *_most_played(played))
    return next((each for each in likeliest if each in played), "")


def rule_options(played: Played) -> list[TeacherOption]:
    offered = set(_most_played(played)[:MOST_OPTIONS])
    return [{"value": id, "label": results.rules_label(id)} for id in played if id in offered]


def _most_played(played: Played) -> list[str]:
    return sorted(played, key=lambda id: -len({games.alias for games in played[id]}))


def player_name(games: results.Games) -> str:
    """A pupil's alias, or whose guest at a table the player was."""
    alias = alias_name(games.alias)
    if not games.guest:
        return alias
    return tr("{alias}’s guest {number}", alias=alias, number=games.guest)


def ranked(figures: Iterable[Result], written: Callable[[float], str]) -> list[RankedPupil]:
    """Lowest first. Figures that read the same share a place."""
    order = sorted(figures, key=lambda result: result.figure)
    values = [written(result.figure) for result in order]
    return [
        {"place": values.index(value) + 1, "alias": alias, "value": value, "entries": entries}
        for (alias, _, entries), value in zip(order, values, strict=True)
    ]
