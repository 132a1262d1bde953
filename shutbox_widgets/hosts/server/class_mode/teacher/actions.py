"""What the teacher can do to the class. All of it runs in the background."""

import json
import secrets
from dataclasses import dataclass

from .....classroom import results
from .....classroom.reports import TWO_DICE_ID
from .....ui.intents import BadIntent, checked_arguments, find_intent, intent
from ....pages.catalogue import CHALLENGE, Catalogue
from ...running_class import Classroom
from .giving import Giving
from .hand_ins import Collecting
from .markbook import Marking
from .pairing import Pairing
from .pupils import Listing
from .state import Presentable
from .steering import Steering
from .work import Setting

_ENTRIES = range(1, 2**63)


@dataclass
class Teacher:
    room: Classroom
    catalogue: Catalogue

    def do(self, name: str, body: bytes) -> None:
        """Carry out the intent `name`, whose arguments are the JSON in `body`."""
        method, terms = find_intent(
            [kind(self.room, self.catalogue) for kind in INTENT_OWNERS], name
        )
        try:
            arguments = json.loads(body or "{}")
            json.dumps(arguments, ensure_ascii=False).encode()  # SQLite refuses half an emoji.
        except (ValueError, RecursionError):
            raise BadIntent from None
        method(**checked_arguments(method, terms, arguments, ()))

    @intent()
    def _on_reveal(self, question: str, shown: bool) -> None:
        self.room.background_store.reveal(question, shown)

    @intent()
    def _on_pick(self, entry: int, picked: bool) -> None:
        if entry in _ENTRIES:
            self.room.background_store.pick(entry, picked)

    @intent(limit=60_000)
    def _on_drop(self, entries: list[int]) -> None:
        self.room.background_store.drop(entry for entry in entries if entry in _ENTRIES)

    @intent()
    def _on_drop_rolls(
        self, kind: results.Kind, alias: str, latest: bool, dice: str = TWO_DICE_ID
    ) -> None:
        entries = results.roll_entries(self.room.background_store, kind, alias, dice)
        self.room.background_store.drop(entries[-1:] if latest else entries)

    @intent()
    def _on_undo_drop(self, batch: int) -> None:
        if batch in _ENTRIES:
            self.room.background_store.undo_drop(batch)

    @intent()
    def _on_new_pool(self, after: int | None = None) -> None:
        """`after` is the pool that the teacher saw, so that a request sent twice begins one."""
        if after in (None, int(self.room.settings["pool"])):
            self.room.background_store.advance("pool")

    @intent()
    def _on_new_challenge(self, after: int | None = None) -> None:
        if after in (None, int(self.room.settings["challenge"])):
            self.room.background_store.advance(
                "challenge", dice=secrets.token_hex(16), featured=CHALLENGE, sent=""
            )

    @intent(limit=1000)
    def _on_present(self, tab: Presentable, choice: str) -> None:
        self.room.background_store.change(presented=tab, presented_choice=choice)

    @intent()
    def _on_rescue(self) -> None:
        self.room.background_store.rescue(self.room.settings)
        self.room.damaged_copy = self.room.background_store.database.damaged_copy

    @intent()
    def _on_dismiss(self) -> None:
        self.room.damaged_copy, self.room.notice = None, ""


# Every class with intents of the teacher's. Each is made from the room and the catalogue.
INTENT_OWNERS = (Teacher, Collecting, Giving, Listing, Marking, Pairing, Setting, Steering)
