"""The coach's two panels: every option ranked, and a finished turn split into luck and skill."""

from fractions import Fraction
from typing import TYPE_CHECKING

from ...formats.records import Json
from ...game.turn import Turn
from ...game.words import dice_name
from ...text import listed
from ...ui.play_area.adviser import Goal, PerfectPlay

if TYPE_CHECKING:
    from ...analysis.review import ReviewedStep


def ranking_view(turn: Turn, goal: Goal) -> Json:
    """Every move, or number of dice, best first."""
    from ...analysis.advice import advise

    advice = advise(turn, goal)
    return {
        "why": advice.why,
        "columns": ["Choice", "Mean penalty", "Chance to shut"],
        "rows": [
            {
                "choice": _choice(option.choice),
                "badge": "best" if option.best else "",
                "figures": [f"{option.mean:,.2f}", f"{option.shut_chance:.2%}"],
            }
            for option in advice.options
        ],
        "note": f"If you play on {PerfectPlay(goal).aim}. {turn.rules.label}.",
    }


def review_view(turn: Turn) -> Json:
    """The penalty as expected + luck + mistakes, roll by roll."""
    from ...analysis.review import review

    report = review(turn)
    # Luck takes up the rounding, so that the figures on show add up as the exact ones do.
    expected, mistakes = round(report.expected, 2), round(report.mistakes, 2)
    luck = turn.penalty - expected - mistakes
    parts = [
        ("Expected", _decimal(expected), "perfect play, on average"),
        ("Luck", _signed(luck), "the dice saved you this" if luck < 0 else "the dice added this"),
        ("Mistakes", _signed(mistakes), "your choices added this" if report.mistakes else "none!"),
        ("Penalty", f"= {turn.penalty:,}", "your result"),
    ]
    return {
        "title": "Luck or skill?",
        "parts": [{"label": label, "value": value, "note": note} for label, value, note in parts],
        "steps": [_step_view(index, step) for index, step in enumerate(report.steps)],
        "note": f"Measured against perfect play for the lowest mean penalty. {turn.rules.label}.",
    }


def _step_view(index: int, step: "ReviewedStep") -> Json:
    slips = []
    if step.dice_cost:
        better = f"{dice_name(step.best_dice).capitalize()} would have been better"
        slips.append((better, step.dice_cost, "Choose the dice again", True))
    if step.move_cost:
        better = f"Shutting {listed(step.best_move or ())} was better"
        slips.append((better, step.move_cost, "Try that move again", False))
    kind = "Good luck" if step.luck < 0 else "Bad luck" if step.luck else "Even luck"
    did = f"shut {listed(step.move)}" if step.move else "no move"
    return {
        "faces": step.faces,
        "text": f"Rolled {sum(step.faces)}: {did}",
        "luck": f"{kind} {_signed(step.luck)}",
        "lucky": step.luck < 0,
        "slips": [
            {
                "text": f"{text}. This cost {_signed(cost).lstrip('+')}.",
                "retry": retry,
                "step": index,
                "reroll": reroll,
            }
            for text, cost, retry, reroll in slips
        ],
    }


def _choice(choice: int | tuple[int, ...]) -> str:
    if isinstance(choice, int):
        return dice_name(choice).capitalize()
    return " + ".join(map(str, choice))


def _decimal(number: Fraction) -> str:
    # Through integers, since pub-digit scores outgrow a float.
    units, hundredths = divmod(round(abs(number) * 100), 100)
    return f"{units:,}.{hundredths:02}"


def _signed(number: Fraction) -> str:
    if number and not round(number, 2):
        return f"{float(number):+.1g}".replace("-", "−")
    return f"{'−' if number < 0 else '+'}{_decimal(number)}"
