"""The Markbook and Manage tabs. The teacher's labels are typed here."""

from typing import TypedDict

from .....classroom import results
from .....classroom.aliases import alias_name
from .....classroom.class_folder import class_names
from ...running_class import Classroom


class LabelledPupil(TypedDict):
    alias: str
    label: str
    code: str


class MarkbookTab(TypedDict):
    pupils: list[LabelledPupil]


class ManageTab(TypedDict):
    name: str
    names: list[str]


def markbook_view(room: Classroom, choice: str) -> MarkbookTab:
    """Each pupil, with the code that gives them their alias back if there is one."""
    pupils = sorted(results.pupils(room.desk), key=lambda pupil: alias_name(pupil["alias"]))
    codes = room.returns.live()
    return {
        "pupils": [
            {"alias": alias, "label": label, "code": codes.get(token, "")}
            for token, alias, label in pupils
        ]
    }


def manage_view(room: Classroom, choice: str) -> ManageTab:
    """This class, and the others that are kept beside it."""
    return {"name": room.settings["name"], "names": class_names(room.desk.database.path.parent)}
