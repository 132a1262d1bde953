"""Which class a request is for, and who sent it.

Every page of a class is under /c/ID/, so that a tab stays in its class whatever other tabs do. An
address without that part is for the class that the browser last entered.
"""

import re
from dataclasses import dataclass

from tornado.web import RequestHandler

from .classes import Classes
from .running_class import TEACHER, Classroom
from .sign_in import SignIn

IN_CLASS = r"c/\w+/"
LAST_CLASS = "shutbox-class"


@dataclass
class User:
    """`username` is TEACHER or a pupil's token, and `name` is a pupil's alias."""

    username: str
    name: str = ""
    device: str = ""
    picture: int = 0


def home_of(handler: RequestHandler, room: Classroom | None) -> str:
    """The address of the class's home page, or the server's. Every other address starts with it."""
    root: str = handler.settings["base_url"]
    return f"{root}c/{room.settings['id']}/" if room else root


def split_address(handler: RequestHandler, address: str) -> tuple[str, str]:
    """The id of the class that `address` names, if any, and all that follows its home."""
    rest = address.removeprefix(home_of(handler, None))
    named = re.match(IN_CLASS, rest)
    return (named[0].split("/")[1], rest[named.end() :]) if named else ("", rest)


def class_of(handler: RequestHandler) -> Classroom | None:
    """None if that class is not open, or if nothing says which is meant."""
    classes: Classes | None = handler.settings["classes"]
    if not classes:
        return None
    if named := split_address(handler, handler.request.path)[0]:
        return classes.having("id", named)
    last = handler.get_cookie(LAST_CLASS, "")
    if _is_teacher(handler):
        return classes.having("id", last) or classes.usual
    if last:
        return classes.having("id", last)
    return next((room for room in (classes.usual, *classes) if SignIn(room, handler).known()), None)


async def identify(handler: RequestHandler) -> None:
    """Under a hub, nobody is taken for the teacher until this has been awaited."""
    if hub := handler.settings["hub"]:
        await hub.identify(handler)


def user_in(room: Classroom | None, handler: RequestHandler) -> User | None:
    """The teacher is known by a key or by the hub, and a pupil by their sign-in."""
    if _is_teacher(handler):
        return User(TEACHER)
    if room and (pupil := SignIn(room, handler).pupil()):
        return User(
            pupil["token"], pupil["alias"], device=pupil["device"], picture=pupil["picture"]
        )
    return None


def _is_teacher(handler: RequestHandler) -> bool:
    classes: Classes | None = handler.settings["classes"]
    if not classes:
        return True  # Outside a class, every visitor may see all that a teacher may.
    if hub := handler.settings["hub"]:
        return bool(hub.is_owner(handler))
    keys = (it.value for name, it in handler.cookies.items() if name.startswith("shutbox-teacher-"))
    return any(map(classes.is_key, keys))
