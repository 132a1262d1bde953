"""Long work: which rule sets need it, and how to do it a slice at a time. No numpy here.

*Work* is a generator that yields the fraction done and returns its result. Whoever drives it can
show progress, do other things between slices, or stop by dropping it.
"""

from collections.abc import Callable, Generator
from functools import lru_cache, wraps
from time import monotonic
from typing import Any, Concatenate, ParamSpec, TypeVar

from ...game.rules import Rules
from .progress_bar import ProgressBar

_Result = TypeVar("_Result")
_Rest = ParamSpec("_Rest")
Work = Generator[float, None, _Result]

_SLICE_SECONDS = 0.04
_QUICK_EFFORT = 2**23
_LARGE_BOX = 15
# The two-player solvers go through every position hundreds of times.
_MOST_FOR_ONE_PASS = 2**22
_MOST_FOR_ALL_PASSES = 2**31


def is_quick(rules: Rules) -> bool:
    """Whether hints and odds take well under a second."""
    return rules._effort() <= _QUICK_EFFORT


def fits_two_players(rules: Rules, *, to_beat: bool = True) -> bool:
    """Whether the two-player solvers take these rules. Only a round has scores `to_beat`."""
    movable = rules._movable(whatever_one_die=True)
    one_pass = rules._choices() << len(movable)
    scores = 1 << len(movable) if rules.scoring == "digits" else rules.penalty(movable)
    return one_pass <= _MOST_FOR_ONE_PASS and one_pass * scores * to_beat <= _MOST_FOR_ALL_PASSES


def part(work: Work[_Result], start: float, end: float) -> Work[_Result]:
    """`work` as the stretch of a larger job from fraction `start` to `end`."""
    while True:
        try:
            yield start + (end - start) * next(work)
        except StopIteration as finished:
            result: _Result = finished.value
            return result


def paced(work: Work[_Result]) -> Work[_Result]:
    """`work` in slices of about 50 ms, however small its own steps are."""
    while True:
        due = monotonic() + _SLICE_SECONDS
        try:
            done = next(work)
            while monotonic() < due:
                done = next(work)
        except StopIteration as finished:
            result: _Result = finished.value
            return result
        yield done


def finish(work: Work[_Result], rules: Rules) -> _Result:
    """Do all of `work` on these rules, with a progress bar if they make it long."""
    bar = ProgressBar()
    while True:
        try:
            done = next(work)
        except StopIteration as finished:
            bar.show(1)
            result: _Result = finished.value
            return result
        if bar.due and not is_quick(rules):
            bar.show(min(done, 0.99))


def recent(
    make: Callable[Concatenate[Rules, _Rest], _Result],
) -> Callable[Concatenate[Rules, _Rest], _Result]:
    """Keep the last eight results for small boxes, but only two for large, which fill memory."""
    small, large = lru_cache(maxsize=8)(make), lru_cache(maxsize=2)(make)

    @wraps(make)
    def cached(rules: Rules, /, *rest: Any, **named: Any) -> _Result:
        return (large if len(rules.tiles) >= _LARGE_BOX else small)(rules, *rest, **named)

    def cache_clear() -> None:
        small.cache_clear()
        large.cache_clear()

    vars(cached).update(cache_clear=cache_clear)
    return cached


def remembered(
    working: Callable[Concatenate[Rules, _Rest], Work[_Result]],
) -> Callable[Concatenate[Rules, _Rest], Work[_Result]]:
    """`recent` for work: once it has been finished, it is over at the first step."""
    results_of: Any = recent(lambda *_: [])

    @wraps(working)
    def cached(rules: Rules, /, *rest: Any, **named: Any) -> Work[_Result]:
        results: list[_Result] = results_of(rules, *rest, *named.items())
        if not results:
            results.append((yield from working(rules, *rest, **named)))
        return results[0]

    vars(cached).update(cache_clear=results_of.cache_clear)
    return cached
