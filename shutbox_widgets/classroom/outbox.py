"""A kernel's line to its class. Outside a class, SQLite is never loaded."""

import os
from collections import deque
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from .reports import Report

if TYPE_CHECKING:
    from .store import ClassStore

# The server sets these in each pupil's kernel, so a browser cannot claim to be someone else.
FILE_VARIABLE = "SHUTBOX_CLASS_FILE"
PUPIL_VARIABLE = "SHUTBOX_PUPIL"

_MOST_WAITING = 5000


def this_class() -> "ClassStore | None":
    """The class that this kernel serves, if any."""
    file = os.environ.get(FILE_VARIABLE)
    return _opened(file) if file else None


@cache
def _opened(file: str) -> "ClassStore":
    from .store import ClassStore

    return ClassStore(Path(file))


class Outbox:
    """Saves one widget's reports, and keeps those that could not be saved to try again."""

    def __init__(self, file: str, pupil: str) -> None:
        self._file, self._pupil = file, pupil
        self._waiting: deque[Report] = deque(maxlen=_MOST_WAITING)
        self._status: dict[str, object] | None = None

    @classmethod
    def from_environment(cls) -> "Outbox | None":
        """The outbox for this kernel's pupil, or None if it has none."""
        file, pupil = os.environ.get(FILE_VARIABLE), os.environ.get(PUPIL_VARIABLE)
        return cls(file, pupil) if file and pupil else None

    def send(self, report: Report) -> None:
        """Save `report`, after any that are waiting."""
        self._waiting.append(report)
        self.retry()

    def retry(self) -> None:
        """Save what is waiting. The pupil is told "saved" only once it is on disk."""
        from .database import ClassError
        from .store import Refused

        while self._waiting:
            try:
                _opened(self._file).save(self._pupil, self._waiting[0])
                self._status = {"failed": False, "text": "✓ Saved to your class"}
            except Refused as refusal:
                self._status = {"failed": True, "text": f"Not saved to your class. {refusal}"}
            except ClassError as error:
                advice = "Tell your teacher, and keep this page open: it will try again."
                self._status = {"failed": True, "text": f"Not saved yet. {error} {advice}"}
                return
            self._waiting.popleft()

    def status(self) -> dict[str, object] | None:
        """What to tell the pupil; None before their first report."""
        return self._status and {**self._status, "waiting": bool(self._waiting)}
