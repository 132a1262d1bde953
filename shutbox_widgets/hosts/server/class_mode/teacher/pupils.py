"""The Names and cards panel: the list, each pupil's name and pass, and tidying up."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypedDict

from .....classroom import roster
from .....classroom.merging import merge
from .....classroom.name_list import LONGEST_NAME, read_names
from .....text import tr, tr_plural
from .....ui.intents import BadIntent, intent
from ....pages.catalogue import Catalogue
from ...running_class import Admission, Classroom
from .cards import card_origins, halves
from .parts import token_of


class ListedPupil(TypedDict):
    alias: str
    label: str
    code: str
    work: int
    removed: bool


class PupilsTab(TypedDict):
    admission: Admission
    pupils: list[ListedPupil]
    moved: str


def pupils_view(room: Classroom, choice: str) -> PupilsTab:
    """In order of joining, so that a row stays in its place while it is being named."""
    printed, moved = room.settings.get("cards_origin", ""), ""
    if printed and printed not in card_origins(room):
        moved = tr(
            "The cards were printed for {address}, and this computer now has another address. "
            "Their passes can still be typed. For their QR codes to work, print them again.",
            address=printed,
        )
    pupils: list[ListedPupil] = [
        {
            "alias": pupil["alias"],
            "label": pupil["label"],
            "code": halves(pupil["pass"]),
            "work": pupil["work"],
            "removed": bool(pupil["removed"]),
        }
        for pupil in roster.everyone(room.background_store)
    ]
    return {"admission": room.admission, "pupils": pupils, "moved": moved}


@dataclass
class Listing:
    room: Classroom
    catalogue: Catalogue

    @intent(limit=100)
    def _on_admit(self, who: Admission) -> None:
        self.room.background_store.change(admission=who)

    @intent(limit=50_000)
    def _on_add_names(self, pasted: str) -> None:
        names = read_names(pasted)
        added = roster.add_names(self.room.background_store, names)
        self._on_admit("list")
        self.room.notice = tr_plural("{count} pupil added.", "{count} pupils added.", added)
        if added < len(names):
            self.room.notice += " " + tr(
                "Already here: {count}. For another pupil of the same name, add an initial.",
                count=len(names) - added,
            )

    @intent(limit=200)
    def _on_label(self, alias: str, label: str) -> None:
        self.room.background_store.label(alias, label.strip()[:LONGEST_NAME])

    @intent(limit=500)
    def _on_printed(self, origin: str) -> None:
        self.room.background_store.change(cards_origin=origin)

    @intent(limit=200)
    def _on_replace_card(self, alias: str) -> None:
        self._change(roster.replace_cards, alias)

    @intent(limit=200)
    def _on_merge(self, alias: str, into: str) -> None:
        if alias == into:
            raise BadIntent
        self._change(merge, alias, into)

    @intent(limit=200)
    def _on_remove_pupil(self, alias: str, removed: bool) -> None:
        self._change(roster.set_removed, alias, removed=removed)

    @intent(limit=200)
    def _on_erase_pupil(self, alias: str) -> None:
        """From every class that was restored from this one's backups, too."""
        pupil = token_of(self.room, alias)
        try:
            for room in self.room.open_classes:
                if room.background_store.pupil(pupil):
                    room.damaged_copy = None
                    roster.erase(room.background_store, pupil)
        finally:
            self.room.changed_pupils.append(pupil)

    def _change(self, change: Callable[..., None], *aliases: str, **how: object) -> None:
        """Their open pages then end, and find out afresh whose they are."""
        pupils = [token_of(self.room, alias) for alias in aliases]
        change(self.room.background_store, *pupils, **how)
        self.room.changed_pupils += pupils
