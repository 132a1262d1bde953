"""The coach: every option ranked, and one plain sentence on why the best is best."""

from fractions import Fraction
from typing import Literal, NamedTuple

from ..game.dice import outcomes
from ..game.rules import Move
from ..game.turn import Turn
from ..game.words import dice_name
from ..text import listed
from .solver import solve
from .strategy import in_play

Choice = Move | int


class Option(NamedTuple):
    """A move or a number of dice. `best` marks the first option and any level with it."""

    choice: Choice
    mean: float
    shut_chance: float
    best: bool


class Advice(NamedTuple):
    """The options, best first, and the reason for the first."""

    options: tuple[Option, ...]
    why: str


class _Prospect(NamedTuple):
    choice: Choice
    mean: Fraction
    shut_chance: Fraction


def advise(turn: Turn, goal: Literal["score", "shut"] = "score") -> Advice:
    """Rank the moves if a roll waits, or else the numbers of dice.

    An option's mean penalty and chance to shut describe the same play: take that option, then
    play perfectly for `goal`. So the figure for the other goal may be short of its own best.
    """
    best = solve(in_play(turn).rules, goal)
    costs = best._move_costs(turn).items() if turn.faces else best._dice_costs(turn).items()
    read = best._exact.read
    ranked = [_Prospect(choice, read(cost, "score"), read(cost, "shut")) for choice, cost in costs]
    values = [prospect.mean if goal == "score" else prospect.shut_chance for prospect in ranked]
    options = tuple(
        Option(choice, float(mean), float(shut_chance), value == values[0])
        for (choice, mean, shut_chance), value in zip(ranked, values, strict=True)
    )
    return Advice(options, _why(turn, goal, ranked))


def _why(turn: Turn, goal: str, ranked: list[_Prospect]) -> str:
    first = ranked[0]
    doing = _doing(first.choice)
    if isinstance(first.choice, tuple) and turn.shut(*first.choice).shut_the_box:
        return f"{doing.capitalize()} shuts the box!"
    if len(ranked) == 1:
        return f"{doing.capitalize()} is the only choice that the rules give you here."
    second = ranked[1]
    other = _doing(second.choice)
    if first[1:] == second[1:]:
        return f"{doing.capitalize()} is just as good as {other}, so pick either."

    opening = f"{doing.capitalize()} is best"
    if goal == "shut" and first.shut_chance != second.shut_chance:
        gain = _better_chance(first, second)
    elif first.mean == second.mean:
        return f"{opening}: {other} scores the same on average, but shuts the box less often."
    elif goal == "shut":
        level = "shuts the box just as often" if first.shut_chance else "cannot shut the box either"
        return f"{opening} for a low penalty, and {other} {level}."
    else:
        gain = _lower_mean(first, second)

    # Staying in the game is the reason that a child can check, where it points the same way.
    safe, other_safe = _safe_rolls(turn, first.choice), _safe_rolls(turn, second.choice)
    if safe[0] * other_safe[1] > other_safe[0] * safe[1]:
        return (
            f"{opening}: {safe[0]} of the {safe[1]} rolls will let you move next "
            f"({other_safe[0]} of {other_safe[1]} after {other}), and {gain}."
        )
    return f"{opening}: compared with {other}, {gain}."


def _doing(choice: Choice) -> str:
    if isinstance(choice, int):
        return f"rolling {dice_name(choice)}"
    return f"shutting {listed(choice)}"


def _lower_mean(first: _Prospect, second: _Prospect) -> str:
    saving = float(second.mean - first.mean)
    amount = f"about {saving:,.1f}" if saving >= 0.1 else "a little"
    return f"your penalty ends up {amount} lower on average"


def _better_chance(first: _Prospect, second: _Prospect) -> str:
    if not second.shut_chance:
        return "you can still shut the box"
    for games in (100, 1000):
        ours, theirs = round(first.shut_chance * games), round(second.shut_chance * games)
        if ours > theirs > 0:
            return f"you will shut the box about {ours} times in {games:,} instead of {theirs}"
    return "you will shut the box more often"


def _safe_rolls(turn: Turn, choice: Choice) -> tuple[int, int]:
    """How many of the next rolls allow a move, and out of how many, with the safest dice."""
    open = turn.open if isinstance(choice, int) else turn.shut(*choice).open
    counts = [
        (sum(bool(turn.rules.legal_moves(open, faces)) for faces in outcomes(dice)), 6**dice)
        for dice in ((choice,) if isinstance(choice, int) else turn.rules.dice_choices(open))
    ]
    return max(counts, key=lambda count: Fraction(*count))
