"""Lets a second start find the server that is running already."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from ..classroom.class_folder import usual_folder
from ..text import tr

PATIENCE_SECONDS = 60


def own_folder() -> Path:
    """This user's folder of locks and logs. It is private, as they hold the teacher's link."""
    folder = usual_folder() / "running"
    for each in (folder.parent, folder):
        each.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


class ServerLock:
    """Held by one server at a time, and freed by the system however that server ends."""

    def __init__(self, stem: Path) -> None:
        self._lock, self._link = FileLock(stem.with_suffix(".lock")), stem.with_suffix(".link")

    @classmethod
    def for_flags(cls, *flags: object) -> Self:
        return cls(own_folder() / hashlib.sha256(repr(flags).encode()).hexdigest()[:16])

    @classmethod
    def for_classes(cls, folder: Path) -> Self:
        """It is in the folder itself, so it holds by whatever path or user that is reached."""
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return cls(folder / "server")

    def take(self) -> bool:
        """Whether the lock is now ours."""
        with suppress(Timeout):
            if not self._lock.is_locked:
                self._lock.acquire(blocking=False)
                self.announce("")
        return self._lock.is_locked

    def take_or_find(self) -> str:
        """The link of the server that holds the lock. With none, it is now ours."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        # One that has the lock and no link is starting, or stopping.
        while time.monotonic() < deadline:
            if self.take():
                return ""
            with suppress(FileNotFoundError):
                if link := self._link.read_text("utf-8"):
                    return link
            time.sleep(0.1)
        raise OSError(tr("Shut the Box is running already, but does not answer."))

    def announce(self, link: str) -> None:
        self._link.touch(mode=0o600)
        self._link.write_text(link, "utf-8")

    def leave(self) -> None:
        if self._lock.is_locked:
            self.announce("")
            self._lock.release()
