"""The Markbook and Manage tabs. The teacher's labels are typed here."""

from typing import TypedDict

from .....classroom import results
from .....classroom.aliases import alias_name
from ...running_class import Classroom


class LabelledPupil(TypedDict):
    alias: str
    label: str
    code: str


class MarkbookTab(TypedDict):
    pupils: list[LabelledPupil]


def markbook_view(room: Classroom, choice: str) -> MarkbookTab:
    """Each pupil, with the code that gives them their alias back if there is one."""
    pupils = sorted(
        results.pupils(room.background_store), key=lambda pupil: alias_name(pupil["alias"])
    )
    codes = room.returns.live()
    return {
        "pupils": [
            {"alias": alias, "label": label, "code": codes.get(token, "")}
            for token, alias, label in pupils
        ]
    }
