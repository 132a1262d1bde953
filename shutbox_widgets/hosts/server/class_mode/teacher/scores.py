"""The Scores and Challenge panels."""

from collections import Counter
from fractions import Fraction
from typing import TypedDict

from .....chance.quartiles import five_numbers
from .....classroom import results
from .....figures import plain
from .....figures.scores import score_plot
from .....figures.view import ChartView
from .....text import number, tr, tr_plural
from ...running_class import Classroom
from .parts import (
    RankedPupil,
    Result,
    TeacherOption,
    chosen_rules,
    player_name,
    ranked,
    rule_options,
)


class PupilScores(TypedDict):
    alias: str
    name: str
    text: str
    entries: list[int]


class ScoresTab(TypedDict):
    rules: str
    ruleSets: list[TeacherOption]
    shared: bool
    chart: ChartView | None
    summary: str
    pupils: list[PupilScores]


class ChallengeTab(TypedDict):
    number: int
    rules: str
    byScore: list[RankedPupil]
    byChoices: list[RankedPupil]


def scores_view(room: Classroom, choice: str) -> ScoresTab:
    """The spread of penalties under one rule set: `choice`, or else the likeliest."""
    played, shared = results.scores(room.background_store), room.order("pooled_scores") is not None
    if not played:
        return {
            "rules": "",
            "ruleSets": [],
            "shared": shared,
            "chart": None,
            "summary": "",
            "pupils": [],
        }
    rules = chosen_rules(played, choice, room.order("given_rules"))
    spread = sum((games.penalties for games in played[rules]), Counter[int]())
    lowest, _, middle, _, highest = five_numbers(spread)
    return {
        "rules": rules,
        "ruleSets": rule_options(played),
        "shared": shared,
        "chart": plain.chart_view(score_plot(spread, results.rules_label(rules))),
        "summary": tr(
            "Lowest {lowest} · middle {middle} · mean {mean} · highest {highest}",
            lowest=number(lowest),
            middle=number(middle, 1 if middle % 1 else 0),
            mean=number(Fraction(sum(spread.elements()), spread.total()), 1),
            highest=number(highest),
        ),
        "pupils": [
            {
                "alias": games.alias,
                "name": player_name(games),
                "text": tr_plural(
                    "best {best} in {count} game",
                    "best {best} in {count} games",
                    len(games.entries),
                    best=number(min(games.penalties)),
                ),
                "entries": games.entries,
            }
            for games in played[rules]
        ],
    }


def challenge_view(room: Classroom, choice: str) -> ChallengeTab:
    """The same results ranked twice: by what happened, and by what the pupil chose."""
    rows = results.challenge_results(room.background_store)
    scores = [Result(row["alias"], int(row["penalty"]), [row["entry"]]) for row in rows]
    costs = [Result(row["alias"], row["mistakes"] or 0, [row["entry"]]) for row in rows]
    return {
        "number": int(room.settings["challenge"]),
        "rules": results.rules_label(rows[0]["rules"]) if rows else "",
        "byScore": ranked(scores, number),
        "byChoices": ranked(costs, lambda cost: number(cost, 2)),
    }
