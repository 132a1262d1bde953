"""Roll fair, biased, mystery or real dice, and watch the results settle on theory."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from ...arguments import one_of
from ...chance.die import Die
from ...figures import plain
from ...figures.rolls import running_share
from ...figures.view import ChartView
from ...text import marked, number, tr, tr_plural
from ...ui.explorer.parts import stepper
from ...ui.intents import intent
from ...ui.look.controls import choice
from . import panels
from .class_rolls import PooledRolls, pooled_rolls
from .lab_state import LabState
from .panels import FaceBars, MysteryView, RollingLabView, Source
from .paper_tallies import PaperTallies
from .roll_import import RollImport
from .small_samples import AT_A_TIME, MOST_SAMPLES


class RollingLab(LabState):
    """Roll fair, biased, mystery or real dice, and compare the totals with theory.

    Args:
        seed: A number or text that repeats a run.
        mystery: Start with dice whose `weights`, yours or random ones, are secret until revealed.

    >>> lab = sb.RollingLab(mystery=True, weights=[0, 0, 0, 0, 0, 1], show=["roll"])
    >>> lab.roll(100)
    >>> lab.counts[12], lab.faces()[0]
    (100, (6, 6))
    """

    _script = "rolling_lab"
    _follows = ("pooled_rolls",)
    _parts = ("roll", "running", "samples", "bias", "mystery", "real", "theory", "dice", "result")
    _folds: ClassVar = {
        "running": marked("Watch one number"),
        "samples": marked("Many small samples"),
        "result": marked("Not only totals"),
        "dice": marked("Other dice"),
    }

    def __repr__(self) -> str:
        rolls = tr_plural("{count} roll", "{count} rolls", self.rolls)
        return f"<RollingLab: {self.source} dice, {rolls}>"

    @cached_property
    def _import(self) -> RollImport:
        return RollImport(self._real, self._tally_dice, self._take_dice, self._say)

    def _tally_dice(self) -> tuple[int, int] | None:
        """How many dice and sides, if a tally could be of the dice on view."""
        experiment, die = self._experiment(), self._die()
        readable = experiment.alike and die == Die(len(die.faces)) and self.result == "sum"
        return (len(experiment.dice), len(die.faces)) if readable else None

    def _take_dice(self, count: int, sides: int) -> None:
        self._setup = (Die(sides),) * count, "sum"

    def _intent_owners(self) -> Sequence[object]:
        real = (self._real, self._import, PaperTallies(self._real)) if self.source == "real" else ()
        return (*super()._intent_owners(), *real)

    def _offers(self, part: str) -> bool:
        return super()._offers(part) and (part != "samples" or self.source != "real")

    def _fold_name(self, part: str) -> str:
        if part == "running" and self._experiment().worded:
            return tr("Watch one result")
        return super()._fold_name(part)

    def _sources(self) -> dict[Source, str]:
        offered = {
            "fair": self._shows("bias", "mystery"),
            "biased": self._shows("bias"),
            "mystery": self._shows("mystery"),
            "real": self._shows("real"),
        }
        always = (self._first_source, self.source)
        return {
            name: text
            for name, text in panels.source_names(self._experiment()).items()
            if offered[name] or name in always
        }

    def _view(self) -> RollingLabView:
        real, sources, known = self.source == "real", self._sources(), self._known()
        sampling, theory = self._shows("samples") and not real, self.theory and self._answers_shown
        long_run = real or not sampling or self._shows("roll", "running")
        watching, watched = sampling or self._shows("running"), self._watched()
        on_paper = real and self.paper
        running = self._part("running", self._running)
        # A file may have changed the dice where the pupil has no other way to.
        strayed = self._experiment() != self._first and not {"dice", "result"} & set(self.show)
        return {
            "sources": choice(tr("What to try"), self.source, sources)
            if len(sources) > 1
            else None,
            "tray": panels.tray_view(self._run(), self.steps) if long_run and not real else None,
            "real": self._real.view() if real else None,
            "paper": on_paper if real or self._folding else None,
            "tallies": PaperTallies(self._real).view() if on_paper else None,
            "importing": self._import.view() if real and not on_paper else None,
            "first_dice": tr("Back to {dice}", dice=self._first.name()) if strayed else "",
            "mystery": self._mystery_view() if self.source == "mystery" else None,
            "faces": self._faces(),
            "totals": self._totals() if long_run and self._shows("roll", "real") else None,
            "pooled": self._pooled()
            if long_run and self._shows("roll", "real", "running")
            else None,
            "running": running,
            "unordered": tr("Some rolls came as counts, in no order, so there is no running share.")
            if self._shows("running") and not running
            else "",
            "watch": stepper(tr("Watch"), watched, known.results, known.label(watched))
            if watching
            else None,
            "theory": self.theory if self._shows("theory") and self._answers_shown else None,
            "clear": panels.clear_view(bool(self.rolls or self.samples_drawn), self.rolls * real),
            "folds": self._folds_view(),
            "samples": self._samples().view(known, watched, self.threshold, theory)
            if sampling
            else None,
            "result": self._result_view(),
            "dice": self._dice_view(),
        }

    def _totals(self) -> ChartView:
        watch, theory = (
            self.watch if self._shows("running") else None,
            self.theory and self._answers_shown,
        )
        figure = plain.observed_totals(
            self.counts, theory=theory, watch=watch, **vars(self._known())
        )
        return plain.chart_view(figure)

    def _pooled(self) -> PooledRolls | None:
        """The class's rolls of these dice, made in the way that the pupil rolled last."""
        if self.source == "real":
            bulk = False
        elif (series := self._series()).pooled:
            bulk = (self._screen.last_batch(series) or min(self.steps)) > 1
        else:
            return None
        watch = self.watch if self._shows("running") else None
        return pooled_rolls(self._experiment(), bulk, self.theory and self._answers_shown, watch)

    def _running(self) -> ChartView | None:
        ranks = self._real.ranks() if self.source == "real" else bytes(self._run().ranks)
        if ranks is None:
            return None
        theory = self.theory and self._answers_shown
        return plain.chart_view(running_share(self._known(), ranks, self._watched(), theory))

    def _faces(self) -> FaceBars | None:
        editable = self.source == "biased" and self._shows("bias")
        if editable or (self.source == "mystery" and self.revealed):
            return panels.faces_view(self._known(), editable)
        return None

    def _mystery_view(self) -> MysteryView:
        return panels.mystery_view(self._known(), self.revealed, self.answers)

    @intent()
    def _on_roll(self, times: int) -> None:
        self.roll(one_of("times", times, self.steps))
        experiment = self._experiment()
        self._say(
            tr(
                "Rolled {last}. {watch} has come up in {hits} of {rolls}.",
                last=experiment.label(experiment.of(self._run().last)),
                watch=experiment.label(self._watched()),
                hits=number(self.counts[self.watch]),
                rolls=number(self.rolls),
            )
        )

    @intent()
    def _on_draw(self) -> None:
        self._require("samples")
        if self.samples_drawn >= MOST_SAMPLES:
            most = number(MOST_SAMPLES)
            raise ValueError(tr("The lab holds at most {most} samples. Clear it first.", most=most))
        self._screen.roll(self._series(self.sample_sizes), AT_A_TIME * sum(self.sample_sizes))
        self._count()
        drawn = self.samples_drawn
        self._say(
            tr_plural(
                "{count} sample of each size drawn.", "{count} samples of each size drawn.", drawn
            )
        )

    @intent()
    def _on_clear(self) -> None:
        if self.source == "real":
            self.clear()
            self._say(tr("Cleared."))
            return
        cleared = self._series(), self._series(self.sample_sizes)

        def report_again() -> None:
            for series in cleared:
                self._screen.report_again(series)

        with self._undoable(tr("Cleared."), report_again):
            self.clear()

    @intent()
    def _on_source(self, value: Source) -> None:
        self.source = one_of("source", value, tuple(self._sources()))

    @intent()
    def _on_paper(self, value: bool) -> None:
        self._on_source("real")
        self.paper = value

    @intent()
    def _on_first_dice(self) -> None:
        self._setup = self._first.dice, self._first.result

    @intent()
    def _on_watch(self, value: int) -> None:
        experiment = self._experiment()
        self.watch = experiment.outcome(experiment.numbered("watch", value))
        self._say(tr("Watching {total}.", total=experiment.label(value)))

    @intent()
    def _on_theory(self, value: bool) -> None:
        self._require("theory")
        self.theory = value

    @intent()
    def _on_weights(self, value: list[int]) -> None:
        self._require("bias")
        if not any(value):
            raise ValueError(tr("A die must land on something, so one bar has to stay up."))
        self.weights = value

    @intent(once=True)
    def _on_reveal(self) -> None:
        if self.source == "mystery" and self.answers:
            self.reveal()
            self._say(self._mystery_view()["text"])

    @intent(once=True)
    def _on_new_mystery(self) -> None:
        if self.source == "mystery" and self.revealed:
            with self._undoable(tr("This is a new mystery.")):
                self.clear()
                self._mystery.renew(self._fresh_id())
                self.set_trait("revealed", False)
