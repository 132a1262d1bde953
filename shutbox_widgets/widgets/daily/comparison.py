"""A finished daily game beside perfect play with the same dice."""

from typing import TypedDict

from ...game.daily import DAILY_RULES, Attempt, daily_faces
from ...game.turn import Turn
from ...text import listed, tr
from ...ui.play_area.adviser import PerfectPlay


class DailyStep(TypedDict):
    faces: tuple[int, ...]
    rolled: str
    tiles: tuple[int, ...]
    stuck: str


class DailyColumn(TypedDict):
    name: str
    steps: list[DailyStep]


class DailyComparison(TypedDict):
    title: str
    verdict: str
    columns: list[DailyColumn]


def comparison_view(attempt: Attempt) -> DailyComparison:
    """Both turns, roll by roll."""
    perfect = Turn(DAILY_RULES)
    while not perfect.over:
        if perfect.faces:
            perfect = perfect.shut(*PerfectPlay().best_move(perfect))
        else:
            perfect = perfect.roll(*daily_faces(attempt.day, perfect))
    yours, best = attempt.turn.shut_total, perfect.shut_total
    if yours > best:
        verdict = tr("You beat it by {lead}: luck was on your side.", lead=yours - best)
    elif yours < best:
        verdict = tr("That is {lead} more than you.", lead=best - yours)
    else:
        verdict = tr("You matched it.")
    return {
        "title": tr("Perfect play scored {score} with these dice", score=best),
        "verdict": verdict,
        "columns": [
            {"name": tr("You: {score}", score=yours), "steps": _steps(attempt.turn)},
            {"name": tr("Perfect play: {score}", score=best), "steps": _steps(perfect)},
        ],
    }


def _steps(turn: Turn) -> list[DailyStep]:
    return [
        {
            "faces": step.faces,
            "rolled": tr("Rolled {faces}:", faces=listed(step.faces)),
            "tiles": step.move or (),
            "stuck": "" if step.move else tr("no move"),
        }
        for step in turn.steps
    ]
