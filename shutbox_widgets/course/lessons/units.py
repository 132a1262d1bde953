"""Our units, and what each holds in teaching order. A name with no file is passed over."""

from pathlib import Path
from typing import NamedTuple

from ...text import marked

CODING = "coding"


class Unit(NamedTuple):
    """`holds` names notebooks: lessons, and the coding notebook."""

    id: str
    title: str
    blurb: str
    ages: str
    holds: tuple[str, ...]


UNITS = (
    Unit(
        "making-numbers",
        marked("Making numbers"),
        marked("Count the dots, split numbers, and find every way."),
        "5–10",
        ("01-make-my-roll", "13-what-makes-ten", "14-what-is-left", "02-every-way"),
    ),
    Unit(
        "chance",
        marked("Chance"),
        marked("Predict, roll, and find out what is likely and what is fair."),
        "8–14",
        (
            "15-how-likely",
            "16-is-this-spinner-fair",
            "17-what-should-we-expect",
            "03-which-total-wins",
            "04-fair-dice",
            "05-survive-this-roll",
            "09-this-that-or-both",
            "12-design-a-better-game",
        ),
    ),
    Unit(
        "going-further",
        marked("Going further"),
        marked("Expected value, evidence and perfect play."),
        "14–18",
        (
            "06-what-is-this-board-worth",
            "07-skill-or-luck",
            "08-what-does-best-mean",
            "10-does-knowing-change-the-chance",
            "11-count-without-listing",
            CODING,
            "18-open-investigation",
        ),
    ),
)
# The lessons alone: a teacher's own may be called "coding" too.
TEACHING_ORDER = {name: unit for unit in UNITS for name in unit.holds if name != CODING}


def unit_of(lesson: Path) -> Unit | None:
    """A teacher's copy of one of our lessons is in its unit. Their own lessons are in none."""
    return TEACHING_ORDER.get(lesson.stem)
