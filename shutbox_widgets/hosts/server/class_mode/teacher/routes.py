"""The teacher's page and what it can ask for. All of it is for the teacher alone."""

import hashlib
import json
import re
import shutil
from io import BytesIO

import tornado.web
from tornado.httputil import url_concat

from .....classroom.errors import ClassError
from .....course.assignments.hand_ins import LARGEST_BATCH
from .....formats.spreadsheet import Ending
from .....text import current_language
from ...class_address import IN_CLASS, home_of
from ...handlers import allow_unauthenticated
from ...running_class import TEACHER
from ...sign_in import keep_cookie
from ..door import ClassHandler
from .actions import Teacher
from .exports import export, send_file
from .parts import TeacherOption
from .state import Situation, announcement, teacher_state

_LOW_DISK = 20 * 1024 * 1024


class TeacherPageHandler(ClassHandler):
    @property
    def chooses_class(self) -> bool:  # type: ignore[override]
        return bool({"key", "logged-in", "next"} & set(self.request.query_arguments))

    @allow_unauthenticated
    def get(self) -> None:
        key, wanted = self.get_query_argument("key", ""), self.get_query_argument("next", "")
        if self.hub and not self.is_owner and "logged-in" not in self.request.query_arguments:
            self.redirect(url_concat(f"{home_of(self, None)}log-in", {"next": wanted}))
            return
        if not self.hub and self.classes.is_key(key):
            self.enter(self.classes.having("key", key) or self.classes.usual)
            keep_cookie(self, self.room.cookie(TEACHER), key)
            # The redirect takes the key out of the address bar, which the projector shows.
            self.redirect(self.address("teacher"))
            return
        self.require_teacher()
        self.enter(self.room)
        if self.chooses_class:
            is_ours = re.fullmatch(rf"{re.escape(home_of(self, None))}{IN_CLASS}[!-~]*", wanted)
            self.redirect(wanted if is_ours else self.address("teacher"))
            return
        lessons = [page for page in self.catalogue.pages().values() if page.is_lesson]
        self.show("teacher.html", lessons=lessons, hub=bool(self.hub))


class LinksHandler(ClassHandler):
    """How a second `shutbox class` gets the links of the class that it names."""

    def check_xsrf_cookie(self) -> None:
        """The key is in the request itself, where no other site could put it."""
        if not self.is_local or not self.classes.is_key(self.get_body_argument("key", "")):
            raise tornado.web.HTTPError(403)

    @allow_unauthenticated
    async def post(self) -> None:
        name, classes = self.get_body_argument("name", None), self.classes
        try:
            room = classes.usual
            if name is not None:
                room = await room.in_background(lambda: classes.named(name))
        except (ValueError, OSError) as error:
            self.write({"error": str(error)})
        else:
            self.write({"link": room.teacher_link(), "lines": announcement(classes, room)})


class PresenterHandler(ClassHandler):
    """For the projector: it shows whatever the teacher's page has chosen."""

    def get(self) -> None:
        self.require_teacher()
        self.show("presenter.html", hub=bool(self.hub))


class StateHandler(ClassHandler):
    """One tab's view. The page asks twice a second, so an unchanged class is answered at once."""

    async def get(self) -> None:
        self.require_teacher()
        tab, choice, seen = (self.get_query_argument(n, "") for n in ("tab", "choice", "stamp"))
        room, catalogue = self.room, self.catalogue
        present = sorted(self.visitors_present())
        classes: list[TeacherOption] = [
            {"value": home_of(self, each), "label": each.name} for each in self.classes
        ]
        unreadable = list(self.classes.unreadable.values())

        def state() -> str | None:
            file = room.background_store.database.path
            low_disk = file.exists() and shutil.disk_usage(file.parent).free < _LOW_DISK
            pages = list(catalogue.pages().values())
            situation = Situation(tab, choice, present, pages, low_disk, classes, unreadable)
            inputs: tuple[object, ...] = (
                id(room),
                room.background_store.database.version(),
                situation,
            )
            inputs += (room.damaged_copy, room.notice, room.sent(), current_language())
            stamp = hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
            return None if stamp == seen else json.dumps(teacher_state(room, situation, stamp))

        self.set_header("Cache-Control", "no-store")
        if text := await room.in_background(state):
            self.set_header("Content-Type", "application/json")
            self.write(text)
        else:
            self.set_status(204)


class ActionHandler(ClassHandler):
    """POST /teacher/do/NAME, with JSON arguments, calls `Teacher._on_NAME`."""

    async def post(self, name: str) -> None:
        self.require_teacher()
        teacher = Teacher(self.room, self.catalogue)
        try:
            await self.room.decide(lambda: teacher.do(name, self.request.body))
        except ValueError as error:
            self.set_status(507 if isinstance(error, ClassError) else 400)
            self.write({"error": str(error)})
        else:
            self.set_status(204)
        while self.room.changed_pupils:
            self.end_pages_of(self.room.changed_pupils.pop())


@tornado.web.stream_request_body
class HandInHandler(ActionHandler):
    """The one action that may be larger than a usual request, once the teacher is known."""

    async def prepare(self) -> None:
        await super().prepare()
        if self._finished:
            return
        self.require_teacher()
        self.request.connection.set_max_body_size(2 * LARGEST_BATCH)  # type: ignore[union-attr]

    def data_received(self, chunk: bytes) -> None:
        self.request.body += chunk


class ExportHandler(ClassHandler):
    async def get(self, kind: str, ending: Ending) -> None:
        self.require_teacher()
        choice = self.get_query_argument("choice", "")
        room, pages = self.room, list(self.catalogue.pages().values())
        content = await room.in_background(lambda: export(room, kind, ending, choice, pages))
        if content is None:
            raise tornado.web.HTTPError(404)
        await send_file(self, choice if kind == "pupil" else kind, ending, BytesIO(content))
