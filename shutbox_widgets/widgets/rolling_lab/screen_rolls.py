"""Rolls made on the screen. A million are kept in a few bytes, and rolled again when needed."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from random import Random

from ...analysis.experiment import Experiment
from ...analysis.simulating.sampling import Run
from ...arguments import of_kind, within
from ...classroom.dice_ids import dice_id
from ...classroom.reports import Retraction, Rolls
from ...formats.records import Json

_RUNS_IN_MEMORY = 6
_MOST_IN_A_LOG = 12_000_000


@dataclass
class _Log:
    """The `serial`th run that the lab began, and how many were rolled at each go."""

    id: str
    serial: int
    batches: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Series:
    """One long run, or one set of samples. `name` tells it from the others and hides no secret."""

    name: object
    experiment: Experiment
    pooled: bool

    @property
    def key(self) -> str:
        return hashlib.sha256(repr(self.name).encode()).hexdigest()[:12]


@dataclass
class ScreenRolls:
    """`generator(id, serial)` gives the same random numbers whenever it is asked."""

    generator: Callable[[str, int], Random]
    fresh_id: Callable[[], str]
    report: Callable[..., None]
    _logs: dict[str, _Log] = field(default_factory=dict)
    _begun: int = 0
    _played: dict[str, tuple[_Log, Run]] = field(default_factory=dict)

    def run(self, series: Series) -> Run:
        """The rolls of `series` so far."""
        key = series.key
        log = self._logs.get(key) or _Log("", 0)
        played, run = self._played.pop(key, (None, None))
        # Another tab may have carried the run on, or begun it again.
        if not (played and run) or played != _Log(
            log.id, log.serial, log.batches[: len(played.batches)]
        ):
            played = _Log(log.id, log.serial)
            run = Run(series.experiment, self.generator(log.id, log.serial))
        for times in log.batches[len(played.batches) :]:
            run.roll(times)
            played.batches.append(times)
        self._played = dict([*self._played.items(), (key, (played, run))][-_RUNS_IN_MEMORY:])
        return run

    def roll(self, series: Series, times: int) -> None:
        """Roll `times` more, and tell the class if they belong in its pool."""
        if series.key not in self._logs:
            self._logs[series.key] = _Log(self.fresh_id(), self._begun)
            self._begun += 1
        log, before = self._logs[series.key], len(self.run(series).ranks)
        log.batches.append(times)
        if series.pooled:
            self.report(self._rolls(series, len(log.batches) - 1, before))

    def last_batch(self, series: Series) -> int | None:
        """How many were rolled at the last go."""
        log = self._logs.get(series.key)
        return log.batches[-1] if log and log.batches else None

    def clear(self, series: Series) -> None:
        """Forget `series`, and withdraw it from the class."""
        log = self._logs.pop(series.key, None)
        if log and series.pooled:
            self.report(
                *(Retraction(f"{log.id}-{n}", cleared=True) for n in range(len(log.batches)))
            )

    def report_again(self, series: Series) -> None:
        """Give the class back what `clear` withdrew, once that has been undone."""
        if series.pooled and (log := self._logs.get(series.key)):
            starts = accumulate(log.batches[:-1], initial=0)
            self.report(*(self._rolls(series, n, start) for n, start in enumerate(starts)))

    def save(self) -> Json:
        """Each run's batches, as [size, how many in a row]."""
        return {
            "begun": self._begun,
            "runs": {
                key: {
                    "id": log.id,
                    "serial": log.serial,
                    "batches": [[size, len(list(same))] for size, same in groupby(log.batches)],
                }
                for key, log in self._logs.items()
            },
        }

    def load(self, record: Json) -> None:
        """Take back what `save` wrote."""
        begun = within("begun", record["begun"], range(10**9))
        self._logs, self._begun = {key: _log(data) for key, data in record["runs"].items()}, begun

    def _rolls(self, series: Series, batch: int, start: int) -> Rolls:
        log = self._logs[series.key]
        times = log.batches[batch]
        counts = self.run(series).counts_among(start, start + times)
        dice = dice_id(series.experiment.dice, series.experiment.result)
        return Rolls(f"{log.id}-{batch}", counts, "screen" if times == 1 else "bulk", dice)


def _log(data: Json) -> _Log:
    batches: list[int] = []
    room = _MOST_IN_A_LOG
    for size, repeats in data["batches"]:
        room -= within("size", size, range(1, room + 1)) * within(
            "repeats", repeats, range(1, room // size + 1)
        )
        batches += [size] * repeats
    return _Log(of_kind("id", data["id"], str), of_kind("serial", data["serial"], int), batches)
