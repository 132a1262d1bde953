"""Long work in slices, so that a widget stays alive without threads, which Pyodide lacks."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypedDict

SLICE_SECONDS = 0.15


class WorkView(TypedDict):
    label: str
    done: float


@dataclass
class Work:
    """`steps` does a little at a time, and yields the fraction done."""

    label: str
    steps: Iterator[float]
    then: Callable[[], object] | None
    stopped: Callable[[], object] | None
    done: float = 0.0

    def advance(self) -> bool:
        """Work for one slice, and say whether that finished it."""
        deadline = time.monotonic() + SLICE_SECONDS
        for done in self.steps:
            self.done = float(done)
            if time.monotonic() > deadline:
                return False
        return True

    def view(self) -> WorkView:
        return {"label": self.label, "done": self.done}
