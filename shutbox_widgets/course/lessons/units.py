"""Our units, and what each holds in teaching order. A name with no file is passed over."""

from pathlib import Path
from typing import NamedTuple

from ...text import marked

CODING = "coding"


# Topics of Practice, each with a level.
Homework = tuple[tuple[str, int], ...]


class Unit(NamedTuple):
    """`holds` gives the homework after each notebook: a lesson, or the coding notebook.

    Its lessons span `ages`, and one class of `plan_ages` can take them all.
    """

    id: str
    title: str
    blurb: str
    ages: str
    plan_ages: str
    holds: dict[str, Homework]


UNITS = (
    Unit(
        "making-numbers",
        marked("Making numbers"),
        marked("Count the dots, split numbers, and find every way."),
        "5–10",
        "6–7",
        {
            "01-make-my-roll": (("bonds", 1), ("moves", 1)),
            "13-what-makes-ten": (("sums", 1), ("sums", 2)),
            "14-what-is-left": (("bonds", 2), ("sums", 3)),
            "02-every-way": (("moves", 2), ("ways", 1)),
        },
    ),
    Unit(
        "chance",
        marked("Chance"),
        marked("Predict, roll, and find out what is likely and what is fair."),
        "8–14",
        "12–13",
        {
            "15-how-likely": (("scale", 1), ("scale", 2), ("scale", 3)),
            "16-is-this-spinner-fair": (("single", 1), ("single", 2), ("single", 3)),
            "17-what-should-we-expect": (("frequency", 1), ("frequency", 2)),
            "03-which-total-wins": (("totals", 1), ("totals", 2)),
            "04-fair-dice": (("frequency", 2), ("frequency", 3)),
            "05-survive-this-roll": (("survival", 1), ("survival", 2), ("survival", 3)),
            "09-this-that-or-both": (("events", 1), ("events", 2), ("events", 3)),
            "12-design-a-better-game": (("medians", 1), ("medians", 2), ("medians", 3)),
        },
    ),
    Unit(
        "going-further",
        marked("Going further"),
        marked("Expected value, evidence and perfect play."),
        "14–18",
        "16–18",
        {
            "06-what-is-this-board-worth": (("means", 1), ("means", 2)),
            "07-skill-or-luck": (("frequency", 3), ("draws", 2)),
            "08-what-does-best-mean": (("means", 3), ("draws", 3)),
            "10-does-knowing-change-the-chance": (("conditional", 1), ("conditional", 2)),
            "11-count-without-listing": (("counting", 1), ("counting", 2), ("counting", 3)),
            CODING: (("conditional", 3), ("draws", 3)),
            "18-open-investigation": (),
        },
    ),
)
# The lessons alone: a teacher's own may be called "coding" too.
TEACHING_ORDER = {name: unit for unit in UNITS for name in unit.holds if name != CODING}


def unit_of(lesson: Path) -> Unit | None:
    """A teacher's copy of one of our lessons is in its unit. Their own lessons are in none."""
    return TEACHING_ORDER.get(lesson.stem)
