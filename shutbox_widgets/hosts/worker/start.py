"""What worker.js calls."""

import json
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import shutbox_widgets

from ...text.catalogues import OWN_FOLDER_VARIABLE
from ...text.language import LANGUAGE_VARIABLE
from ...ui.session import current_session
from . import libraries
from .page import Page, leave_out_jupyter

_SLICE_SECONDS = 0.02


def as_a_served_page(language: str, assets: str) -> Path:
    """Set what `shutbox` would set in a kernel. Returns the folder of notebooks/ and lessons/."""
    content = Path(shutbox_widgets.__path__[0], "content")
    os.environ["VOILA_KERNEL_ID"] = "static"
    current_session().assets = assets
    os.environ[LANGUAGE_VARIABLE] = language
    os.environ[OWN_FOLDER_VARIABLE] = str(content / "locale")
    return content


class Host:
    """Its arguments and results are JSON text, or JavaScript's arrays of bytes."""

    def __init__(self, language: str, assets: str, wheels: str, fetch: Callable[[str], Any]):
        self._content = as_a_served_page(language, assets)
        self._libraries = libraries.OnDemand(json.loads(wheels), lambda url: fetch(url).to_bytes())
        self._chores: deque[Iterator[None]] = deque([libraries.warming_widgets()])
        sys.meta_path.insert(0, self._libraries)
        leave_out_jupyter()

    def open(self, folder: str, sources: str) -> str:
        self.page = Page(str(self._content / folder), json.loads(sources))
        return self.page.update()

    def receive(self, to: str, message: str, *buffers: Any) -> str:
        self.page.receive(to, message, [each.to_memoryview() for each in buffers])
        return self.page.update()

    def numpy_has_arrived(self) -> None:
        self._chores.append(libraries.warming_numpy(self._libraries))

    def do_chores(self) -> bool:
        """Work for a moment, and say whether there is more."""
        deadline = time.monotonic() + _SLICE_SECONDS
        while self._chores:
            for _step in self._chores[0]:
                if time.monotonic() > deadline:
                    return True
            self._chores.popleft()
        return False
