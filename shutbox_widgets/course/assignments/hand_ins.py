"""What a pupil hands in: a code to paste into a message, or a small text file that holds it."""

from dataclasses import dataclass
from functools import cached_property

from ...formats.records import RecordError, open_record
from ...text import tr
from .attempt import Attempt
from .packing import letters, packed, unpacked

FORMAT, VERSION = "shutbox-hand-in", 1
LONGEST_NAME = 60
LARGEST_FILE = 500_000
LARGEST_BATCH = 4_000_000
MOST_AT_ONCE = 200
# No code has a 0 in it, so this can only be the start of one.
_START = "SBX0"
_GROUP = 20


@dataclass(frozen=True)
class HandIn:
    """An attempt, under the `name` that its pupil typed."""

    name: str
    attempt: Attempt

    @cached_property
    def code(self) -> str:
        """In groups, so that a message can wrap it."""
        record = {"format": FORMAT, "version": VERSION, "name": self.name}
        code = _START + packed(record | self.attempt.record())
        return " ".join(code[at : at + _GROUP] for at in range(0, len(code), _GROUP))

    @property
    def file(self) -> bytes:
        """A text file: whose it is, for people, and then the code."""
        return f"{self.name}\r\n{self.attempt.assignment.name}\r\n\r\n{self.code}\r\n".encode()


def read_hand_ins(given: str | bytes) -> list[HandIn | RecordError]:
    """Each hand-in in a file or in pasted messages, or what is wrong with it. Never empty."""
    text = given if isinstance(given, str) else given.decode("ascii", errors="ignore")
    found = [_read(code) for code in letters(text).split(_START)[1:]]
    return found or [RecordError(tr("There is no hand-in here."))]


def read_batch(names: list[str], texts: list[str | None]) -> list[tuple[str, HandIn | RecordError]]:
    """Files or pasted text, by name. None stands for a file that is too large to be a hand-in."""
    too_large = [RecordError(tr("This is too large to be a hand-in."))]
    found = [
        (name, each)
        for name, text in zip(names, texts, strict=True)
        for each in (too_large if text is None else read_hand_ins(text))
    ]
    if len(found) > MOST_AT_ONCE:
        raise ValueError(tr("Take up to {most} at once.", most=MOST_AT_ONCE))
    return found


def _read(code: str) -> HandIn | RecordError:
    try:
        record = open_record(unpacked(code), FORMAT, VERSION)
        return HandIn(str(record.get("name", ""))[:LONGEST_NAME], Attempt.opened(record))
    except RecordError as error:
        return error
