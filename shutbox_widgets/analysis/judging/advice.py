"""The coach: every option ranked, and one plain sentence on why the best is best."""

from fractions import Fraction
from typing import Literal, NamedTuple

from ...arguments import one_of
from ...game.rules import Move
from ...game.turn import Turn
from ...game.words import dice_count
from ...text import listed, number, percent, tr
from ..solving.solver import solve
from ..solving.strategy import in_play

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

    An option's mean penalty and chance to shut describe the same play: take that option, then play
    perfectly for `goal`. So the figure for the other goal may be short of its own best.

    >>> [option.choice for option in sb.advise(sb.Turn(open={1, 4, 5}).roll(2, 3)).options]
    [(5,), (1, 4)]
    """
    best = solve(in_play(turn).rules, one_of("goal", goal, ("score", "shut")))
    costs = best._move_costs(turn).items() if turn.faces else best._dice_costs(turn).items()
    read = best._costs.read
    ranked = [_Prospect(choice, read(cost, "score"), read(cost, "shut")) for choice, cost in costs]
    values = [prospect.mean if goal == "score" else prospect.shut_chance for prospect in ranked]
    options = tuple(
        Option(choice, float(mean), float(shut_chance), value == values[0])
        for (choice, mean, shut_chance), value in zip(ranked, values, strict=True)
    )
    return Advice(options, _why(turn, goal, ranked))


def _why(turn: Turn, goal: str, ranked: list[_Prospect]) -> str:
    first = ranked[0]
    slots = {"doing": _doing(first.choice)}
    if isinstance(first.choice, tuple) and turn.shut(*first.choice).shut_the_box:
        return tr("{doing} shuts the box!", **slots)
    if len(ranked) == 1:
        return tr("{doing} is the only choice that the rules give you here.", **slots)
    second = ranked[1]
    slots["other"] = _other(second.choice)
    if first[1:] == second[1:]:
        return tr("{doing} is just as good as {other}, so pick either.", **slots)

    if goal == "shut" and first.shut_chance != second.shut_chance:
        slots["gain"] = _better_chance(first, second)
    elif first.mean == second.mean:
        return tr(
            "{doing} is best: {other} scores the same on average, but shuts the box less often.",
            **slots,
        )
    elif goal == "shut" and first.shut_chance:
        return tr(
            "{doing} is best for a low penalty, and {other} shuts the box just as often.", **slots
        )
    elif goal == "shut":
        return tr(
            "{doing} is best for a low penalty, and {other} cannot shut the box either.", **slots
        )
    else:
        slots["gain"] = _lower_mean(first, second)
    return _safer(turn, first.choice, second.choice, slots) or tr(
        "{doing} is best: compared with {other}, {gain}.", **slots
    )


def _safer(turn: Turn, first: Choice, second: Choice, slots: dict[str, str]) -> str:
    """Staying in the game is the reason that a child can check, where it points the same way."""
    safe, rolls = _safe_throws(turn, first)
    other_safe, other_rolls = _safe_throws(turn, second)
    if safe * other_rolls <= other_safe * rolls:
        return ""
    if any(max(die.weights) > 1 for die in turn.rules.dice):  # Such rolls cannot be counted.
        return tr(
            "{doing} is best: the chance that you can move next is {chance} "
            "({other_chance} after {other}), and {gain}.",
            chance=percent(Fraction(safe, rolls)),
            other_chance=percent(Fraction(other_safe, other_rolls)),
            **slots,
        )
    return tr(
        "{doing} is best: {safe} of the {rolls} rolls will let you move next "
        "({other_safe} of {other_rolls} after {other}), and {gain}.",
        safe=number(safe),
        rolls=number(rolls),
        other_safe=number(other_safe),
        other_rolls=number(other_rolls),
        **slots,
    )


def _doing(choice: Choice) -> str:
    """A choice at the start of a sentence."""
    if isinstance(choice, int):
        return tr("Rolling {dice}", dice=dice_count(choice))
    return tr("Shutting {tiles}", tiles=listed(choice))


def _other(choice: Choice) -> str:
    """A choice inside a sentence."""
    if isinstance(choice, int):
        return tr("rolling {dice}", dice=dice_count(choice))
    return tr("shutting {tiles}", tiles=listed(choice))


def _lower_mean(first: _Prospect, second: _Prospect) -> str:
    saving = second.mean - first.mean
    if saving * 10 < 1:
        return tr("your penalty ends up a little lower on average")
    return tr("your penalty ends up about {saving} lower on average", saving=number(saving, 1))


def _better_chance(first: _Prospect, second: _Prospect) -> str:
    if not second.shut_chance:
        return tr("you can still shut the box")
    for games in (100, 1000):
        ours, theirs = round(first.shut_chance * games), round(second.shut_chance * games)
        if ours > theirs > 0:
            return tr(
                "you will shut the box about {ours} times in {games} instead of {theirs}",
                ours=number(ours),
                games=number(games),
                theirs=number(theirs),
            )
    return tr("you will shut the box more often")


def _safe_throws(turn: Turn, choice: Choice) -> tuple[int, int]:
    """How many of the next throws allow a move, and out of how many, with the safest dice."""
    rules = turn.rules
    open = turn.open if isinstance(choice, int) else turn.shut(*choice).open
    counts = []
    for dice in (choice,) if isinstance(choice, int) else rules.dice_choices(open):
        offers = rules._offers(dice)
        safe = (ways for offer, ways in offers.items() if rules._legal(open, rules._moves(offer)))
        counts.append((sum(safe), sum(offers.values())))
    return max(counts, key=lambda count: Fraction(*count))
