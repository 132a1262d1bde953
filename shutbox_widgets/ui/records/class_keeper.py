"""One widget's records in a class, and what its pupil is told about them."""

from collections.abc import Callable, Mapping
from typing import TypedDict

from ...classroom.work import RecordKey, Stored
from .keeper import Keeper, Record, Texts


class ClassStatus(TypedDict):
    """The taps that are `unsaved` must stay in the browser's journal, until they are `saved`."""

    loaded: bool
    failed: bool
    text: str
    waiting: bool
    unsaved: list[str]
    saved: list[str]


class ClassKeeper:
    """Knows which of a widget's records differ from the class's. `PageSaver` moves them."""

    def __init__(
        self, keeper: Keeper, page: str, restore: Callable[[Texts], None], draw: Callable[[], None]
    ) -> None:
        self._keeper, self._page, self._restore, self.draw = keeper, page, restore, draw
        self.status = ClassStatus(
            loaded=False, failed=False, text="", waiting=False, unsaved=[], saved=[]
        )
        # Whether a record may have changed since `changes` last looked.
        self.touched = False
        # Whether work that the teacher will see is on its way.
        self.reporting = False
        self._blank: Texts = {}
        # The class's text of each record, and what the widget made of it, which may be migrated.
        self._seen: dict[str, str] = {}
        self._agreed: dict[str, str | None] = {}

    def load(self, records: Mapping[RecordKey, Stored], again: bool = False) -> None:
        """Take on those of `records` that are news. `again` also undoes what they lack."""
        first = not self.status["loaded"]
        if first:
            self._blank, self.status = self._keeper.texts(), {**self.status, "loaded": True}
        kept = self._keeper.kept
        shared = [each.format for each in kept if each.scope == "device"]
        if first or again:
            # A page's record is written at once, since it may hold a seed that was just drawn.
            self._seen, self._agreed = {}, {format: self._blank[format] for format in shared}
        news = {
            each.format: text
            for each in kept
            if (text := self._text_in(records, each)) and text != self._seen.get(each.format)
        }
        if not (first or again or news):
            return
        try:
            self._restore({**self._blank, **news} if again else news)
        finally:  # What could not be loaded is not written over until the pupil works on.
            self._seen |= news
            self._agreed |= {each.format: each.text() for each in kept if each.format in news}
        if first:  # Opening may change a page's record, as when the teacher has moved a lesson on.
            self._agreed |= {format: text for format, text in news.items() if format not in shared}

    def changes(self) -> dict[RecordKey, str]:
        """The records that have changed since this was last asked."""
        if not (self.touched and self.status["loaded"]):
            return {}
        self.touched, changed = False, {}
        for record in self._keeper.kept:
            key, text = self._key(record, self._keeper.slot), record.text()
            if text is not None and text != self._agreed.get(record.format):
                if record.trouble == "damaged":
                    changed[key._replace(format=f"{key.format}:damaged")] = self._seen[key.format]
                    record.trouble = None
                changed[key] = self._seen[record.format] = self._agreed[record.format] = text
        return changed

    def tell(self, **status: object) -> None:
        """Change the status, and show it."""
        self.status = {**self.status, **status}  # type: ignore[typeddict-item]
        self.draw()

    def _key(self, record: Record, slot: str | None) -> RecordKey:
        if record.scope == "device":
            return RecordKey("", "", record.format)
        return RecordKey(self._page, slot or "", record.format)

    def _text_in(self, records: Mapping[RecordKey, Stored], record: Record) -> str | None:
        stored = records.get(self._key(record, self._keeper.slot))
        if not stored or stored.source == "opened":
            stored = records.get(self._key(record, self._keeper.first_slot), stored)
        return stored.text if stored else None
