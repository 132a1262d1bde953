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

from ....text.catalogues import OWN_FOLDER_VARIABLE
from ....text.language import LANGUAGE_VARIABLE
from ....ui.session import Session, current_session
from ...sessions.page import Page
from ...sessions.running import prepare_process
from . import libraries

_SLICE_SECONDS = 0.02
_CONTENT = Path(shutbox_widgets.__path__[0], "content")


def begin_in_kernel(language: str, assets: str, folder: str) -> None:
    """For a notebook that JupyterLite's kernel runs."""
    _speak(language)
    os.chdir(_CONTENT / folder)
    current_session().served, current_session().assets = True, assets


def _speak(language: str) -> None:
    """A change of language starts another Python."""
    os.environ[LANGUAGE_VARIABLE] = language
    os.environ[OWN_FOLDER_VARIABLE] = str(_CONTENT / "locale")


class Host:
    """Its arguments and results are JSON text, or JavaScript's arrays of bytes."""

    def __init__(self, language: str, assets: str, wheels: str, fetch: Callable[[str], Any]):
        _speak(language)
        self._assets = assets
        self.reply_data: bytes | None = None
        self._libraries = libraries.OnDemand(json.loads(wheels), lambda url: fetch(url).to_bytes())
        self._chores: deque[Iterator[None]] = deque([libraries.warming_widgets()])
        sys.meta_path.insert(0, self._libraries)
        prepare_process()

    def open(self, folder: str, sources: str) -> str:
        # This Python has one page at a time, so a teacher's code may read the files beside it.
        os.chdir(_CONTENT / folder)
        self._page = Page(Session(served=True, folder=_CONTENT / folder, assets=self._assets))
        return self._page.open(json.loads(sources)).text

    def receive(self, to: str, message: str, *buffers: Any) -> str:
        data = [each.to_memoryview() for each in buffers]
        text, self.reply_data = self._page.receive(to, json.loads(message), data)
        return text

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
