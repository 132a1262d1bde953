"""One pair of events as a Venn diagram, an outcome grid and a two-way table."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...chance.outcomes import colour_of, paints, shortened
from ...chance.sample_space import Bag, Outcome, SampleSpace, source_of
from ...text import listed, number, tr, tr_as, tr_plural
from ...ui.explorer.outcome_grid import GridEdge, GridSquare, GridView, outcome_grid
from ...ui.explorer.spaces import is_numbered, thing_name, thing_word, things
from ...ui.look.die import counter_view, pips_of
from .regions import REGIONS, Region, region_words, regions_in, shading_words
from .views import RegionView, TwoWayView, VennToken, VennView

_MOST_TOKENS = 220
# In the order that venn.js draws them.
_ONE_REGION = ("neither", "A and not B", "A and B", "B and not A")
_MOST_ROWS = 20
# Unless it names a colour, the first face is on red and the second on white, like the dice.
_STAGE_PAINTS = ("", "--body:var(--sb-ivory);--ink:var(--sb-die-second)")


@dataclass(frozen=True)
class Pictures:
    """`lit` regions are shaded, and those not `possible` are ruled out by a condition."""

    space: SampleSpace
    where: Mapping[Outcome, Region]
    lit: Collection[Region]
    possible: Collection[Region]
    counted: bool

    def ways(self, regions: Collection[Region]) -> int:
        """How many equally likely outcomes lie in `regions`."""
        return sum(n for outcome, n in self.space.ways.items() if self.where[outcome] in regions)

    def venn(self) -> VennView:
        """A token for each equally likely outcome, unless there are too many to draw."""
        drawn = self.space.ways if self.ways(REGIONS) <= _MOST_TOKENS else {}
        tokens: list[VennToken] = [
            {"region": self.where[outcome], "faces": self._token(outcome)}
            for outcome, ways in drawn.items()
            for _ in range(ways)
        ]
        return {
            "regions": [self._region(shading) for shading in _ONE_REGION],
            "letters": (shading_words("A"), shading_words("B")),
            "tokens": tokens,
        }

    def two_way(self) -> TwoWayView:
        """A down the side and B across the top, with their totals."""
        rows = (
            ("A", ("A and B", "A and not B", "A")),
            ("not A", ("B and not A", "neither", "not A")),
            ("", ("B", "not B", "anything")),
        )
        total = tr_as("of a row or column", "Total")
        return {
            "header": [shading_words("B"), shading_words("not B"), total],
            "rows": [
                (shading_words(head) if head else total, list(map(self._region, cells)))
                for head, cells in rows
            ],
        }

    def grid(self, painted: Collection[Outcome] | None) -> GridView:
        """While an event is being `painted`, its squares are the pressed ones."""

        def square(outcome: Outcome, faces: Collection[int]) -> GridSquare:
            region = self.where[outcome]
            letters = [shading_words(it) for it in "AB" if region in regions_in(it)]
            lit = region in self.lit and region in self.possible
            ruled_out = painted is None and region not in self.possible
            numbered, short = is_numbered(self.space), self._short(outcome)
            gap = " " * any(len(each) > 1 for each in short)
            return {
                "faces": list(faces),
                "text": str(sum(outcome)) if numbered else gap.join(short),
                "note": " ".join(letters),
                "label": tr(
                    "{outcome}: {region}",
                    outcome=listed(self._names(outcome)),
                    region=region_words(region),
                ),
                "pressed": lit if painted is None else outcome in painted,
                "look": f"sb-events-{region}" + " sb-events-out" * ruled_out,
            }

        source = source_of(self.space)
        if isinstance(source, Bag):
            return self._bag_grid(source, square)
        return outcome_grid(tr("Outcome grid"), source, lambda faces: square(faces, faces))

    def _bag_grid(self, bag: Bag, square: Callable[[Outcome, list[int]], GridSquare]) -> GridView:
        """A row for each thing in the bag. A square's `faces` are places in `bag.contents`."""
        apart = sum(copies for _, copies in bag.contents) <= _MOST_ROWS
        rows = [at for at, (_, n) in enumerate(bag.contents) for _ in range(n if apart else 1)]

        def drawn(*places: int) -> GridSquare:
            faces = [rows[place] for place in places]
            outcome = outcome_at(self.space, faces)
            twice = apart and not bag.replace and len(set(places)) < len(places)
            if twice or outcome not in self.where:
                return {"faces": faces, "text": "", "label": tr("It cannot be drawn twice")}
            return square(outcome, faces)

        painted = paints(things(self.space, 0))

        def edge() -> list[GridEdge]:
            return [
                {
                    "die": counter_view(thing_name(self.space, 0, thing), painted[thing]),
                    "weight": "" if apart else f"×{number(copies)}",
                }
                for thing, copies in (bag.contents[row] for row in rows)
            ]

        places, two = range(len(rows)), self.space.stages == 2
        starts = [(place,) for place in places] if two else [()]
        return {
            "label": tr("Outcome grid"),
            "down": edge() if two else [],
            "across": edge(),
            "rows": [[drawn(*start, place) for place in places] for start in starts],
        }

    def _region(self, shading: str) -> RegionView:
        regions, name = regions_in(shading), shading_words(shading)
        ways = self.ways(regions)
        possible = regions.issubset(self.possible)
        counted = tr_plural("{name}: {count} outcome", "{name}: {count} outcomes", ways, name=name)
        return {
            "shading": shading,
            "label": counted if self.counted else name,
            "count": number(ways) if self.counted else "?",
            "lit": possible and regions.issubset(self.lit),
            "possible": possible,
        }

    def _token(self, outcome: Outcome) -> list[tuple[str, str, int]]:
        words = [thing_word(self.space, stage, thing) for stage, thing in enumerate(outcome)]
        looks = [
            paints(words)[word].style if colour_of(word) else _STAGE_PAINTS[stage]
            for stage, word in enumerate(words)
        ]
        source, pips = source_of(self.space), [0] * len(outcome)
        if not isinstance(source, Bag):
            pips = list(map(pips_of, source, outcome))
        return list(zip(self._short(outcome), looks, pips, strict=True))

    def _names(self, outcome: Outcome) -> list[str]:
        return [thing_name(self.space, stage, thing) for stage, thing in enumerate(outcome)]

    def _short(self, outcome: Outcome) -> list[str]:
        return [self._shortened[name] for name in self._names(outcome)]

    @cached_property
    def _shortened(self) -> dict[str, str]:
        space, stages = self.space, range(self.space.stages)
        names = {thing_name(space, stage, it) for stage in stages for it in things(space, stage)}
        return {name: shortened(name, names) for name in names}


def outcome_at(space: SampleSpace, faces: Sequence[int | str]) -> tuple[Any, ...]:
    """The outcome of the grid's square with these `faces`."""
    source = source_of(space)
    if isinstance(source, Bag):
        held: dict[object, Any] = dict(enumerate(thing for thing, _ in source.contents))
        return tuple(held.get(place) for place in faces)
    return tuple(faces)
