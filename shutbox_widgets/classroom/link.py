"""A page's only way to its class: what one pupil may know and do, and no more.

Outside a class, SQLite is never loaded.
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from .errors import Refused
from .reports import Report
from .table_rows import Table
from .work import RecordKey, Stored, Unsaved

if TYPE_CHECKING:
    from .store import ClassStore

# The settings that widgets follow. The others include the teacher's key. Each pupil has three more
# orders of their own, from `assignments.orders_for`.
ORDERS = (
    "challenge",
    "given_rules",
    "pace",
    "paused",
    "pool",
    "pooled_rolls",
    "pooled_scores",
    "tables_off",
    "told",
)


class ClassChallenge(NamedTuple):
    """The teacher's latest challenge, and the seed of its dice."""

    number: int
    dice: str


@dataclass(frozen=True)
class ClassLink:
    """The server makes this, so a browser cannot claim to be someone else.

    `pupil` is empty on the teacher's own pages, which are never held, paused or pooled. `owner`
    names this visitor in a browser, where release 0.1's records are theirs if they `inherit` them.
    """

    file: str
    pupil: str = ""
    owner: str = ""
    inherits: bool = False

    def orders(self) -> dict[str, str]:
        """The teacher's orders now, or as last read while the file is in trouble."""
        # Saving reports the trouble, which must not stop a game.
        with suppress(ValueError):
            settings = opened(self.file).settings()
            orders = {name: settings[name] for name in ORDERS if name in settings}
            work = _work_orders(self.file, self.pupil, settings.get("work"))
            _last_read.setdefault(self.file, {})[self.pupil] = orders | work
        return _last_read.get(self.file, {}).get(self.pupil, {})

    def attempt(self, id: str) -> Any:
        """The record of this pupil's attempt that the markbook has, or None."""
        from . import assignments

        with suppress(ValueError):
            return assignments.attempt_of(opened(self.file), id, self.pupil)
        return None

    def challenge(self) -> ClassChallenge | None:
        """The challenge that the class is playing now, if any."""
        store = opened(self.file)
        number = int(store.setting("challenge"))
        return ClassChallenge(number, store.setting("dice")) if number else None

    def own_scores(self, rules: str) -> Counter[int]:
        """This pupil's penalties in the class's pool."""
        from . import results

        with suppress(ValueError):
            return results.own_scores(opened(self.file), self.pupil, rules)
        return Counter()

    def records(self, page: str, known: Mapping[RecordKey, Stored]) -> dict[RecordKey, Stored]:
        """This pupil's records for `page`. Those that are as `known` are not fetched again."""
        from . import records

        return records.read(opened(self.file), self.pupil, page, known)

    def has_tap(self, ticket: str) -> bool:
        """Whether this tap of the pupil's has been counted."""
        from . import records

        return records.has_tap(opened(self.file), self.pupil, ticket)

    def save(self, work: Unsaved) -> Refused | None:
        """Store all of `work`, or raise and store none. Returns why a report was not counted."""
        from . import records

        return records.save(opened(self.file), self.pupil, work)

    def alias(self) -> str:
        return opened(self.file).alias(self.pupil) or ""

    def table(self) -> Table | None:
        """The shared table at which this pupil sits."""
        from . import tables

        return tables.own(opened(self.file), self.pupil)

    def tables_offered(self) -> list[Table]:
        """Those that this pupil could join, or go back to."""
        from . import tables

        return tables.offered(opened(self.file), self.pupil)

    def save_tables(
        self, ticket: str, changed: Sequence[Table], reports: Sequence[Report]
    ) -> Refused | None:
        """As `save`, for a tap at a shared table."""
        from . import tables

        return tables.save(opened(self.file), self.pupil, ticket, changed, reports)


@lru_cache(maxsize=256)
def _work_orders(file: str, pupil: str, stamp: str | None) -> dict[str, str]:
    from . import assignments

    return assignments.orders_for(opened(file), pupil)


def order_in(settings: Mapping[str, str], name: str) -> Any:
    """The value of an order, which is a setting that holds JSON; None if it has not been given."""
    return json.loads(settings.get(name) or "null")


def opened(file: str) -> "ClassStore":
    """The one connection that all of a class's pages in this process share."""
    from .store import ClassStore

    if file not in _opened:
        _opened[file] = ClassStore(Path(file), keeper=False)
    return _opened[file]


def release(file: str) -> None:
    """Close that connection, so that the class can be deleted."""
    _last_read.pop(file, None)
    _work_orders.cache_clear()
    if store := _opened.pop(file, None):
        store.database.close()


_opened: dict[str, "ClassStore"] = {}
_last_read: dict[str, dict[str, dict[str, str]]] = {}
