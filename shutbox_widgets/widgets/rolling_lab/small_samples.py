"""Many small samples side by side, to show how much they vary."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import ceil
from typing import TypedDict

from ...analysis.counting import chance_of_at_least
from ...analysis.experiment import Experiment
from ...analysis.simulating.sampling import Run
from ...figures import plain
from ...figures.view import ChartView
from ...text import marked, number, percent, tr, tr_plural

AT_A_TIME = 20
MOST_SAMPLES = 2000

# A far tail can run to hundreds of zeros.
_TINY = Fraction(1, 10**6)
_ABOUT_TOTALS = (
    marked("★ {marked} of {drawn} samples had {needed} or more {total}s ({share})."),
    marked("Each picture is one sample. Its number counts the {total}s."),
)
_ABOUT_WORDS = (
    marked("★ {marked} of {drawn} samples had {total} {needed} or more times ({share})."),
    marked("Each picture is one sample. Its number says how often {total} came up."),
)


class SamplePicture(TypedDict):
    shares: list[float]
    marked: bool
    hits: int
    label: str


class SampleGroup(TypedDict):
    title: str
    help: str
    summary: str
    theory: str
    pictures: list[SamplePicture | None]


class SamplesView(TypedDict):
    """`watched` is the index of the watched bar in a picture."""

    count: str
    draw: str
    groups: list[SampleGroup]
    watched: int
    chart: ChartView


@dataclass(frozen=True)
class SmallSamples:
    """A run, cut into one sample of each size, then another of each, and so on."""

    run: Run
    sizes: tuple[int, ...]

    @property
    def drawn(self) -> int:
        """How many samples there are of each size."""
        return len(self.run.ranks) // sum(self.sizes)

    def view(self, known: Experiment, watch: int, threshold: float, theory: bool) -> SamplesView:
        """The latest samples as small pictures, and a chart of all, beside the `known` dice."""
        rank, count = known.results.index(watch), self.run.ranks.count
        hits = {n: [count(rank, at, at + n) for at in self._starts(n)] for n in self.sizes}
        groups = []
        for size in self.sizes:
            needed = ceil(Fraction(threshold).limit_denominator(10_000) * size)
            group = self._group(size, hits[size], needed, watch)
            groups.append(group)
            if theory:
                group["theory"] = _expected(known, size, needed, watch)
        figure = plain.sample_shares(
            hits, known.outcome(watch), threshold=threshold, theory=theory, **vars(known)
        )
        return {
            "count": tr_plural(
                "{count} sample of each size", "{count} samples of each size", self.drawn
            ),
            "draw": tr("Draw {samples} samples", samples=AT_A_TIME),
            "groups": groups,
            "watched": rank,
            "chart": plain.chart_view(figure),
        }

    def _starts(self, size: int) -> range:
        first = dict(zip(self.sizes, accumulate(self.sizes, initial=0), strict=False))[size]
        return range(first, self.drawn * sum(self.sizes), sum(self.sizes))

    def _group(self, size: int, hits: list[int], needed: int, watch: int) -> SampleGroup:
        pictures: list[SamplePicture | None] = []
        name = self.run.experiment.label(watch)
        summary, help = _ABOUT_WORDS if self.run.experiment.worded else _ABOUT_TOTALS
        for start in self._starts(size)[-AT_A_TIME:]:
            counts = self.run.counts_among(start, start + size)
            slots = {"total": name, "hits": number(counts[watch]), "size": number(size)}
            pictures.append(
                {
                    "shares": [round(count / size, 3) for count in counts.values()],
                    "marked": counts[watch] >= needed,
                    "hits": counts[watch],
                    "label": tr("{total} came up in {hits} of {size} rolls", **slots),
                }
            )
        starred = sum(count >= needed for count in hits)
        summary = tr(
            summary,
            marked=number(starred),
            drawn=number(len(hits)),
            needed=number(needed),
            total=name,
            share=percent(Fraction(starred, len(hits) or 1)),
        )
        return {
            "title": tr_plural("Samples of {count} roll", "Samples of {count} rolls", size),
            "help": tr(help, total=name),
            "summary": summary if hits else tr("No samples yet."),
            "theory": "",
            "pictures": pictures or [None] * AT_A_TIME,
        }


def _expected(known: Experiment, size: int, needed: int, watch: int) -> str:
    chance = chance_of_at_least(needed, size, known.chances[watch])
    share = percent(chance if chance in (0, 1) else min(max(chance, _TINY), 1 - _TINY))
    if 0 < chance < _TINY:
        share = tr("under {share}", share=share)
    elif 0 < 1 - chance < _TINY:
        share = tr("over {share}", share=share)
    slots = {"share": share, "needed": number(needed)}
    if known.fair:
        return tr("With no bias, {share} of samples have {needed} or more.", **slots)
    return tr("With these chances, {share} of samples have {needed} or more.", **slots)
