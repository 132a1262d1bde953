"""Lets a second start find the server that is running already."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from ..text import tr

_PATIENCE_SECONDS = 60


def own_folder() -> Path:
    """This user's folder of locks and logs. It is private, as they hold the teacher's link."""
    folder = platformdirs.user_data_path("shutbox-widgets", appauthor=False) / "running"
    for each in (folder.parent, folder):
        each.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


class Place:
    """Held by one server of a kind at a time. The system frees it however that server ends."""

    def __init__(self, *kind: object) -> None:
        name = hashlib.sha256(repr(kind).encode()).hexdigest()[:16]
        self._lock = FileLock(own_folder() / f"{name}.lock")
        self._link = own_folder() / f"{name}.link"

    def take_or_find(self) -> str:
        """The link of the server that has this place. With none, the place is now ours."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        # One that has the place and no link is starting, or stopping.
        while time.monotonic() < deadline:
            with suppress(Timeout):
                self._lock.acquire(blocking=False)
                self.announce("")
                return ""
            with suppress(FileNotFoundError):
                if link := self._link.read_text("utf-8"):
                    return link
            time.sleep(0.1)
        raise OSError(tr("Shut the Box is running already, but does not answer."))

    def announce(self, link: str) -> None:
        self._link.write_text(link, "utf-8")

    def leave(self) -> None:
        if self._lock.is_locked:
            self.announce("")
            self._lock.release()
