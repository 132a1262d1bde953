"""How a game is played at one table, which is no part of the game itself."""

from dataclasses import asdict, dataclass
from typing import Any, Literal, Self

from ...formats.records import RecordError
from ...text import marked, tr

Pace = Literal["paused", "slow", "steady", "quick"]

# Each pace's name, and the milliseconds between a computer's steps.
PACES: dict[Pace, tuple[str, int]] = {
    "paused": (marked("Paused"), 0),
    "slow": (marked("Slow"), 1800),
    "steady": (marked("Steady"), 1000),
    "quick": (marked("Quick"), 250),
}


@dataclass(frozen=True)
class Options:
    wooden_box: bool = False
    real_dice: bool = False
    hints: bool = True
    pace: Pace = "steady"

    @classmethod
    def from_json(cls, data: Any) -> Self:
        """The options that `asdict` wrote."""
        usual = asdict(cls())
        fit = isinstance(data, dict) and all(
            name in usual and type(value) is type(usual[name]) for name, value in data.items()
        )
        if not fit or cls(**data).pace not in PACES:
            raise RecordError(tr("The table’s options in this saved game cannot be read."))
        return cls(**data)
