"""The Scores and Challenge tabs."""

from collections import Counter
from fractions import Fraction
from statistics import median_low
from typing import TypedDict

from .....classroom import results
from .....figures import parts, plain
from .....figures.view import ChartView
from .....text import number, tr, tr_plural
from ...running_class import Classroom
from .parts import RankedPupil, Result, TeacherOption, ranked


class PupilScores(TypedDict):
    alias: str
    text: str
    entries: list[int]


class ScoresTab(TypedDict):
    rules: str
    ruleSets: list[TeacherOption]
    chart: ChartView | None
    summary: str
    pupils: list[PupilScores]


class ChallengeTab(TypedDict):
    number: int
    rules: str
    byScore: list[RankedPupil]
    byChoices: list[RankedPupil]


def scores_view(room: Classroom, choice: str) -> ScoresTab:
    """The spread of penalties under one rule set: `choice`, or else the most played."""
    played = results.scores(room.desk)
    if not played:
        return {"rules": "", "ruleSets": [], "chart": None, "summary": "", "pupils": []}
    spreads = {
        rules: sum((games.penalties for games in pupils), Counter[int]())
        for rules, pupils in played.items()
    }
    rules = choice if choice in played else max(spreads, key=lambda each: spreads[each].total())
    penalties = list(spreads[rules].elements())
    return {
        "rules": rules,
        "ruleSets": [{"value": each, "label": results.rules_label(each)} for each in played],
        "chart": plain.chart_view(_spread(spreads[rules], results.rules_label(rules))),
        "summary": tr(
            "Lowest {lowest} · middle {middle} · mean {mean} · highest {highest}",
            lowest=number(min(penalties)),
            middle=number(median_low(penalties)),
            mean=number(Fraction(sum(penalties), len(penalties)), 1),
            highest=number(max(penalties)),
        ),
        "pupils": [
            {
                "alias": games.alias,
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
    rows = results.challenge_results(room.desk)
    scores = [Result(row["alias"], int(row["penalty"]), [row["entry"]]) for row in rows]
    costs = [Result(row["alias"], row["mistakes"] or 0, [row["entry"]]) for row in rows]
    return {
        "number": int(room.settings["challenge"]),
        "rules": results.rules_label(rows[0]["rules"]) if rows else "",
        "byScore": ranked(scores, number),
        "byChoices": ranked(costs, lambda cost: number(cost, 2)),
    }


def _spread(counts: Counter[int], rules: str) -> parts.Figure:
    penalties = sorted(counts)
    # Pub-digit scores are too far apart for a number line.
    scattered = penalties[-1] > 200
    along = [str(each) for each in penalties] if scattered else penalties
    line = {"type": "category"} if scattered else {"range": [-1, max(penalties[-1], 20) + 1]}
    whole_games = {"dtick": 1} if max(counts.values()) < 8 else {}
    return parts.figure(
        tr_plural("Penalties in {count} game", "Penalties in {count} games", counts.total()),
        rules,
        [parts.bars(tr("Games"), along, map(counts.get, penalties), parts.GREEN, width=0.85)],
        xaxis=parts.axis(tr("Penalty (lower is better)"), **line),
        yaxis=parts.axis(tr("Games"), **whole_games),
    )
