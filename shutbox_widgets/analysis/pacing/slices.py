"""Long work, done a slice at a time. No numpy here.

*Work* is a generator that yields the fraction done and returns its result. Whoever drives it can
show progress, do other things between slices, or stop by dropping it.
"""

from collections.abc import Generator
from time import monotonic
from typing import TypeVar

from ...game.rules import Rules
from .limits import is_quick
from .progress_bar import ProgressBar

_Result = TypeVar("_Result")
Work = Generator[float, None, _Result]

_SLICE_SECONDS = 0.04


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
