"""What the teacher's page shows: one tab's view, and what stands around every tab."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypedDict
from urllib.parse import urlsplit

from .....classroom import results
from .....classroom.errors import ClassError, Damaged
from .....text import tr, tr_plural
from ....pages.catalogue import CHALLENGE, PLAY, Page
from ....pages.home import units
from ...classes import Classes
from ...running_class import Classroom
from .answers import answers_view, presented_answers
from .join import join_view
from .league import league_view, presented_league
from .manage import manage_view
from .markbook import markbook_view
from .pairing import tables_view
from .parts import TeacherOption
from .progress import progress_view
from .pupils import pupils_view
from .rolls import rolls_view
from .scores import challenge_view, scores_view
from .steering import SteeringView, steering_view
from .topics import topics_view
from .work import work_view

Presentable = Literal["join", "rolls", "answers", "scores", "league", "challenge", "tables"]

_Views = dict[str, Callable[[Classroom, str], object]]
# Nothing that could show a label, a key or who is stuck.
_PRESENTED: _Views = {
    "join": join_view,
    "rolls": rolls_view,
    "answers": presented_answers,
    "scores": scores_view,
    "league": presented_league,
    "challenge": challenge_view,
    "tables": tables_view,
}


def _tabs(now: "Situation") -> _Views:
    return {
        **_PRESENTED,
        "answers": partial(answers_view, pages=now.pages),
        "progress": partial(progress_view, pages=now.pages),
        "league": league_view,
        "work": partial(work_view, pages=now.pages),
        "markbook": partial(markbook_view, pages=now.pages),
        "topics": topics_view,
        "pupils": pupils_view,
        "manage": partial(manage_view, unreadable=now.unreadable),
    }


@dataclass(frozen=True)
class Situation:
    """What is known outside the class's file. Those `present` have a page open."""

    tab: str
    choice: str
    present: list[str]
    pages: list[Page]
    low_disk: bool
    classes: list[TeacherOption]
    unreadable: list[str]


class JoinedPupil(TypedDict):
    alias: str
    here: bool


class TeacherState(TypedDict):
    stamp: str
    name: str
    classes: list[TeacherOption]
    tab: str
    presented: tuple[str, str]
    view: object
    address: str
    door: str
    code: str
    pupils: list[JoinedPupil]
    joined: str
    pool: int
    dropped: int
    featured: str
    pages: list[TeacherOption]
    steering: SteeringView
    lowDisk: bool
    trouble: str
    rescuable: bool
    rescued: str
    notice: str


def teacher_state(room: Classroom, now: Situation, stamp: str) -> TeacherState:
    """Whatever cannot be read is left empty, and `trouble` says why."""
    presented = room.settings.get("presented", "join"), room.settings.get("presented_choice", "")
    presenting = now.tab == "presenter"
    views = _PRESENTED if presenting else _tabs(now)
    tab, choice = presented if presenting else (now.tab, now.choice)
    # Without it, a tablet that was last in another class would go straight back there.
    door = "/join" if len(now.classes) > 1 or urlsplit(room.origins[0]).path else ""
    state: TeacherState = {
        "stamp": stamp,
        "name": room.name,
        "classes": [] if presenting else now.classes,
        "tab": tab,
        "presented": presented,
        "view": None,
        "address": room.origins[0].removeprefix("http://") + door,
        "door": door,
        "code": room.settings["code"],
        "pupils": [],
        "joined": tr("No one has joined yet"),
        "pool": int(room.settings["pool"]),
        "dropped": 0,
        "featured": room.featured,
        "pages": _page_options(now.pages, room.has_challenge),
        "steering": steering_view(room, now.pages),
        "lowDisk": now.low_disk,
        "trouble": "",
        "rescuable": False,
        "rescued": rescue_notice(room),
        "notice": room.notice,
    }
    try:
        if pupils := results.pupils(room.background_store):
            state["pupils"] = [{"alias": p["alias"], "here": p[0] in now.present} for p in pupils]
            state["joined"] = tr_plural("{count} joined", "{count} joined", len(pupils))
        state["view"] = views[tab](room, choice) if tab in views else None
        state["dropped"] = results.last_drop(room.background_store, tab)
        room.background_store.database.require_file()
    except ClassError as error:
        state["trouble"] = tr("{reason} Pupils' new work waits on their devices.", reason=error)
        state["rescuable"] = isinstance(error, Damaged)
        state["stamp"] = ""  # It may pass, so look again.
    return state


def announcement(classes: Classes, room: Classroom) -> list[str]:
    """What `shutbox class` prints about `room`, after any trouble with a class's file."""
    lines = [*classes.unreadable.values(), *filter(None, map(rescue_notice, classes))]
    return [
        *lines,
        tr("Class: {name}", name=room.name),
        tr("Pupils: {link}", link=room.pupils_link()),
        tr("Teacher: {link}", link=room.teacher_link()),
    ]


def rescue_notice(room: Classroom) -> str:
    """Says so if the class has been rebuilt from a damaged file."""
    if not room.damaged_copy:
        return ""
    return tr(
        "The class's file was damaged. All that could be read has been saved, but some entries "
        "may be missing. The damaged file is kept as {file}",
        file=room.damaged_copy,
    )


def _page_options(pages: list[Page], has_challenge: bool) -> list[TeacherOption]:
    """The board, then the course, then the rest as on the home page."""
    labels = {PLAY: tr("The board"), **({CHALLENGE: tr("The challenge")} if has_challenge else {})}
    for unit in units(pages).values():
        for page in unit.pages:
            if number := unit.numbers.get(page.name):
                lesson = tr("Lesson {number}: {title}", number=number, title=page.title)
                labels[page.name] = f"{unit.title} · {lesson}"
    for page in pages:
        if page.name != CHALLENGE:
            labels.setdefault(page.name, page.title)
    return [{"value": name, "label": label} for name, label in labels.items()]
