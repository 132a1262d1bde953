"""What a board remembers about the game in hand, besides its turn."""

from dataclasses import dataclass, field
from typing import Self

from ...formats.records import Json, RecordError
from ...text import tr


@dataclass
class GameNotes:
    """Enough to take back whatever was counted because of a mis-tapped real die."""

    practice: bool = False
    score: str = ""  # The name under which the finished turn was counted.
    beaten: int | None = None  # The personal record that it beat.
    real_rolls: dict[str, str] = field(default_factory=dict)  # Their reports' names, by step.

    @classmethod
    def from_json(cls, data: Json) -> Self:
        """From a board's record. Version 1 has only `practice`."""
        notes = cls(data["practice"], data.get("score", ""), data.get("beaten"))
        notes.real_rolls.update(data.get("real_rolls", {}))
        names = [notes.score, *notes.real_rolls.values()]
        fits = type(notes.practice) is bool and isinstance(notes.beaten, int | None)
        if not fits or not all(isinstance(name, str) for name in names):
            raise RecordError(tr("This board's record is damaged."))
        return notes
