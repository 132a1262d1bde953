"""Works out a script's {{ figures }}, with arithmetic and the facts but no imports."""

import ast
import time
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from simpleeval import EvalWithCompoundTypes, FunctionNotDefined, NameNotDefined

from ...arguments import suggestion
from ...game.rules import Rules
from ...text import tr
from ..questions.kinds import Real
from . import facts

_MOST_COUNTED = 100_000
_MOST_BITS = 100_000
_MOST_SECONDS = 20
# The largest whole number that each of these may be given.
_LIMITS = {"at_least": 5000, "usual": 10_000, "decimal": 10**30, "percent": 100, "round": 10**30}
_MOST_PLACES = 100


def value_of(expression: str, rules: Rules) -> object:
    """What an author's expression comes to, or a `ValueError` that says why not."""
    reader = _Reader(rules)
    try:
        return reader.eval(" ".join(expression.split()))
    except FunctionNotDefined as error:
        name = vars(error)["func_name"]
    except NameNotDefined as error:
        name = error.name
    problem = tr("There is nothing called {name}.", name=repr(name))
    raise ValueError(problem + suggestion(name, reader.functions))


class _Reader(EvalWithCompoundTypes):  # type: ignore[misc]
    """Refuses at once what would take minutes, since a class may be waiting for it."""

    def __init__(self, rules: Rules) -> None:
        bound = facts.Facts()
        bound.rules = rules
        words = {name: getattr(bound, name) for name in vars(facts.Facts) if name[0] != "_"}
        words |= {name: getattr(facts, name) for name in facts.WORDS}
        words |= {each.__name__: each for each in (Rules, abs, len, max, min, round, sum)}
        words |= {name: _limited(words[name], most) for name, most in _LIMITS.items()}
        super().__init__(functions={**words, "range": self._range}, names={"rules": rules})
        self.operators: Any = {**self.operators, ast.Div: _divide, ast.Pow: _power}
        self._counted, self._deadline = 0, time.process_time() + _MOST_SECONDS

    def _range(self, *limits: int) -> range:
        numbers = range(*limits)
        self._counted += len(numbers[: _MOST_COUNTED + 1])
        _refuse_if(self._counted > _MOST_COUNTED)
        return numbers

    def _eval(self, node: ast.AST) -> object:
        _refuse_if(time.process_time() > self._deadline)
        return super()._eval(node)


def _refuse_if(too_much: bool) -> None:
    if too_much:
        raise ValueError(tr("This figure would take too long to work out."))


def _limited(function: Callable[..., object], most: int) -> Callable[..., object]:
    def call(*arguments: object, **named: object) -> object:
        first, *rest = [*arguments, *named.values()] or [0]
        later = most if function in (facts.at_least, facts.usual) else _MOST_PLACES
        _refuse_if(isinstance(first, int) and abs(first) > most)
        _refuse_if(any(isinstance(each, int) and abs(each) > later for each in rest))
        return function(*arguments, **named)

    return call


def _divide(top: Real, bottom: Real) -> Real:
    return Fraction(top) / bottom if isinstance(top, int) else top / bottom


def _power(base: Real, exponent: Real) -> object:
    bits = 1 if isinstance(base, float) else (base.numerator * base.denominator).bit_length()
    _refuse_if(bits * abs(float(exponent)) > _MOST_BITS)
    return base**exponent
