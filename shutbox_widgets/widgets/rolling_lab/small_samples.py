"""Many small samples side by side, to show how much they vary."""

from fractions import Fraction
from math import ceil
from random import Random

from ...analysis.counting import chance_of_at_least, total_chances
from ...analysis.sampling import roll_totals, tally
from ...figures import plain
from ...formats.records import Json
from ...text import percent

AT_A_TIME = 20
MOST_SAMPLES = 2000


class SmallSamples:
    """The counts of every sample drawn so far, for each sample size."""

    def __init__(self, sizes: tuple[int, ...]) -> None:
        self._samples: dict[int, list[dict[int, int]]] = {size: [] for size in sizes}
        self.drawn = 0

    def draw(self, random: Random, weights: tuple[float, ...]) -> bytes:
        """Draw some more samples of each size, and return all their rolls."""
        if self.drawn >= MOST_SAMPLES:
            raise ValueError(f"The lab holds at most {MOST_SAMPLES:,} samples. Clear it first.")
        rolls = b""
        for size, samples in self._samples.items():
            new = [roll_totals(random, weights, size)[0] for _ in range(AT_A_TIME)]
            samples.extend(map(tally, new))
            rolls += b"".join(new)
        self.drawn += AT_A_TIME
        return rolls

    def view(self, watch: int, threshold: float, theory: bool, weights: tuple[float, ...]) -> Json:
        """The latest samples as small pictures, and a chart of them all."""
        hits = {size: [each[watch] for each in found] for size, found in self._samples.items()}
        chance = total_chances(weights)[watch]
        dice = "fair" if len(set(weights)) == 1 else "these"
        groups = []
        for size, samples in self._samples.items():
            needed = ceil(Fraction(threshold).limit_denominator(10_000) * size)
            marked = sum(count >= needed for count in hits[size])
            summary = f"★ {marked:,} of {self.drawn:,} samples had {needed:,} or more {watch}s"
            summary += f" ({percent(Fraction(marked, self.drawn))})." if self.drawn else "."
            expected = theory and percent(chance_of_at_least(needed, size, chance))
            pictures: list[Json | None] = [
                {
                    "shares": [round(count / size, 3) for count in counts.values()],
                    "marked": counts[watch] >= needed,
                    "hits": counts[watch],
                    "label": f"{watch} came up in {counts[watch]} of {size} rolls",
                }
                for counts in samples[-AT_A_TIME:]
            ]
            groups.append(
                {
                    "title": f"Samples of {size:,} rolls",
                    "help": f"Each picture is one sample. Its number counts the {watch}s.",
                    "summary": summary if samples else "No samples yet.",
                    "theory": expected
                    and f"With {dice} dice, {expected} of samples have {needed:,} or more.",
                    "pictures": pictures or [None] * AT_A_TIME,
                }
            )
        figure = plain.sample_shares(
            hits, watch, threshold=threshold, theory=theory, weights=weights
        )
        return {"groups": groups, "watch": watch, "chart": plain.chart_view(figure)}
