"""A widget's reports on their way to its class."""

import hmac
import json
import time
from dataclasses import asdict
from typing import TypedDict

from ..formats.records import Json, RecordError
from ..text import tr
from .link import ClassLink
from .reports import Answer, Arrival, Practised, Report, Retraction, Rolls, Score

MOST_WAITING = 5000

_KINDS: dict[str, type[Report]] = {
    "rolls": Rolls,
    "answer": Answer,
    "score": Score,
    "practised": Practised,
    "retraction": Retraction,
    "arrival": Arrival,
}
_KIND_NAMES = {kind: name for name, kind in _KINDS.items()}


class ClassStatus(TypedDict):
    """What to tell a pupil about their reports."""

    failed: bool
    text: str
    waiting: bool


class Outbox:
    """Saves one widget's reports, and keeps those that could not be saved to try again."""

    def __init__(self, link: ClassLink) -> None:
        self._link = link
        # Each with the moment that it was made, so that a late copy cannot undo a later change.
        self._waiting: list[tuple[float, Report]] = []
        self._status: tuple[bool, str] | None = None

    def send(self, *reports: Report) -> None:
        """Save `reports` together, after any that are waiting."""
        self._waiting += [(time.time(), report) for report in reports]
        self.retry()
        if len(self._waiting) > MOST_WAITING:
            del self._waiting[MOST_WAITING:]
            self._status = True, tr("Not saved, and no more can wait. Tell your teacher.")

    def retry(self) -> None:
        """Save what is waiting. The pupil is told "saved" only once it is on disk."""
        if not self._waiting:
            return
        from .errors import ClassError, Refused

        try:
            self._link.save(self._waiting)
        except Refused as refusal:
            self._status = True, tr("Not counted in your class. {reason}", reason=refusal)
        except ClassError as error:
            text = tr(
                "Not saved yet. {reason} Tell your teacher. This page will try again.", reason=error
            )
            self._status = True, text
            return
        else:
            # Turning to a step is no work of the pupil's, so it earns no tick.
            if any(not isinstance(report, Arrival) for _, report in self._waiting):
                self._status = False, tr("✓ Saved to your class")
            elif self._status and self._status[0]:
                self._status = None
        self._waiting = []

    def status(self) -> ClassStatus | None:
        """What to tell the pupil; None before their first report."""
        if not self._status:
            return None
        failed, text = self._status
        return {"failed": failed, "text": text, "waiting": bool(self._waiting)}

    def save(self) -> Json:
        """The reports that are waiting, for the browser to keep. They are sealed against edits."""
        if not self._waiting:
            return {"waiting": "", "seal": ""}
        rows = [(made, _KIND_NAMES[type(each)], asdict(each)) for made, each in self._waiting]
        text = json.dumps(rows, separators=(",", ":"))
        return {"waiting": text, "seal": self._sealed(text)}

    def load(self, data: Json) -> None:
        """Replace what is waiting. Only what `save` made for this pupil is taken."""
        text, seal = data.get("waiting"), str(data.get("seal")).encode(errors="replace")
        if not isinstance(text, str) or (
            text and not hmac.compare_digest(seal, self._sealed(text).encode())
        ):
            raise RecordError(tr("This record is damaged."))
        rows = json.loads(text or "[]")
        if self._waiting and not rows:
            self._status = None  # Another tab has sent them.
        self._waiting = [(made, _report(kind, fields)) for made, kind, fields in rows]

    def _sealed(self, text: str) -> str:
        message = f"{self._link.pupil} {text}".encode(errors="replace")
        return hmac.new(self._link.seal.encode(), message, "sha256").hexdigest()


def _report(kind: str, fields: Json) -> Report:
    if kind == "rolls":
        fields["counts"] = {int(total): count for total, count in fields["counts"].items()}
    return _KINDS[kind](**fields)
