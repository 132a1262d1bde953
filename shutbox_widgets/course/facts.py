"""Fills in a script's {{ figures }} by asking the library, so that no number is typed by hand."""

import ast
import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from simpleeval import EvalWithCompoundTypes

from .. import text
from ..analysis import counting
from ..game.rules import Move, Rules
from ..text import listed
from .questions import Real

Open = Iterable[int] | None

FIGURE = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_BUILT_IN = (abs, len, max, min, range, round, sum)


class Facts:
    """What a script may ask about one rule set. Each public method is a word of its language."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def pairs(self, *totals: int, dice: int = 2) -> int:
        """How many ordered rolls give one of these totals."""
        return int(self.chance(*totals, dice=dice) * 6**dice)

    def chance(self, *totals: int, dice: int = 2) -> Fraction:
        """The chance of rolling one of these totals."""
        return counting.chance_of(totals, dice)

    def ways(self, total: int, open: Open = None) -> list[Move]:
        """The sets of tiles that make this total, fewest tiles first."""
        return list(counting.ways_to_shut(total, self.rules, open))

    def totals(self, open: Open, dice: int = 2) -> list[int]:
        """The totals that allow a move."""
        return sorted({sum(faces) for faces in counting.surviving_rolls(self.rules, open, dice)})

    def survive(self, open: Open, dice: int = 2) -> Fraction:
        """The chance that the next roll allows a move."""
        return counting.survival_chance(self.rules, open, dice)

    def at_least(self, hits: int, trials: int, chance: Fraction) -> Fraction:
        """The chance of `hits` or more in `trials` tries."""
        return counting.chance_of_at_least(hits, trials, chance)

    def usual(self, trials: int, chance: Fraction) -> str:
        """'12 to 28': the counts that at least 95 samples in 100 fall within."""
        return "{} to {}".format(*counting.ordinary_range(trials, float(chance)))

    def tallest(self, total: int, rolls: int) -> float:
        """The chance that `total` comes up more often than any other in so many rolls."""
        from .tallest_bar import chance_of_tallest

        return chance_of_tallest(total, rolls)

    def mean(self, open: Open = None) -> Real:
        """The mean penalty under play for the lowest mean."""
        return self._best("score", open)

    def shut(self, open: Open = None) -> Real:
        """The chance to shut the box under play for that."""
        return self._best("shut", open)

    def played(self, strategy: str, open: Open = None) -> Any:
        """The exact odds of a strategy, named as in `strategies`: "highest_first"."""
        from ..analysis import strategies
        from ..analysis.evaluation import evaluate

        if strategy not in strategies.__all__:
            raise ValueError(f"There is no strategy called {strategy!r}.")
        return evaluate(self.rules, getattr(strategies, strategy), open=open)

    def beats(self, first: str, second: str) -> float:
        """The chance that `first` has the lower penalty when each plays one turn."""
        ours, theirs = (self.played(each).distribution.items() for each in (first, second))
        return float(sum(p * q for low, p in ours for high, q in theirs if low < high))

    def _best(self, goal: Any, open: Open) -> Real:
        from ..analysis.solver import solve

        best = solve(self.rules, goal)
        return best.value() if open is None else best.exact(open)


def decimal(value: Real, places: int = 2) -> str:
    """'4.11'."""
    return text.decimal(value, places)


def percent(chance: Real, places: int = 0) -> str:
    """'17%', but '0.47%' for what would round to nothing."""
    return text.percent(chance, places)


def over(chance: Fraction, bottom: int = 36) -> str:
    """The fraction left uncancelled: '6/36'."""
    if (top := Fraction(chance) * bottom).denominator != 1:
        raise ValueError(f"{chance} cannot be written over {bottom}.")
    return f"{top}/{bottom}"


def sure(*claims: object) -> str:
    """Nothing, if every claim holds. It keeps words such as "twice as likely" honest."""
    if not all(claims):
        raise ValueError("This claim is no longer true.")
    return ""


def either(items: Iterable[object]) -> str:
    """'1 + 4 or 2 + 3'."""
    return " or ".join(map(written, items))


def drawn(moves: Iterable[Move]) -> str:
    """Each move as a picture of its tiles."""
    return " ".join(f"[tiles {written(move)}]" for move in moves)


def written(value: object) -> str:
    """A figure as it appears: a tuple is a sum of tiles, and a list or set is joined by 'and'."""
    if isinstance(value, tuple):
        return " + ".join(map(written, value))
    if isinstance(value, list | set):
        return listed(map(written, sorted(value) if isinstance(value, set) else value))
    if isinstance(value, Mapping):
        return ", ".join(f"{key} = {written(each)}" for key, each in value.items())
    return text.decimal(Fraction(f"{value:.7f}"), 7) if isinstance(value, float) else str(value)


def value_of(expression: str, rules: Rules) -> object:
    """An author's expression, which may use arithmetic and the words above but no imports."""
    facts = Facts(rules)
    words = {name: getattr(facts, name) for name in vars(Facts) if not name.startswith("_")}
    helpers = (Rules, decimal, drawn, either, over, percent, sure)
    words |= {helper.__name__: helper for helper in (*helpers, *_BUILT_IN)}
    reader = EvalWithCompoundTypes(functions=words, names={"rules": rules})
    reader.operators = {**reader.operators, ast.Div: _divide}
    return reader.eval(" ".join(expression.split()))


def _divide(top: Real, bottom: Real) -> Real:
    return Fraction(top) / bottom if isinstance(top, int) else top / bottom
