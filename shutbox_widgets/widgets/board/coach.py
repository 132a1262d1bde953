"""The coach's two panels: every option ranked, and a finished turn split into luck and skill."""

from fractions import Fraction
from typing import TYPE_CHECKING, TypedDict

from ...game.roll_wording import name_results
from ...game.rules import Rules
from ...game.turn import Turn
from ...text import listed, marked, number, percent, tr, tr_plural
from ...ui.look.die import DieView, die_view
from ...ui.play_area.adviser import Goal
from ...ui.play_area.tray import ResultFigure
from ...ui.play_area.views import count_name

if TYPE_CHECKING:
    from ...analysis.judging.review import ReviewedStep

_MOST_RANKED = 15
_PLAYING_ON: dict[Goal, str] = {
    "score": marked("If you play on for the lowest penalty on average. {rules}."),
    "shut": marked("If you play on for the best chance to shut the box. {rules}."),
}


class CoachRow(TypedDict):
    choice: str
    badge: str
    figures: list[str]


class CoachRanking(TypedDict):
    why: str
    columns: list[str]
    rows: list[CoachRow]
    rest: str
    note: str


class CoachSlip(TypedDict):
    """A choice that cost something, and how to try it again."""

    text: str
    retry: str
    step: int
    reroll: bool


class CoachStep(TypedDict):
    dice: list[DieView]
    text: str
    luck: str
    lucky: bool
    slips: list[CoachSlip]


class CoachReview(TypedDict):
    parts: list[ResultFigure]
    steps: list[CoachStep]
    note: str


def ranking_view(turn: Turn, goal: Goal) -> CoachRanking:
    """The moves, or numbers of dice, best first."""
    from ...analysis.judging.advice import advise

    advice = advise(turn, goal)
    rest = len(advice.options[_MOST_RANKED:])
    return {
        "why": advice.why,
        "columns": [tr("Choice"), tr("Mean penalty"), tr("Chance to shut")],
        "rows": [
            {
                "choice": _choice(turn.rules, option.choice),
                "badge": tr("best") if option.best else "",
                "figures": [number(option.mean, 2), percent(option.shut_chance, 2)],
            }
            for option in advice.options[:_MOST_RANKED]
        ],
        "rest": tr_plural("{count} more is no better.", "{count} more are no better.", rest)
        if rest
        else "",
        "note": tr(_PLAYING_ON[goal], rules=turn.rules.label),
    }


def review_view(turn: Turn) -> CoachReview:
    """The penalty as expected + luck + mistakes, roll by roll."""
    from ...analysis.judging.review import review

    report = review(turn)
    # Luck takes up the rounding, so that the figures on show add up as the exact ones do.
    expected, mistakes = round(report.expected, 2), round(report.mistakes, 2)
    luck = turn.penalty - expected - mistakes
    by_dice = tr("the dice saved you this") if luck < 0 else tr("the dice added this")
    by_choice = tr("your choices added this") if report.mistakes else tr("none!")
    parts = [
        (tr("Expected"), number(expected, 2), tr("perfect play, on average")),
        (tr("Luck"), _signed(luck), by_dice),
        (tr("Mistakes"), _signed(mistakes), by_choice),
        (tr("Penalty"), f"= {number(turn.penalty)}", tr("your result")),
    ]
    return {
        "parts": [{"label": label, "value": value, "note": note} for label, value, note in parts],
        "steps": [_step_view(turn.rules, index, step) for index, step in enumerate(report.steps)],
        "note": tr(
            "Measured against perfect play for the lowest mean penalty. {rules}.",
            rules=turn.rules.label,
        ),
    }


def _step_view(rules: Rules, index: int, step: "ReviewedStep") -> CoachStep:
    slips: list[CoachSlip] = []
    if step.dice_cost:
        slots = {"dice": _choice(rules, step.best_dice), "cost": _size(step.dice_cost)}
        text = tr("{dice} would have been better. This cost {cost}.", **slots)
        retry = tr("Choose the dice again")
        slips.append({"text": text, "retry": retry, "step": index, "reroll": True})
    if step.move_cost:
        slots = {"tiles": listed(step.best_move or ()), "cost": _size(step.move_cost)}
        text = tr("Shutting {tiles} was better. This cost {cost}.", **slots)
        retry = tr("Try that move again")
        slips.append({"text": text, "retry": retry, "step": index, "reroll": False})
    luck = marked("Good luck {amount}") if step.luck < 0 else marked("Bad luck {amount}")
    total = name_results(rules, step.faces)
    return {
        "dice": [die_view(rules.dice[at], face, at) for at, face in enumerate(step.faces)],
        "text": tr("Rolled {total}: shut {tiles}", total=total, tiles=listed(step.move))
        if step.move
        else tr("Rolled {total}: no move", total=total),
        "luck": tr(luck if step.luck else marked("Even luck {amount}"), amount=_signed(step.luck)),
        "lucky": step.luck < 0,
        "slips": slips,
    }


def _choice(rules: Rules, choice: int | tuple[int, ...]) -> str:
    return count_name(rules, choice) if isinstance(choice, int) else " + ".join(map(str, choice))


def _size(amount: Fraction) -> str:
    """To two places, or as many as it takes for a tiny amount not to read as nothing."""
    places = 2
    while amount and not round(amount, places):
        places += 1
    return number(abs(amount), places)


def _signed(amount: Fraction) -> str:
    return ("−" if amount < 0 else "+") + _size(amount)
