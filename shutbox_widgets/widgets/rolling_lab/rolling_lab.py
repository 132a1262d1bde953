"""Roll fair, biased, mystery or real dice, and watch the totals settle on theory."""

import secrets
from collections.abc import Iterable, Sequence
from fractions import Fraction
from random import Random
from typing import Any, Literal, get_args

import traitlets

from ...analysis.counting import FAIR, TOTALS, checked_weights
from ...analysis.sampling import MOST_ROLLS, Run, mystery_weights, tally
from ...arguments import one_of, shown, within
from ...chance.die import Die
from ...classroom.reports import Rolls
from ...figures import plain
from ...formats.records import Json
from ...game.words import counted
from ...text import percent
from ...ui.explorer.explorer import Explorer
from ...ui.explorer.parts import added, choice, dice_views, stepper
from ...ui.intents import intent
from ...ui.records import Record
from ...ui.traits import Checked
from .real_rolls import RealRolls
from .small_samples import AT_A_TIME, SmallSamples

Source = Literal["fair", "biased", "mystery", "real"]

_SOURCES = {"fair": "Fair", "biased": "Biased", "mystery": "Mystery", "real": "Real dice"}
_HEAVY_SIX = (3, 3, 3, 3, 3, 9)
_HEAVIEST = 10


def _numbers(name: str, values: Iterable[int] | int, most: int) -> tuple[int, ...]:
    values = values if isinstance(values, Iterable) else [values]
    numbers = tuple(dict.fromkeys(within(name, value, range(1, most + 1)) for value in values))
    if not 1 <= len(numbers) <= 5:
        raise ValueError(f"Give from 1 to 5 numbers, not {shown(numbers)}.")
    return numbers


def _share(_: object, share: Any) -> float:
    if not isinstance(share, int | float | Fraction) or not 0 < share <= 1:
        raise ValueError(f"threshold must be above 0 and at most 1, not {shown(share)}.")
    return float(share)


