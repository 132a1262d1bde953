"""All that differs between two open pages. Many may share a process, so none of it is global."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol
from weakref import WeakKeyDictionary

from ..classroom.link import ClassLink
from ..text import speaking


class Follower(Protocol):
    """Something on the page that follows the teacher."""

    def hear(self, orders: dict[str, str]) -> None:
        """Take the class's orders as they stand."""


@dataclass(eq=False)
class Session:
    """One open page. Its host runs all of the page's code inside `entered`."""

    # Whether a refresh runs the same cells in the same order, unlike in a notebook.
    served: bool = False
    # Empty for the usual language.
    language: str = ""
    # The notebook's name, such as "lessons/03-which-total-wins.ipynb". It names a pupil's records.
    page: str = ""
    # Where the page's notebook is.
    folder: Path = field(default_factory=Path)
    # The URL of a folder of cacheable scripts, or None if a kernel must send them.
    assets: str | None = None
    classroom: ClassLink | None = None
    # A pupil's `PageSaver`, once `page_saver` has made it.
    saver: object = None
    # How many widgets of each kind have been made, which names their records.
    made: Counter[str] = field(default_factory=Counter)
    followers: WeakKeyDictionary[Follower, None] = field(default_factory=WeakKeyDictionary)

    @contextmanager
    def entered(self) -> Iterator[None]:
        before = _entered.set(self)
        try:
            with speaking(self.language):
                yield
        finally:
            _entered.reset(before)


_entered: ContextVar[Session] = ContextVar("session")
_of_process = Session()


def current_session() -> Session:
    """The session that was entered. A kernel enters none, and has one of its own."""
    return _entered.get(_of_process)
