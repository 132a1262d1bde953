"""A class's own rolls: tapped, pasted or uploaded, checked, and only then used."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ...analysis.counting import TOTALS
from ...analysis.sampling import MOST_ROLLS
from ...arguments import within
from ...classroom.reports import Report, Retraction, Rolls
from ...formats.records import Json
from ...game.words import counted
from ...tallies import MAX_BYTES, AmbiguousTally, Tally, TallyError, read_rolls
from ...ui.intents import BadIntent, intent

# The browser's record is rewritten at every tap, so a longer list keeps only its counts.
_LONGEST_ORDER = 5000
_MOST_ENTRIES = 5000
_RECENT = 12


@dataclass(frozen=True)
class Entry:
    """One tap or one file. `rolls` is None where the order of the rolls is not known."""

    id: str
    counts: dict[int, int]
    rolls: bytes | None

    @classmethod
    def from_json(cls, data: Json) -> "Entry":
        """The entry that `to_json` wrote."""
        if not isinstance(data["id"], str):
            raise ValueError("An entry needs an id.")
        if "rolls" in data:
            rolls = bytes(within("A roll", roll, TOTALS) for roll in data["rolls"])
            return cls(data["id"], dict(Counter(rolls)), rolls)
        counts = [within("A count", count, range(MOST_ROLLS + 1)) for count in data["counts"]]
        return cls(data["id"], dict(zip(TOTALS, counts, strict=True)), None)

    def to_json(self) -> Json:
        """The rolls in order if they are few, else the counts of totals 2 to 12."""
        if self.rolls is not None and len(self.rolls) <= _LONGEST_ORDER:
            return {"id": self.id, "rolls": list(self.rolls)}
        return {"id": self.id, "counts": [self.counts.get(total, 0) for total in TOTALS]}


@dataclass
class RealRolls:
    """The entries so far, and the data that waits to be checked. Drawn by real_rolls.js."""

    report: Callable[[Report], None]
    say: Callable[[str], None]
    changed: Callable[[], None]
    entries: list[Entry] = field(default_factory=list)
    _source: dict[str, Any] = field(default_factory=dict)
    _answers: dict[str, str] = field(default_factory=dict)
    _reading: Tally | TallyError | None = None

    def counts(self) -> dict[int, int]:
        """{total: how often} over every entry."""
        return {t: sum(entry.counts.get(t, 0) for entry in self.entries) for t in TOTALS}

    def in_order(self) -> bytes | None:
        """Every roll in order, or None if some came as counts alone."""
        parts = [entry.rolls for entry in self.entries if entry.rolls is not None]
        return b"".join(parts) if len(parts) == len(self.entries) else None

    def save(self) -> Json:
        """What the browser keeps."""
        return {"entries": [entry.to_json() for entry in self.entries]}

    def load(self, record: Json) -> None:
        """Take back what the browser kept."""
        self.entries = [Entry.from_json(entry) for entry in record["entries"]]
        self.changed()

    def view(self) -> Json:
        """The tally pad, and how the waiting data was understood."""
        counts = self.counts()
        sizes = [(sum(entry.counts.values()), entry) for entry in self.entries[-_RECENT:]]
        return {
            "title": "Roll two real dice, then tap the total",
            "pad": [
                {"total": total, "count": f"{count:,}", "label": f"Rolled {total}"}
                for total, count in counts.items()
            ],
            "recent": [
                str(entry.rolls[0]) if size == 1 and entry.rolls else counted(size, "roll")
                for size, entry in sizes
            ],
            "reading": self._reading_view(),
            "mostBytes": MAX_BYTES,
            "words": {
                "recent": "Latest:",
                "undo": "Undo",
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

    def _add(self, entry: Entry) -> None:
        if any(entry.id == known.id for known in self.entries):
            raise ValueError("Those rolls have been added already, so they are not counted again.")
        if sum(self.counts().values()) + sum(entry.counts.values()) > MOST_ROLLS:
            raise ValueError(f"The lab holds at most {MOST_ROLLS:,} rolls. Clear it to add more.")
        if len(self.entries) >= _MOST_ENTRIES:
            raise ValueError(f"The lab holds at most {_MOST_ENTRIES:,} taps and files.")
        self.entries.append(entry)
        self.report(Rolls(entry.id, entry.counts, "real"))
        self.changed()

    def _read(self, **source: Any) -> None:
        self._source = source
        try:
            self._reading = read_rolls(**source, answers=self._answers)
        except TallyError as problem:
            self._reading = problem
        self.say((self._reading_view() or {})["text"])

    @intent()
    def _on_tap(self, total: int) -> None:
        roll = within("A total", total, TOTALS)
        self._add(Entry(secrets.token_hex(6), {roll: 1}, bytes([roll])))
        self.say(f"{roll}. {counted(sum(self.counts().values()), 'roll')} so far.")

    @intent()
    def _on_undo(self) -> None:
        if self.entries:
            entry = self.entries.pop()
            self.report(Retraction(entry.id))
            self.changed()
            self.say(f"Took back {counted(sum(entry.counts.values()), 'roll')}.")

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
        counts = {total: count for total, count in reading.counts.items() if count}
        rolls = None if reading.rolls is None else bytes(reading.rolls)
        self._on_cancel()
        self._add(Entry(f"file-{digest.hexdigest()[:16]}", counts, rolls))
        self.say(f"Added {counted(reading.size, 'roll')}.")

    @intent()
    def _on_cancel(self) -> None:
        self._source, self._reading = {}, None
