"""A running class: its store, and the addresses at which it can be reached."""

import hashlib
import re
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

from ....classroom import outbox
from ....classroom.database import ClassError
from ....classroom.store import ClassStore

TEACHER = "teacher"
CHALLENGE = "notebooks/challenge.ipynb"
# Enough for a lesson, the board and a refresh in flight; too few to fill the class alone.
PAGES_EACH = 4


def open_class(name: str, folder: Path | None) -> ClassStore:
    """The class of this name in `folder`, or in the user's data directory."""
    stem = re.sub(r"\W+", "-", name.lower()).strip("-")
    if not 1 <= len(stem) <= 60:
        raise ValueError("A class's name needs 1 to 60 letters or digits, such as 7B.")
    folder = folder or platformdirs.user_data_path("shutbox-widgets", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    file = folder.resolve() / f"class-{stem}.sqlite"
    try:
        file.touch(mode=0o600)  # It holds the teacher's key.
        return ClassStore(file)
    except ClassError as error:
        raise ClassError(f"{error} It has been left as it is: {file}") from error


@dataclass
class Classroom:
    """`size` pupils are expected, at one of `origins`; the first is the likeliest to work."""

    store: ClassStore
    size: int
    origins: list[str] = field(default_factory=list)

    @property
    def featured(self) -> str:
        """The name of the page at the top of the pupils' home page."""
        return self.store.setting("featured")

    @property
    def has_challenge(self) -> bool:
        return self.store.setting("challenge") != "0"

    def pupils_link(self, origin: str = "") -> str:
        """The address in the QR code, which needs no typing."""
        return f"{origin or self.origins[0]}/join/{self.store.setting('link')}"

    def teacher_link(self, origin: str) -> str:
        return f"{origin}/teacher?key={self.store.setting('key')}"

    def kernel_variables(self, visitor: str) -> dict[str, str]:
        """What a visitor's kernel needs to find the class. A teacher's rolls are not pooled."""
        pupil = "" if visitor == TEACHER else visitor
        return {
            outbox.FILE_VARIABLE: str(self.store.database.path),
            outbox.PUPIL_VARIABLE: pupil,
            outbox.SEAL_VARIABLE: _digest("seal", self.store.setting("key")),
            outbox.OWNER_VARIABLE: _digest(self.store.setting("link"), visitor)[:16],
        }


def _digest(*parts: str) -> str:
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()
