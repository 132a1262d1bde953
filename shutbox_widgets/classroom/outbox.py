"""A kernel's line to its class. Outside a class, SQLite is never loaded."""

import hmac
import json
import os
import time
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from ..formats.records import Json, RecordError
from ..text import tr
from .reports import Answer, Arrival, Practised, Report, Retraction, Rolls, Score

if TYPE_CHECKING:
    from .store import ClassStore

# The server sets these in each kernel, so a browser cannot claim to be someone else.
FILE_VARIABLE = "SHUTBOX_CLASS_FILE"
PUPIL_VARIABLE = "SHUTBOX_PUPIL"
SEAL_VARIABLE = "SHUTBOX_SEAL"
OWNER_VARIABLE = "SHUTBOX_RECORD_OWNER"
HEIR_VARIABLE = "SHUTBOX_INHERITS_RECORDS"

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


class ClassChallenge(NamedTuple):
    """The teacher's latest challenge, and the seed of its dice."""

    number: int
    dice: str


def record_owner() -> tuple[str, bool] | None:
    """In a class, an opaque id for this visitor, and whether unowned records are theirs."""
    owner = os.environ.get(OWNER_VARIABLE)
    return (owner, bool(os.environ.get(HEIR_VARIABLE))) if owner else None


def this_class() -> "ClassStore | None":
    """The class that this kernel serves, if any."""
    file = os.environ.get(FILE_VARIABLE)
    return _opened(file) if file else None


def class_challenge() -> ClassChallenge | None:
    """The challenge that the class is playing now, if any. It is cheap to ask at every tap."""
    store = this_class()
    if store and (number := int(store.setting("challenge"))):
        return ClassChallenge(number, store.setting("dice"))
    return None


@cache
def _opened(file: str) -> "ClassStore":
    from .store import ClassStore

    return ClassStore(Path(file), keeper=False)


class Outbox:
    """Saves one widget's reports, and keeps those that could not be saved to try again."""

    def __init__(self, file: str, pupil: str, seal: str = "") -> None:
        self._file, self._pupil, self._seal = file, pupil, seal
        # Each with the moment that it was made, so that a late copy cannot undo a later change.
        self._waiting: list[tuple[float, Report]] = []
        self._status: tuple[bool, str] | None = None

    @classmethod
    def from_environment(cls) -> "Outbox | None":
        """The outbox for this kernel's pupil, or None if it has none."""
        file, pupil = os.environ.get(FILE_VARIABLE), os.environ.get(PUPIL_VARIABLE)
        return cls(file, pupil, os.environ.get(SEAL_VARIABLE, "")) if file and pupil else None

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
            _opened(self._file).save_all(self._pupil, self._waiting)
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
        message = f"{self._pupil} {text}".encode(errors="replace")
        return hmac.new(self._seal.encode(), message, "sha256").hexdigest()


def _report(kind: str, fields: Json) -> Report:
    if kind == "rolls":
        fields["counts"] = {int(total): count for total, count in fields["counts"].items()}
    return _KINDS[kind](**fields)
