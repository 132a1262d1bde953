"""Versioned records that a widget keeps. Outside a class, keeper.js stores them."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypedDict

import traitlets

from ...formats.records import Json, NewerRecordError, open_record
from ...text import tr
from ..session import current_session
from .names import first_slot_name, slot_name

LONGEST_RECORD = 2_000_000

Scope = Literal["tab", "page", "device"]
Texts = Mapping[str, str | None]


class KeptRecord(TypedDict):
    format: str
    scope: Scope
    text: str | None
    damaged: bool


class Keeping(TypedDict):
    records: list[KeptRecord]
    slot: str | None
    firstSlot: str | None
    owner: tuple[str, bool] | None


@dataclass
class Record:
    """One thing that a widget keeps.

    A "tab" record lasts as long as its browser tab. A "page" record lasts on the device, for one
    widget on one page. A "device" record is shared by all widgets. `load` is called again whenever
    another tab or widget changes the record: it replaces all that `save` wrote, takes any version
    up to this one, and changes nothing if it raises. With no `save`, an old format is only read.
    In a class, every record lasts, and follows its pupil to any device.
    """

    format: str
    version: int
    scope: Scope
    save: Callable[[], Json] | None
    load: Callable[[Json], None]
    trouble: Literal["damaged", "newer"] | None = field(default=None, init=False)

    def text(self) -> str | None:
        """What the browser should hold now; None leaves what it holds alone."""
        if not self.save or self.trouble == "newer":
            return None
        content = {**self.save(), "format": self.format, "version": self.version}
        return json.dumps(content, sort_keys=True, separators=(",", ":"))

    def restore(self, text: str) -> None:
        """Load `text`, or else note the `trouble` with it."""
        self.trouble = None
        if len(text) > LONGEST_RECORD:
            self.trouble = "damaged"
        elif text != self.text():
            try:
                self.load(open_record(text, self.format, self.version))
            except NewerRecordError:
                self.trouble = "newer"
            except (ValueError, LookupError, TypeError, AttributeError, traitlets.TraitError):
                self.trouble = "damaged"


class Keeper:
    """One widget's records, and which of them the browser holds."""

    def __init__(self, records: Sequence[Record], kind: str, key: str | None, setup: str) -> None:
        self.slot, self.first_slot = slot_name(kind, key), first_slot_name(kind, key, setup)
        self.kept = [each for each in records if self.slot or each.scope == "device"]
        self._state = records
        self._person: str | None = None
        self._blank: Texts = {}
        self._put_by: dict[str, Texts] = {}

    def texts(self) -> Texts:
        """The widget's whole state, whether or not the browser keeps it."""
        return {record.format: record.text() for record in self._state}

    def restore(self, texts: Texts) -> str:
        """Load each of `texts`, and return what the pupil should be told."""
        notice = ""
        for record in self._state:
            if (text := texts.get(record.format)) is not None:
                record.restore(text)
                notice = _notice(record) or notice
        return notice

    def serve(self, person: str) -> None:
        """Put by the last person's work, for a kernel that outlives the page, as in JupyterLab."""
        if self._person is None:
            self._blank = self.texts()
        elif person != self._person:
            self._put_by[self._person] = self.texts()
            self.restore(self._put_by.pop(person, self._blank))
        self._person = person

    def view(self) -> Keeping:
        link = current_session().classroom
        records: list[KeptRecord] = [
            {
                "format": record.format,
                "scope": record.scope,
                "text": record.text(),
                "damaged": record.trouble == "damaged",
            }
            # A pupil's records are in their class's file.
            for record in ([] if link and link.pupil else self.kept)
        ]
        return {
            "records": records,
            "slot": self.slot,
            "firstSlot": self.first_slot,
            "owner": (link.owner, link.inherits) if link and link.owner else None,
        }


def _notice(record: Record) -> str:
    if record.trouble == "damaged":
        return tr("Your saved progress could not be read, so this has started afresh.")
    if record.trouble == "newer":
        return tr("Your saved progress is from a newer version. It is kept, but not used here.")
    return ""
