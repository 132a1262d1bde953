"""The rolling lab's dice and rolls, and how they are kept. rolling_lab.py shows them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, get_args

import traitlets

from ...analysis.experiment import Experiment, Result, checked_weights
from ...analysis.simulating.sampling import MOST_ROLLS, Run
from ...arguments import ArgumentError, flag, of_kind, shown, within
from ...chance.die import Die
from ...figures.rolls import checked_share
from ...formats.records import Json
from ...game.dice import Faces
from ...text import number, tr
from ...ui.explorer.dice_explorer import DiceExplorer
from ...ui.records.keeper import Record
from ...ui.traits import Checked
from .mystery import Mystery
from .panels import Source
from .real_rolls import RealRolls
from .screen_rolls import ScreenRolls, Series
from .small_samples import SmallSamples


def _numbers(name: str, values: Any, most: int) -> tuple[int, ...]:
    values = values if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    numbers = tuple(dict.fromkeys(within(name, value, range(1, most + 1)) for value in values))
    if not 1 <= len(numbers) <= 5:
        raise ArgumentError(tr("Give from 1 to 5 numbers, not {value}.", value=shown(numbers)))
    return numbers


def _heavy_last(faces: int) -> tuple[int, ...]:
    return (3,) * (faces - 1) + (9,)


class LabState(DiceExplorer):
    """Every set of dice keeps its own rolls, so that trying others loses nothing."""

    _choices = ("_setup", "weights", "source", "watch", "theory", "paper")
    _choices_last = "page"

    source = Checked[Source].one_of(
        "fair", get_args(Source), 'The dice on view: "fair", "biased", "mystery" or "real".'
    )
    weights = Checked[tuple[float, ...]](
        _heavy_last(6),
        lambda self, weights: checked_weights(weights, len(self._die().faces)),
        help="A relative weight for each face of the first die, and of any like it.",
    )
    watch = Checked[Any](
        7,
        lambda self, total: self._checked_watch(total),
        help="The result that the running share and samples follow; by default the likeliest.",
    )
    theory = Checked.flag(True, "False hides every theoretical figure.")
    paper = Checked.flag(False, "True takes real rolls as each table's counts, in a grid.")
    steps = Checked[tuple[int, ...]](
        (1,),
        lambda _, steps: _numbers(tr("A step"), steps, 100_000),
        help="The Roll buttons: up to five numbers, each at most 100,000.",
    )
    sample_sizes = Checked[tuple[int, ...]](
        (12,),
        lambda _, n: _numbers(tr("A size"), n, 1200),
        help="The rolls in each small sample, at most 1,200.",
    )
    threshold = Checked(
        0.25,
        lambda _, share: checked_share("threshold", share),
        help="A sample is starred if this share or more is `watch`.",
    )
    counts = traitlets.Instance[dict[Any, int]](
        dict, args=(), read_only=True, help="{total: rolls} on view."
    )
    rolls = traitlets.Int(read_only=True, help="The number of rolls on view.")
    samples_drawn = traitlets.Int(read_only=True, help="The samples of each size on view.")
    revealed = traitlets.Bool(False, read_only=True, help="Whether the mystery is out.")

    def __init__(
        self,
        *,
        dice: int | Die | Iterable[Die] = 2,
        sides: int = 6,
        result: Result = "sum",
        seed: int | str | None = None,
        watch: int | str | None = None,
        theory: bool = True,
        weights: Iterable[float] | None = None,
        mystery: bool = False,
        steps: Iterable[int] = (1, 10, 100, 100_000),
        sample_sizes: Iterable[int] = (12, 120),
        threshold: float = 0.25,
        show: Iterable[str] | None = None,
        key: str | None = None,
        **kwargs: Any,
    ) -> None:
        self._start_with(dice, sides, result)
        self._first, die, mystery = self._experiment(), self._die(), flag("mystery", mystery)
        given = None if weights is None else checked_weights(weights, len(die.faces))
        self._mystery = Mystery(
            None if seed is None else str(seed), die, given if mystery else None
        )
        self._screen = ScreenRolls(self._mystery.generator, self._fresh_id, self._report)
        self._real = RealRolls(
            self._experiment, self._report, self._fresh_id, self._say, self._count
        )
        self.watch = self._first.outcome(self._first.middle()) if watch is None else watch
        self.theory, self.steps, self.show = theory, steps, show
        self.sample_sizes, self.threshold = sample_sizes, threshold
        if mystery:
            self.source = "mystery"
        elif given:
            self.weights, self.source = given, "biased"
        elif "real" in self.show and not {"roll", "samples"} & set(self.show):
            self.source = "real"
        if watch is not None:
            self._unfold("running")
        self._first_source = self.source
        self._count()
        records = [
            Record("shutbox-rolls", 3, "page", self._real.save, self._load_real),
            Record("shutbox-runs", 1, "page", self._save_runs, self._load_runs),
        ]
        super().__init__(key=key, records=records, **kwargs)

    def roll(self, times: int = 1) -> None:
        """Roll the dice on view `times` more."""
        series = self._series()
        times = within("times", times, range(1, MOST_ROLLS + 1))
        if self.rolls + times > MOST_ROLLS:
            most = number(MOST_ROLLS)
            raise ValueError(
                tr("The lab holds at most {most} rolls. Clear it to roll again.", most=most)
            )
        self._screen.roll(series, times)
        self._count()

    def faces(self) -> list[Faces]:
        """The faces of each roll of the dice on view, in order."""
        return self._run().faces

    def clear(self) -> None:
        """Forget the rolls and samples of the dice on view, and withdraw them from the class."""
        if self.source == "real":
            self._real.clear()
        else:
            self._screen.clear(self._series())
            self._screen.clear(self._series(self.sample_sizes))
        self._count()

    def reveal(self) -> tuple[float, ...]:
        """Show the mystery dice's weights, and return them."""
        self.set_trait("revealed", True)
        return self._mystery.weights(self._die())

    def _checked_watch(self, outcome: object) -> Any:
        experiment = self._experiment()
        return experiment.outcome(experiment.checked("watch", outcome))

    def _watched(self) -> int:
        return self._experiment().checked("watch", self.watch)

    def _die(self) -> Die:
        """The die that is biased, along with any that are like it."""
        return self._experiment().dice[0]

    def _series(self, sizes: tuple[int, ...] = ()) -> Series:
        """The long run of the dice on view, or their samples of these `sizes`."""
        if self.source == "real":
            raise ValueError(tr("Real dice are rolled by hand. Choose other dice to roll here."))
        plain, seed = self._experiment(), self._mystery.seed
        weights = {"biased": self.weights, "mystery": self._mystery.weights(self._die())}
        told_by = {"biased": self.weights, "mystery": self._mystery.token}.get(self.source)
        dice = [(die.faces, die.weights) for die in plain.dice]
        # Seeded labs all roll the same, so pooling them would count one sample thirty times.
        pooled = self.source == "fair" and seed is None
        name = (self.source, told_by, dice, plain.result, sizes)
        return Series(name, replace(plain, weights=weights.get(self.source)), pooled)

    def _run(self) -> Run:
        return self._screen.run(self._series())

    def _samples(self) -> SmallSamples:
        return SmallSamples(self._screen.run(self._series(self.sample_sizes)), self.sample_sizes)

    def _known(self) -> Experiment:
        """The dice that theory is drawn for: unloaded, unless the pupil may know better."""
        known = self.source == "biased" or (self.source == "mystery" and self.revealed)
        return self._series().experiment if known else self._experiment()

    @traitlets.observe("dice", "sides", "result")
    def _new_dice(self, _: object) -> None:
        experiment, faces = self._experiment(), len(self._die().faces)
        with self._one_refresh():
            if len(self.weights) != faces:
                self.weights = _heavy_last(faces)
            if self.watch not in experiment.by_outcome(experiment.ways):
                self.watch = experiment.outcome(experiment.middle())
            self._count()

    @traitlets.observe("source", "weights", "sample_sizes")
    def _count(self, _: object = None) -> None:
        if not hasattr(self, "_first_source"):
            return
        real = self.source == "real"
        counts = self._real.counts() if real else self._run().counts()
        with self._one_refresh():
            self.set_trait("counts", self._experiment().by_outcome(counts))
            self.set_trait("rolls", sum(counts.values()))
            self.set_trait("samples_drawn", 0 if real else self._samples().drawn)

    def _load_real(self, record: Json) -> None:
        on_view = record["version"] == 1 and record["on_view"] and record["entries"]
        self._real.load(record)
        if on_view and "real" in self.show:
            self.source = "real"

    def _save_runs(self) -> Json:
        return self._screen.save() | {"mystery": self._mystery.token, "revealed": self.revealed}

    def _load_runs(self, record: Json) -> None:
        token = of_kind("mystery", record["mystery"], str)
        revealed = flag("revealed", record["revealed"])
        self._screen.load(record)
        self._mystery.token = token
        self.set_trait("revealed", revealed)
        self._count()