class RollingLab(Explorer):
    """Two six-sided dice to roll. `weights` biases both; with `mystery`, the bias is secret."""

    _script = "rolling_lab"
    _parts = ("roll", "running", "samples", "bias", "mystery", "real", "theory")

    source = Checked[Source]("fair", lambda _, name: one_of("source", name, get_args(Source)))
    weights = Checked[tuple[float, ...]](_HEAVY_SIX, lambda _, weights: checked_weights(weights))
    watch = Checked(7, lambda _, total: within("watch", total, TOTALS))
    theory = traitlets.Bool(True)
    steps = Checked[tuple[int, ...]]((), lambda _, steps: _numbers("A step", steps, 100_000))
    sample_sizes = Checked[tuple[int, ...]]((), lambda _, sizes: _numbers("A size", sizes, 1200))
    threshold = Checked(0.25, _share)
    counts = traitlets.Instance[dict[int, int]](dict, args=(), read_only=True)
    rolls = traitlets.Int(read_only=True)
    samples_drawn = traitlets.Int(read_only=True)
    revealed = traitlets.Bool(False, read_only=True)

    def __init__(
        self,
        *,
        seed: int | str | None = None,
        watch: int = 7,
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
        self._random, self._seeded = Random(None if seed is None else str(seed)), seed is not None
        secret = weights if mystery and weights is not None else mystery_weights(self._random)
        dice = {"fair": FAIR, "biased": _HEAVY_SIX, "mystery": secret}
        self._runs = {name: Run(self._random, faces) for name, faces in dice.items()}
        self._samples: dict[str, SmallSamples] = {}
        self._real = RealRolls(self._report, self._say, self._count)
        self._sampling = False
        self.watch, self.theory, self.steps, self.show = watch, theory, steps, show
        self.sample_sizes, self.threshold = sample_sizes, threshold
        if mystery:
            self.source = "mystery"
        elif weights is not None:
            self.weights, self.source = weights, "biased"
        elif self._shows("real") and not self._shows("roll", "samples"):
            self.source = "real"
        self._first_source = self.source
        self._count()
        record = Record("shutbox-rolls", 1, "page", self._save, self._load)
        super().__init__(key=key, records=[record], **kwargs)

    def roll(self, times: int = 1) -> None:
        """Roll the dice on view `times` more."""
        totals = self._run().roll(within("times", times, range(1, MOST_ROLLS + 1)))
        self._share_with_class(totals)
        self._count()

    def clear(self) -> None:
        """Forget the rolls and samples of the dice on view. A class keeps what it was sent."""
        if self.source == "real":
            self._real.entries.clear()
        self._use(self.source, FAIR if self.source == "real" else self._run().weights)

    def reveal(self) -> tuple[float, ...]:
        """Show the mystery dice's weights, and return them."""
        self.set_trait("revealed", True)
        return self._runs["mystery"].weights

    def __repr__(self) -> str:
        return f"<RollingLab: {self.source} dice, {counted(self.rolls, 'roll')}>"

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._real) if self.source == "real" else (self,)

    def _save(self) -> Json:
        return {**self._real.save(), "on_view": self.source == "real"}

    def _load(self, record: Json) -> None:
        on_view = record["on_view"]
        self._real.load(record)
        if on_view and self._real.entries and self._shows("real"):
            self.source = "real"

    def _run(self) -> Run:
        if self.source == "real":
            raise ValueError("Real dice are rolled by hand. Choose other dice to roll here.")
        return self._runs[self.source]

    def _use(self, source: str, weights: Iterable[float]) -> None:
        """Start `source` afresh, as dice with these weights."""
        if source in self._runs:
            self._runs[source] = Run(self._random, weights)
        self._samples.pop(source, None)
        self._count()

    def _small_samples(self) -> SmallSamples:
        return self._samples.setdefault(self.source, SmallSamples(self.sample_sizes))

    @traitlets.observe("weights")
    def _new_weights(self, _: object) -> None:
        self._use("biased", self.weights)

    @traitlets.observe("sample_sizes")
    def _new_sizes(self, _: object) -> None:
        self._samples.clear()
        self._count()

    @traitlets.observe("source")
    def _count(self, _: object = None) -> None:
        counts = self._real.counts() if self.source == "real" else tally(self._run().totals)
        with self._one_refresh():
            self.set_trait("counts", counts)
            self.set_trait("rolls", sum(counts.values()))
            self.set_trait("samples_drawn", self._small_samples().drawn)

    def _share_with_class(self, totals: bytes) -> None:
        # Seeded labs all roll the same, so pooling them would count one sample thirty times.
        if self.source == "fair" and not self._seeded:
            how: Literal["screen", "bulk"] = "screen" if len(totals) == 1 else "bulk"
            self._report(Rolls(secrets.token_hex(6), tally(totals), how))

    def _sources(self) -> dict[str, str]:
        offered = {
            "fair": self._shows("bias", "mystery"),
            "biased": self._shows("bias"),
            "mystery": self._shows("mystery"),
            "real": self._shows("real"),
        }
        always = (self._first_source, self.source)
        return {name: text for name, text in _SOURCES.items() if offered[name] or name in always}

    def _known_weights(self) -> tuple[float, ...]:
        """The dice that theory is drawn for: fair, unless the pupil may know better."""
        known = self.source == "biased" or (self.source == "mystery" and self.revealed)
        return self._run().weights if known else FAIR

    def _view(self) -> Json:
        real, sources = self.source == "real", self._sources()
        may_sample, may_run = self._shows("samples") and not real, self._shows("roll", "running")
        sampling = may_sample and (self._sampling or not may_run)
        experiments = {False: "One long run", True: "Many small samples"}
        weights = self._known_weights()
        watch = self.watch if self._shows("running") else None
        return {
            "sources": len(sources) > 1 and choice("Dice", self.source, sources),
            "experiments": may_sample and may_run and choice("Experiment", sampling, experiments),
            "tray": not real and self._tray(sampling),
            "faces": self._faces(),
            "mystery": self.source == "mystery" and self._mystery(),
            "real": real and self._real.view(),
            "samples": sampling
            and self._small_samples().view(self.watch, self.threshold, self.theory, weights),
            "totals": not sampling
            and self._shows("roll", "real")
            and plain.chart_view(
                plain.observed_totals(self.counts, theory=self.theory, weights=weights, watch=watch)
            ),
            "running": not sampling and self._shows("running") and self._running(),
            "watch": (sampling or self._shows("running")) and stepper("Watch", self.watch, TOTALS),
            "theory": self._shows("theory") and {"label": "Show theory", "value": self.theory},
            "clear": {
                "label": "Clear",
                "enabled": bool(self.rolls or self.samples_drawn),
                "confirm": real and f"Yes, clear {counted(self.rolls, 'real roll')}",
                "keep": "Keep them",
            },
        }

    def _tray(self, sampling: bool) -> Json:
        if sampling:
            count = f"{counted(self.samples_drawn, 'sample')} of each size"
            return {"count": count, "draw": f"Draw {AT_A_TIME} samples", "steps": []}
        last = self._run().last
        return {
            "faces": dice_views([Die(6)] * 2, last),
            "rolls": self.rolls,
            "last": f"{added(last)} = {sum(last)}" if last else "Roll the dice",
            "count": counted(self.rolls, "roll"),
            "steps": [{"times": times, "label": f"Roll {times:,}"} for times in self.steps],
        }

    def _running(self) -> Json:
        rolls = self._real.in_order() if self.source == "real" else self._run().totals
        if rolls is None:
            return {
                "missing": "Some rolls came as counts, in no order, so there is no running share."
            }
        weights = self._known_weights()
        figure = plain.running_frequency(rolls, self.watch, theory=self.theory, weights=weights)
        return {"chart": plain.chart_view(figure)}

    def _faces(self) -> Json | None:
        """A bar for each face: to drag for biased dice, to look at once a mystery is revealed."""
        editable = self.source == "biased" and self._shows("bias")
        if not (editable or (self.source == "mystery" and self.revealed)):
            return None
        weights = self._run().weights
        as_they_are = editable and all(w in range(_HEAVIEST + 1) for w in weights)
        return {
            "title": "Drag the bars to bias both dice" if editable else "The chance of each face",
            "editable": editable,
            "most": _HEAVIEST,
            "bars": [
                {
                    "face": face,
                    "label": f"Weight of face {face}",
                    "value": weight if as_they_are else round(_HEAVIEST * weight / max(weights)),
                    "chance": percent(weight / sum(weights)),
                }
                for face, weight in enumerate(weights, 1)
            ],
        }

    def _mystery(self) -> Json:
        if not self.revealed:
            text = "Are these dice fair? Roll until you are sure."
            return {"text": text, "action": "reveal", "label": "Reveal"}
        weights = self._runs["mystery"].weights
        text = "These dice were fair." if len(set(weights)) == 1 else "These dice were biased."
        return {"text": text, "action": "new_mystery", "label": "New mystery dice"}

    @intent()
    def _on_roll(self, times: int) -> None:
        self.roll(one_of("times", times, self.steps))
        seen = f"{self.watch} has come up in {self.counts[self.watch]:,} of {self.rolls:,}"
        self._say(f"Rolled {sum(self._run().last)}. {seen}.")

    @intent()
    def _on_draw(self) -> None:
        self._require("samples")
        self._share_with_class(self._small_samples().draw(self._random, self._run().weights))
        self._count()
        self._say(f"{counted(self.samples_drawn, 'sample')} of each size drawn.")

    @intent()
    def _on_clear(self) -> None:
        self.clear()
        self._say("Cleared.")

    @intent()
    def _on_source(self, value: Source) -> None:
        self.source = one_of("source", value, tuple(self._sources()))

    @intent()
    def _on_experiment(self, value: bool) -> None:
        self._sampling = value

    @intent()
    def _on_watch(self, value: int) -> None:
        self.watch = value
        self._say(f"Watching {value}.")

    @intent()
    def _on_theory(self, value: bool) -> None:
        self._require("theory")
        self.theory = value

    @intent()
    def _on_weights(self, value: list[int]) -> None:
        self._require("bias")
        if not any(value):
            raise ValueError("A die must land on something, so one bar has to stay up.")
        self.weights = value

    @intent(once=True)
    def _on_reveal(self) -> None:
        if self.source == "mystery":
            self.reveal()
            self._say(self._mystery()["text"])

    @intent(once=True)
    def _on_new_mystery(self) -> None:
        self.set_trait("revealed", False)
        self._use("mystery", mystery_weights(self._random))
        self._say(self._mystery()["text"])
