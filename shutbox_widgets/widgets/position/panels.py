"""The position explorer's panels that weigh up dice, moves and endings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypedDict

from ...analysis.counting import survival_chance
from ...figures import plain
from ...figures.parts import mean_text, rounded
from ...figures.view import ChartView
from ...game.dice import Faces, throws
from ...game.roll_wording import name_results
from ...game.turn import Turn
from ...game.words import dice_count
from ...text import listed, marked, number, percent, tr
from ...ui.explorer.chances import simple_fraction
from ...ui.explorer.parts import dice_views
from ...ui.look.die import DieView
from ...ui.play_area.adviser import GOAL_NAMES, Goal
from ...ui.play_area.views import count_name
from .prospects import value_after

if TYPE_CHECKING:
    from ...analysis.solving.evaluation import Odds

_MEASURES: dict[Goal, str] = {"score": marked("Mean penalty"), "shut": marked("Chance to shut")}
_PLAYING: dict[Goal, str] = {
    "score": marked("Playing for the lowest mean penalty:"),
    "shut": marked("Playing for the best chance to shut the box:"),
}
_THEN: dict[Goal, str] = {
    "score": marked("Roll {dice}, then play for the lowest mean penalty"),
    "shut": marked("Roll {dice}, then play to shut the box"),
}
_MOST_MOVES = 30


class Worth(TypedDict):
    label: str
    text: str
    exact: str
    best: str


class DiceCard(TypedDict):
    count: int
    dice: list[DieView]
    title: str
    pressed: bool
    enabled: bool
    note: str
    figures: list[Worth]


class MoveCard(TypedDict):
    tiles: Sequence[int]
    label: str
    figures: list[Worth]


class MovesView(TypedDict):
    faces: Sequence[int]
    dice: list[DieView]
    title: str
    note: str
    moves: list[MoveCard]
    cut: str


class EndingView(TypedDict):
    note: str
    figures: list[Worth]
    chart: ChartView


def dice_cards(
    position: Turn, rolling: int, odds: Mapping[tuple[Goal, int], "Odds[Any]"], answers: bool
) -> list[DiceCard]:
    """One die against all of them. `odds` has each goal and number of dice that is known."""
    rules, allowed = position.rules, position.dice_choices
    values = {
        goal: {
            n: odds[goal, n].mean if goal == "score" else odds[goal, n].shut_chance for n in allowed
        }
        for goal in GOAL_NAMES
        if answers and len(allowed) > 1
    }

    def card(count: int) -> DiceCard:
        dice = rules.dice_for(count)
        alive, every = survival_chance(rules, position.open, count), throws(dice)
        note = tr(
            "{alive}/{all} rolls allow a move", alive=number(alive * every), all=number(every)
        )
        return {
            "count": count,
            "dice": dice_views(dice, [die.faces[len(die.faces) * 2 // 3] for die in dice]),
            "title": count_name(rules, count),
            "pressed": count == rolling,
            "enabled": count in allowed,
            "note": note * answers if count in allowed else tr("The rules do not allow it here"),
            "figures": [
                _worth(goal, value[count], value.values()) for goal, value in values.items()
            ],
        }

    return list(map(card, sorted({1, len(rules.dice)})))


def moves_view(position: Turn, faces: Faces, first: Goal, answers: bool) -> MovesView:
    """Each legal move under both goals, starting with the best for the goal `first`."""
    rules, rolled = position.rules, position.roll(*faces)
    moves = list(rolled.legal_moves)
    values = {
        goal: {m: value_after(rolled, m, goal) for m in moves} for goal in GOAL_NAMES if answers
    }
    if answers:
        moves.sort(key=values[first].__getitem__, reverse=first == "shut")
    if rolled.free_roll:
        note = tr("No move, but the dice match, so you roll again.")
    elif not moves:
        note = tr(
            "{why} The penalty is {penalty}.", why=rolled.why_over, penalty=number(rolled.penalty)
        )
    elif answers:
        note = tr(
            "Tap a move to step down the tree. Each figure assumes perfect play for its goal."
        )
    else:
        note = tr("Tap a move to step down the tree.")
    cut = tr(
        "These are the first {shown} of {all} moves.", shown=_MOST_MOVES, all=number(len(moves))
    )
    return {
        "faces": faces,
        "dice": dice_views(rules.dice_for(len(faces)), faces),
        "title": tr("If you roll {roll}", roll=name_results(rules, faces)),
        "note": note,
        "moves": [
            {
                "tiles": move,
                "label": tr("Shut {tiles}", tiles=listed(move)),
                "figures": [
                    _worth(goal, each[move], each.values()) for goal, each in values.items()
                ],
            }
            for move in moves[:_MOST_MOVES]
        ],
        "cut": cut if len(moves) > _MOST_MOVES else "",
    }


def ending_view(position: Turn, rolling: int, goal: Goal, odds: "Odds[Any]") -> EndingView:
    """How the turn ends after rolling so many dice and then playing perfectly."""
    odds = replace(odds, name=tr(_THEN[goal], dice=dice_count(rolling)))
    return {
        "note": tr(_PLAYING[goal]),
        "figures": [_worth("score", odds.mean), _worth("shut", odds.shut_chance)],
        "chart": plain.chart_view(plain.penalty_distribution(odds, position.open)),
    }


def _worth(goal: Goal, value: Fraction | float, rivals: Iterable[Fraction | float] = ()) -> Worth:
    """`value` is marked if it is the best for the goal, and some rival is worse."""
    if not isinstance(value, Fraction):
        value, *rivals = rounded([value, *rivals])
    values = set(rivals)
    best = len(values) > 1 and value == (min(values) if goal == "score" else max(values))
    return {
        "label": tr(_MEASURES[goal]),
        "text": mean_text(value) if goal == "score" else percent(value),
        "exact": simple_fraction(value) if isinstance(value, Fraction) else "",
        "best": tr("best") if best else "",
    }
