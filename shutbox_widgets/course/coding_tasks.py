"""Marks the tasks of the coding notebook, and recognises their usual slips."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from ..analysis import strategies
from ..analysis.solving.evaluation import evaluate
from ..analysis.solving.solver import solve
from ..analysis.solving.strategy import StrategyError
from ..arguments import one_of, shown
from ..chance.significance import binomial_test, chi_squared_test
from ..game.rules import Rules
from ..text import number, tr

_RULES = Rules(one_die="never")


class _Case(NamedTuple):
    arguments: tuple[object, ...]
    right: object
    slips: list[tuple[object, str]]


def check_task(function: Callable[..., object]) -> None:
    """Try a pupil's `function`, which is known by its name, and print how it did.

    >>> def my_strategy(turn):
    ...     return turn.legal_moves[0]
    >>> sb.check_task(my_strategy)  # doctest: +ELLIPSIS
    ✓ ...
    """
    name = one_of("function", getattr(function, "__name__", function), (*_TASKS, "my_strategy"))
    print(_played(function) if name == "my_strategy" else _marked(function, list(_TASKS[name]())))


def _marked(function: Callable[..., object], cases: list[_Case]) -> str:
    for arguments, right, slips in cases:
        call = f"{function.__name__}({', '.join(map(repr, arguments))})"
        try:
            got = function(*arguments)
        except Exception as error:
            return tr("✗ {call} stopped with {error}.", call=call, error=repr(error))
        if got is None:
            return tr("✗ {call} returns nothing yet. Write your code, with a return.", call=call)
        if not _same(got, right):
            slots = {"call": call, "got": _brief(got), "right": _brief(right)}
            verdict = tr("✗ {call} gave {got}, but should give {right}.", **slots)
            return " ".join([verdict, *[hint for slip, hint in slips if _same(got, slip)][:1]])
    return tr("✓ {name} is right in every case tried.", name=function.__name__)


def _same(got: Any, right: Any) -> bool:
    if isinstance(right, dict):
        keys = {*got, *right} if isinstance(got, dict) else ()
        return bool(keys) and all(_same(got.get(key, 0), right.get(key, 0)) for key in keys)
    try:
        return math.isclose(got, right, rel_tol=1e-6)
    except TypeError:
        return False


def _brief(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {_brief(each)}" for key, each in value.items()) + "}"
    return f"{float(value):.6g}" if isinstance(value, float | Fraction) else shown(value)


def _expected_count() -> Iterator[_Case]:
    for total, rolls in ((7, 180), (2, 180), (11, 50)):
        chance = sum(n for faces, n in _RULES.rolls(2).items() if sum(faces) == total) / 36
        yield _Case(
            (total, rolls),
            rolls * chance,
            [
                (
                    rolls / 11,
                    tr("The totals are not equally likely: count the pairs that make each."),
                ),
                (chance, tr("That is the chance. How many of the rolls should that be?")),
                (int(rolls * chance), tr("An expected count is a mean, so do not round it.")),
                (round(rolls * chance), tr("An expected count is a mean, so do not round it.")),
            ],
        )


def _chi_squared() -> Iterator[_Case]:
    for observed, expected in (([14, 6], [10, 10]), ([3, 18, 9], [5, 15, 10])):
        pairs = list(zip(observed, expected, strict=True))
        right = chi_squared_test(dict(enumerate(observed)), dict(enumerate(expected))).statistic
        yield _Case(
            (observed, expected),
            right,
            [
                (sum((o - e) ** 2 / o for o, e in pairs), tr("Divide by the expected count.")),
                (sum((o - e) ** 2 for o, e in pairs), tr("Divide by the expected count.")),
                (sum((o - e) / e for o, e in pairs), tr("Square each gap, or they will cancel.")),
                (sum(abs(o - e) / e for o, e in pairs), tr("Square each gap, with ** 2.")),
            ],
        )


def _at_least() -> Iterator[_Case]:
    for k, n, p in ((2, 4, 0.25), (3, 12, 0.125), (0, 5, 0.5)):
        each = [p**i * (1 - p) ** (n - i) for i in range(n + 1)]
        chances = [math.comb(n, i) * chance for i, chance in enumerate(each)]
        yield _Case(
            (k, n, p),
            binomial_test(k, n, p, "greater").p_value,
            [
                (chances[k], tr("That is exactly k successes. Add every number from k to n.")),
                (sum(chances[k + 1 :]), tr("At least k includes k itself.")),
                (sum(chances[k:n]), tr("range(k, n) stops before n.")),
                (sum(each[k:]), tr("Successes can come in many orders: multiply by comb(n, i).")),
            ],
        )


def _next_boards() -> Iterator[_Case]:
    for board in map(frozenset, ({3, 4}, {1, 2, 3}, {2, 5, 6, 9})):
        right: defaultdict[frozenset[int], float] = defaultdict(float)
        for faces, ways in _RULES.rolls(2).items():
            if moves := _RULES.legal_moves(board, faces):
                highest = max(sorted(move, reverse=True) for move in moves)
                right[board.difference(highest)] += ways / 36
        yield _Case(
            (board,),
            dict(right),
            [
                (
                    dict.fromkeys(right, 1 / 11),
                    tr("The totals are not equally likely: use chances."),
                ),
                ({board - after: p for after, p in right.items()}, tr("Give the tiles left open.")),
                (
                    right | {board: 1 - sum(right.values())},
                    tr("A roll with no move leads nowhere."),
                ),
            ],
        )


def _shut_chance() -> Iterator[_Case]:
    yield _Case((frozenset(),), 1, [(0, tr("With no tile open, the box is shut already."))])
    for board in map(frozenset, ({7}, {3, 4}, {1, 2, 3, 4, 5, 6})):
        right = evaluate(_RULES, strategies.highest_first, open=board).shut_chance
        at_once = sum(n for faces, n in _RULES.rolls(2).items() if sum(faces) == sum(board)) / 36
        yield _Case((board,), right, [(at_once, tr("The box can take several rolls to shut."))])


def _played(function: Any) -> str:
    try:
        mean = evaluate(_RULES, function).mean
    except StrategyError as error:
        return f"✗ {error}"
    luck, best = evaluate(_RULES, strategies.random).mean, solve(_RULES).value()
    slots = {"mean": number(mean, 2), "luck": number(luck, 2), "best": number(best, 2)}
    if mean < luck:
        verdict = tr(
            "✓ Mean penalty {mean}. Random moves get {luck}, and perfect play {best}.", **slots
        )
    else:
        verdict = tr(
            "✗ Mean penalty {mean}, and random moves get {luck}. Keep small tiles open.", **slots
        )
    return f"{verdict} ({_RULES.label})"


_TASKS = {
    "expected_count": _expected_count,
    "chi_squared": _chi_squared,
    "at_least": _at_least,
    "next_boards": _next_boards,
    "shut_chance": _shut_chance,
}
