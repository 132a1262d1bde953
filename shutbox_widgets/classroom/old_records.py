"""Takes in what release 0.2 left in a pupil's browser."""

import hmac
import json
import sys
from collections.abc import Mapping

from ..formats.records import Json, RecordError, open_record
from . import records
from .reports import Answer, Arrival, Practised, Report, Retraction, Rolls, Score
from .store import ClassStore
from .work import Change, Stored, key_from_browser

_OUTBOX = "shutbox-outbox"
# The browser sends these taps itself.
_JOURNAL = "shutbox-unsent"
_KINDS: dict[str, type[Report]] = {
    kind.__name__.lower(): kind for kind in (Rolls, Answer, Score, Practised, Retraction, Arrival)
}


def take_in(store: ClassStore, pupil: str, held: Mapping[str, str], seal: str) -> None:
    """`held` is by the browser's keys, less their owner. `seal` signed the reports among it."""
    changes, reports = {}, []
    with store.database.writing() as connection:
        store.require_pupil(pupil)
        for name, text in held.items():
            if not (key := key_from_browser(name)) or key.format == _JOURNAL:
                continue
            try:
                content = open_record(text, key.format, sys.maxsize)
            except RecordError:
                continue
            if key.format == _OUTBOX:
                reports += _sealed_reports(content, pupil, seal)
            elif _holds_more(text, stored := records.read_one(store, pupil, key)):
                changes[key] = Change(stored.revision if stored else 0, "copied", text)
        records.write(connection, pupil, changes)
        store.take(connection, pupil, reports)


def _holds_more(text: str, stored: Stored | None) -> bool:
    """Old records have no date. They grow with use, so of two copies the longer is kept."""
    if not stored or stored.source == "opened":
        return True
    return stored.source == "copied" and (len(text), text) > (len(stored.text), stored.text)


def _sealed_reports(outbox: Json, pupil: str, seal: str) -> list[tuple[float, Report]]:
    """Those that the file could not take at the time, if they are this pupil's and unedited."""
    waiting = outbox.get("waiting")
    signed = hmac.new(seal.encode(), f"{pupil} {waiting}".encode(errors="replace"), "sha256")
    given = str(outbox.get("seal")).encode(errors="replace")
    if not hmac.compare_digest(given, signed.hexdigest().encode()):
        return []
    return [(made, _report(kind, fields)) for made, kind, fields in json.loads(str(waiting))]


def _report(kind: str, fields: Json) -> Report:
    if kind == "rolls":
        fields["counts"] = {int(total): count for total, count in fields["counts"].items()}
    return _KINDS[kind](**fields)
