"""The four regions that two events make, and a name for every way to shade them."""

from typing import Literal, get_args

from ...text import marked, tr

Region = Literal["both", "a", "b", "neither"]
REGIONS: tuple[Region, ...] = get_args(Region)

# An id that callers may write, then the regions that it shades and how it is worded.
_SHADINGS: dict[str, tuple[tuple[Region, ...], str]] = {
    "nothing": ((), marked("nothing")),
    "A": (("both", "a"), marked("A")),
    "B": (("both", "b"), marked("B")),
    "not A": (("b", "neither"), marked("not A")),
    "not B": (("a", "neither"), marked("not B")),
    "A and B": (("both",), marked("A and B")),
    "A or B": (("both", "a", "b"), marked("A or B")),
    "A and not B": (("a",), marked("A and not B")),
    "B and not A": (("b",), marked("B and not A")),
    "neither": (("neither",), marked("neither A nor B")),
    "exactly one": (("a", "b"), marked("A or B but not both")),
    "both or neither": (("both", "neither"), marked("both or neither")),
    "not both": (("a", "b", "neither"), marked("not both A and B")),
    "A or not B": (("both", "a", "neither"), marked("A or not B")),
    "B or not A": (("both", "b", "neither"), marked("B or not A")),
    "anything": (REGIONS, marked("anything")),
}
SHADINGS = tuple(_SHADINGS)


def region_of(in_a: bool, in_b: bool) -> Region:
    """Where an outcome lies."""
    if in_a:
        return "both" if in_b else "a"
    return "b" if in_b else "neither"


def regions_in(shading: str) -> frozenset[Region]:
    """The regions that `shading` covers."""
    return frozenset(_SHADINGS[shading][0])


def shading_of(regions: frozenset[Region]) -> str:
    """The shading that covers just `regions`."""
    return next(shading for shading in SHADINGS if regions_in(shading) == regions)


def shading_words(shading: str) -> str:
    """'A or B but not both'."""
    return tr(_SHADINGS[shading][1])


def region_words(region: Region) -> str:
    """'A and not B'."""
    return shading_words(shading_of(frozenset([region])))
