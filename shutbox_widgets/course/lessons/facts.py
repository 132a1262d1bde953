"""The figures that lessons quote, asked of the library so that none is taken on trust.

They are written in English, as the lesson is. Its translation then writes them the reader's way.
"""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from ... import text
from ...analysis import counting
from ...analysis.experiment import checked_experiment
from ...arguments import one_of, whole, within
from ...chance.die import Die
from ...game.dice import throws
from ...game.rules import Move, Rules
from ...text import ENGLISH, listed, speaking, tr
from ..questions import kinds as questions
from ..questions.kinds import Real

Open = Iterable[int] | None
Dice = int | Die | Iterable[Die]


class Facts:
    """What a lesson may ask about its rules. `open` is a set of tiles, or else the full box."""

    rules: Rules

    def ways(self, total: int, open: Open = None) -> list[Move]:
        """The sets of `open` tiles that make this `total`, fewest tiles first.

        >>> lesson.ways(5)
        [(5,), (1, 4), (2, 3)]
        """
        return list(counting.ways_to_shut(total, self.rules, open))

    def totals(self, open: Open, dice: int = 2) -> list[int]:
        """The totals of so many `dice` that allow a move with these tiles `open`.

        >>> lesson.totals({3, 4})
        [3, 4, 7]
        """
        tiles, rolls = self.rules.position(open), self.rules.rolls(dice)
        return sorted({sum(faces) for faces in rolls if self.rules.legal_moves(tiles, faces)})

    def survive(self, open: Open, dice: int = 2) -> Fraction:
        """The chance that a roll of so many `dice` allows a move with these tiles `open`.

        >>> lesson.survive({3, 4})
        Fraction(11, 36)
        """
        return counting.survival_chance(self.rules, open, dice)

    def mean(self, open: Open = None) -> Real:
        """The lowest mean penalty that play can reach from the tiles `open`.

        >>> lesson.mean({7})
        Fraction(35, 6)
        """
        return self._best("score", open)

    def shut(self, open: Open = None) -> Real:
        """The best chance to shut the box from the tiles `open`.

        >>> lesson.shut({7})
        Fraction(1, 6)
        """
        return self._best("shut", open)

    def played(self, strategy: str, open: Open = None) -> Any:
        """The exact odds, from the tiles `open`, of the `strategy` with this name.

        >>> lesson.played("highest_first", {7}).exact().mean
        Fraction(35, 6)
        """
        from ...analysis import strategies
        from ...analysis.solving.evaluation import evaluate

        name = one_of("strategy", strategy, tuple(strategies.__all__))
        return evaluate(self.rules, getattr(strategies, name), open=open)

    def beats(self, first: str, second: str) -> float:
        """The chance that the strategy `first` has a lower penalty than `second`, in one turn each.

        >>> round(lesson.beats("random", "perfect_score"), 2)
        0.2
        """
        ours, theirs = (self.played(each).distribution.items() for each in (first, second))
        return float(sum(p * q for low, p in ours for high, q in theirs if low < high))

    def _best(self, goal: Any, open: Open) -> Real:
        from ...analysis.solving.solver import solve

        best = solve(self.rules, goal)
        return best.value() if open is None else best.exact(open)


def chance(*totals: Any, dice: Dice = 2) -> Fraction:
    """The chance of rolling one of these `totals` with `dice`: a number, or any `Die`s.

    >>> sb.facts.chance(10, 11, 12)
    Fraction(1, 6)
    """
    return Fraction(*_ways(totals, dice))


def pairs(*totals: Any, dice: Dice = 2) -> int:
    """How many ordered rolls of the `dice` give one of these `totals`.

    >>> sb.facts.pairs(7)
    6
    """
    return _ways(totals, dice)[0]


def _ways(totals: tuple[Any, ...], dice: Any) -> tuple[int, int]:
    if whole(dice) is not None:
        count = within("dice", dice, range(1, 21))
        if words := [total for total in totals if isinstance(total, str)]:
            problem = tr("Say which dice have the face {word}: dice=spinner.", word=repr(words[0]))
            raise ValueError(problem)
        chances = checked_experiment(count).chances
        return int(sum(chances.get(total, 0) for total in set(totals)) * 6**count), 6**count
    experiment = checked_experiment(dice)
    results = {experiment.checked(tr("A result"), it) if experiment.worded else it for it in totals}
    return sum(experiment.ways.get(it, 0) for it in results), throws(experiment.dice)


def at_least(hits: int, trials: int, chance: Fraction) -> Fraction:
    """The chance of `hits` or more in `trials` tries, each with this `chance`.

    >>> sb.facts.at_least(1, 2, sb.facts.chance(7))
    Fraction(11, 36)
    """
    return counting.chance_of_at_least(hits, trials, chance)


@speaking(ENGLISH)
def usual(trials: int, chance: Fraction) -> str:
    """The hits that at least 95 samples in 100 get, in `trials` tries with this `chance`.

    >>> sb.facts.usual(120, sb.facts.chance(7))
    '12 to 28'
    """
    least, most = counting.ordinary_range(trials, float(chance))
    return tr("{least} to {most}", least=least, most=most)


def tallest(total: int, rolls: int) -> float:
    """The chance that `total` comes up more often than any other in up to 2,000 `rolls`.

    >>> round(sb.facts.tallest(7, 36), 2)
    0.3
    """
    from .tallest_bar import chance_of_tallest

    return chance_of_tallest(total, rolls)


@speaking(ENGLISH)
def decimal(value: Real, places: int = 2) -> str:
    """A `value` to so many `places`.

    >>> sb.facts.decimal(37 / 9)
    '4.11'
    """
    return text.decimal(value, places)


@speaking(ENGLISH)
def percent(chance: Real, places: int = 0) -> str:
    """A `chance` to so many `places`, or to more if it would round to nothing.

    >>> sb.facts.percent(1 / 6)
    '17%'
    """
    return text.percent(chance, places)


def over(chance: Fraction, bottom: int = 36) -> str:
    """A `chance` as a fraction with this `bottom`, left uncancelled.

    >>> sb.facts.over(sb.facts.chance(7))
    '6/36'
    """
    if (top := Fraction(chance) * bottom).denominator != 1:
        raise ValueError(
            tr("{fraction} cannot be written over {bottom}.", fraction=chance, bottom=bottom)
        )
    return f"{top}/{bottom}"


@speaking(ENGLISH)
def either(items: Iterable[object]) -> str:
    """Several `items` as alternatives.

    >>> sb.facts.either([(1, 4), (2, 3)])
    '1 + 4 or 2 + 3'
    """
    return questions.either(map(worded, items))


def drawn(moves: Iterable[Move]) -> str:
    """Each of the `moves` as a picture of its tiles.

    >>> sb.facts.drawn([(5,), (1, 4)])
    '[tiles 5] [tiles 1 + 4]'
    """
    return " ".join(f"[tiles {worded(move)}]" for move in moves)


@speaking(ENGLISH)
def worded(value: object) -> str:
    """A `value` as it appears: a tuple is a sum of tiles, and a list or set is joined by 'and'.

    >>> sb.facts.worded([(1, 4), (2, 3)])
    '1 + 4 and 2 + 3'
    """
    if isinstance(value, tuple):
        return " + ".join(map(worded, value))
    if isinstance(value, list | set):
        return listed(map(worded, sorted(value) if isinstance(value, set) else value))
    if isinstance(value, Mapping):
        return ", ".join(f"{key} = {worded(each)}" for key, each in value.items())
    return text.decimal(Fraction(f"{value:.7f}"), 7) if isinstance(value, float) else str(value)
