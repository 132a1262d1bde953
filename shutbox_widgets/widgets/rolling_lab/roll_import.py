"""Pasted or uploaded rolls, shown as they were understood before they are used."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ...formats.records import Json
from ...game.words import counted
from ...tallies import MAX_BYTES, AmbiguousTally, Tally, TallyError, read_rolls
from ...ui.intents import BadIntent, intent

RollImportView = dict[str, object]


@dataclass
class RollImport:
    """`dice` gives the lab's (how many, sides). Drawn by roll_import.js."""

    use: Callable[[str, Tally], None]
    dice: Callable[[], tuple[int, int] | None]
    choose_dice: Callable[[int, int], None]
    say: Callable[[str], None]
    _source: dict[str, Any] = field(default_factory=dict)
    _answers: dict[str, str] = field(default_factory=dict)
    _reading: Tally | TallyError | None = None

    def view(self) -> RollImportView:
        """How the waiting data was understood."""
        return {
            "reading": self._reading_view(),
            "mostBytes": MAX_BYTES,
            "words": {
                "import": "Paste or upload",
                "paste": "Paste rolls, or a table from a spreadsheet",
                "example": "7, 4, 11, 3+4, 8 …",
                "read": "Read pasted rolls",
                "upload": "Upload CSV, text or .xlsx",
                "cancel": "Cancel",
                "tooBig": f"That is over {MAX_BYTES // 10**6} MB, the most that can be read.",
            },
        }

    def _reading_view(self) -> Json | None:
        reading = self._reading
        if isinstance(reading, AmbiguousTally):
            choices = [{"value": value, "label": text} for value, text in reading.choices.items()]
            return {"text": reading.question, "choices": choices}
        if isinstance(reading, TallyError):
            return {"text": str(reading), "problem": True}
        if reading is None:
            return None
        return {
            "text": reading.summary,
            "notes": reading.notes,
            "counts": [[total, f"{count:,}"] for total, count in reading.counts.items()],
            "caption": "How often each total came up",
            "use": f"Use {'these ' + counted(reading.size, 'roll') if reading.size > 1 else 'it'}",
        }

    def _read(self, **source: Any) -> None:
        self._source = source
        try:
            dice, sides = self.dice() or (2, 6)
            self._reading = read_rolls(**source, dice=dice, sides=sides, answers=self._answers)
        except TallyError as problem:
            self._reading = problem
        self.say((self._reading_view() or {})["text"])

    @intent(limit=MAX_BYTES + 1000)
    def _on_read(self, name: str | None, data: bytes = b"") -> None:
        """Pasted text comes as UTF-8 bytes too, with no file name."""
        self._answers = {}
        if name is None:
            self._read(text=data.decode(errors="replace"))
        else:
            self._read(data=data, name=name)

    @intent(once=True)
    def _on_answer(self, value: str) -> None:
        if not isinstance(self._reading, AmbiguousTally):
            raise BadIntent
        self._answers[self._reading.key] = value
        self._read(**self._source)

    @intent(once=True)
    def _on_use(self) -> None:
        reading = self._reading
        if not isinstance(reading, Tally):
            raise BadIntent
        content = self._source.get("data") or self._source["text"].strip().encode()
        # The counts tell apart two sheets of one workbook.
        digest = hashlib.sha256(content + repr(sorted(reading.counts.items())).encode())
        self._on_cancel()
        self.use(f"file-{digest.hexdigest()[:16]}", reading)

    @intent()
    def _on_cancel(self) -> None:
        self._source, self._reading = {}, None
