"""The activities of a presentation, each made once, and its one grid of paper tallies."""

from collections.abc import Callable
from typing import Any, Protocol

from ...course.lessons.outline import Outline, Part
from ...ui.hosting import Stack
from ...ui.records.names import named


class Shown(Protocol):
    """An activity that has been made."""

    _held: tuple[object, ...]

    def _give_answers(self, is_done: Callable[[str], bool]) -> None: ...


class _Tallies(Stack):
    _css_class = "sb-activity"

    def _give_answers(self, is_done: Callable[[str], bool]) -> None:
        """Its theory is the teacher's to show."""


class Activities:
    """`make` makes one, with a prefix for its records. `hold` puts them all on the page.

    Each fresh start is a new `run`, whose activities have records of their own.
    """

    def __init__(
        self, outline: Outline, make: Callable[[Part, str], Shown], hold: Callable[..., None]
    ) -> None:
        self._outline, self._make, self._hold = outline, make, hold
        self._made: dict[Part | None, Shown] = {}
        self.run = 0
        self.has_lab = any("RollingLab" in cell.text for cell in outline.cells)

    def begin(self, run: int) -> None:
        if run != self.run:
            self.run, self._made = run, {}
            self._hold()

    def place_of(self, part: Part | None) -> int:
        """Where an activity, or for None the tallies, is on the page: from 1, or 0 if unmade."""
        return list(self._made).index(part) + 1 if part in self._made else 0

    def open(self, part: Part) -> Shown:
        if part not in self._made:
            self._add(part, self._make(part, f"run-{self.run}/"))
        return self._made[part]

    def give_answers(self, is_done: Callable[[str], bool]) -> None:
        for activity in self._made.values():
            activity._give_answers(is_done)

    def open_tallies(self, step: int, hosted: Callable[[Any], Any]) -> None:
        """Have the grid count the dice of the lab that is nearest to `step`."""
        from ..rolling_lab.rolling_lab import RollingLab

        if None not in self._made:
            with named(f"run-{self.run}"):
                lab = hosted(RollingLab)(show=["real", "theory"], theory=False, paper=True)
            tallies = hosted(_Tallies)()
            tallies._hold(lab)
            self._add(None, tallies)
        parts = self._outline.of_kind("activity")
        parts.sort(key=lambda part: abs(self._outline.step_of(part) - step))
        shown = (widget for part in parts for widget in self.open(part)._held)
        nearest = next((it for it in shown if isinstance(it, RollingLab)), None)
        grid: Any = self._made[None]._held[0]
        if nearest:
            grid._setup = nearest._setup
            grid._first = grid._experiment()

    def _add(self, part: Part | None, activity: Shown) -> None:
        self._made[part] = activity
        self._hold(*self._made.values())
