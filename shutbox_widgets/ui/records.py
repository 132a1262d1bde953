"""Versioned records that a widget keeps in the browser."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from ..formats.records import Json, NewerRecordError, open_record

LONGEST_RECORD = 2_000_000

_made: Counter[str] = Counter()


@dataclass
class Record:
    """One thing that a widget keeps. `load` must change nothing if it raises.

    A "tab" record lasts as long as its browser tab. A "page" record lasts on the device, for
    one widget on one page. A "device" record is shared by all widgets and tabs: `load` is
    called again whenever another changes it, and should merge.
    """

    format: str
    version: int
    scope: Literal["tab", "page", "device"]
    save: Callable[[], Json]
    load: Callable[[Json], None]
    _loaded: bool = field(default=False, init=False)
    _frozen: bool = field(default=False, init=False)

    def text(self) -> str | None:
        """What the browser should hold now; None leaves a later release's record alone."""
        if self._frozen:
            return None
        content = {**self.save(), "format": self.format, "version": self.version}
        return json.dumps(content, sort_keys=True, separators=(",", ":"))

    def restore(self, text: str | None) -> Literal["damaged", "newer"] | None:
        """Load what the browser held, and name the trouble if there was any."""
        # A kernel that outlives the page, as JupyterLab's does, knows better than the record.
        if self._loaded and self.scope != "device":
            return None
        self._loaded = True
        if text is None:
            return None
        if len(text) > LONGEST_RECORD:
            return "damaged"
        try:
            self.load(open_record(text, self.format, self.version))
        except NewerRecordError:
            self._frozen = True
            return "newer"
        except (ValueError, LookupError, TypeError, AttributeError):
            return "damaged"
        return None


def slot_name(kind: str, key: str | None) -> str | None:
    """The name of one widget's own records, or None if it should keep none.

    Voilà runs the same cells in the same order on each refresh, so there the nth widget of a
    kind is the same widget. In a notebook, a cell that is run again should start afresh.
    """
    if key is not None:
        return f"key:{key}"
    if "VOILA_KERNEL_ID" not in os.environ:
        return None
    _made[kind] += 1
    # Hashed, as `kind` may hold a seed that the browser should not see.
    return f"{hashlib.sha256(kind.encode()).hexdigest()[:8]}#{_made[kind]}"
