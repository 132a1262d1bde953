"""/my-lessons/...: for the server's owner alone, and never for one of our own lessons."""

import asyncio
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypedDict
from urllib.parse import quote

import tornado.web

from ....course.authoring.form import own_lessons
from ....course.authoring.form.items import ItemError, LessonForm
from ....course.authoring.our_code import EXPLORERS
from ....course.lessons.notebook_file import MOST_KB, too_large
from ....course.practice.topics import TOPICS
from ....formats.notebooks import encoded
from ....text import speaking, tr
from ....ui.look.controls import Option
from ...pages.catalogue import Page
from ..handlers import SiteHandler
from .words import editor_words

# A form holds its notebook, and each picture again in an item and in that item's preview.
_LARGEST_FORM = 6 * MOST_KB * 1000


class OpenedLesson(TypedDict):
    """What the editor starts from. An explorer's value is its name and its page's address."""

    name: str
    form: LessonForm
    revision: str
    topics: list[Option[str]]
    explorers: list[Option[list[str]]]


class _OwnersHandler(SiteHandler):
    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        if not self._finished and not self.is_owner:
            raise tornado.web.HTTPError(403)

    @property
    def folder(self) -> Path:
        assert self.catalogue.own
        return self.catalogue.own

    def lesson(self, name: str, *, own: bool = True) -> Page:
        page = self.catalogue.page(f"lessons/{name}.ipynb")
        if not (page and page.holds_lesson) or (own and not page.is_own):
            raise tornado.web.HTTPError(404)
        return page

    def editing(self, file: Path) -> str:
        return self.address(f"my-lessons/{quote(file.stem)}")

    def refuse(self, error: Exception) -> None:
        self.set_status(507 if isinstance(error, OSError) else 400)
        self.show("message.html", title=tr("This lesson cannot be opened"), text=str(error))


class NewHandler(_OwnersHandler):
    """A copy of the lesson `copy`, or else a blank one."""

    async def post(self) -> None:
        try:
            if name := self.get_body_argument("copy", ""):
                file = own_lessons.copy_lesson(self.lesson(name, own=False).file, self.folder)
            else:
                file = own_lessons.start_blank(self.folder)
        except (ValueError, OSError) as error:
            self.refuse(error)
        else:
            self.redirect(self.editing(file), status=303)


class EditorHandler(_OwnersHandler):
    async def get(self, name: str) -> None:
        page, pages = self.lesson(name), self.catalogue.pages()
        try:
            form, revision = await asyncio.to_thread(own_lessons.opened, page.file)
        except ValueError as error:
            self.refuse(error)
            return
        explorers = {it: pages[f"notebooks/{it.replace('_', '-')}.ipynb"] for it in EXPLORERS}
        opened = OpenedLesson(
            name=name,
            form=form,
            revision=revision,
            topics=[{"value": id, "label": tr(topic.name)} for id, topic in TOPICS.items()],
            explorers=[
                {"value": [id, self.addresses.page(it)], "label": it.title}
                for id, it in explorers.items()
            ],
        )
        self.show("editor.html", title=page.title, page=page, opened=opened, words=editor_words())


class SendHandler(_OwnersHandler):
    def get(self, name: str) -> None:
        page = self.lesson(name)
        self.set_header("Content-Type", "application/x-ipynb+json")
        named = quote(f"{page.title}.ipynb", safe="")
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{named}")
        self.write(encoded(own_lessons.whole_notebook(page.file)))


@tornado.web.stream_request_body
class _UploadHandler(_OwnersHandler):
    """Takes a body that is larger than usual, and answers in JSON."""

    largest = _LARGEST_FORM

    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        self.body = bytearray()
        if self._finished:
            return
        if int(self.request.headers.get("Content-Length", 0)) > self.largest:
            self.finish({"error": too_large()})
        self.request.connection.set_max_body_size(self.largest)  # type: ignore[union-attr]

    def data_received(self, chunk: bytes) -> None:
        self.body += chunk

    async def answer(self, work: Callable[[], dict[str, object]]) -> None:
        """A refusal is an answer like any other, as a half-typed question is no failure."""
        try:
            self.write(await asyncio.to_thread(work))
        except ItemError as error:
            self.write({"error": str(error), "key": error.key})
        except ValueError as error:
            self.write({"error": str(error), "changed": isinstance(error, own_lessons.Changed)})
        except OSError as error:
            self.write({"error": tr("It could not be saved: {reason}.", reason=error.strerror)})


class ReceiveHandler(_UploadHandler):
    """The body is a colleague's file. With no `trusted`, one that holds code is not kept."""

    largest = MOST_KB * 1000

    async def post(self) -> None:
        trusted = bool(self.get_query_argument("trusted", ""))

        def receive() -> dict[str, object]:
            kept = own_lessons.receive(bytes(self.body), self.folder, trusted=trusted)
            return {"address": self.editing(kept)} if isinstance(kept, Path) else {"code": kept}

        await self.answer(receive)


class ActionHandler(_UploadHandler):
    async def post(self, name: str, action: str) -> None:
        page = self.catalogue.page(f"lessons/{name}.ipynb")
        if page and not page.is_own:
            raise tornado.web.HTTPError(404)
        # If its file has gone, or is damaged, the form can still be kept as a new lesson.
        file = page.file if page else self.folder / f"{Path(name).name}.ipynb"

        def act() -> dict[str, object]:
            given = json.loads(self.body)
            if action == "preview":
                with speaking(given["language"]):
                    return {"html": own_lessons.preview(given["item"], given["assumes"])}
            if action == "save":
                return {"revision": own_lessons.save(file, given["form"], given["revision"])}
            if action == "save-as-new":
                return {"address": self.editing(own_lessons.save_as_new(file, given["form"]))}
            own_lessons.remove(file)
            return {"address": self.addresses.for_teachers}

        await self.answer(act)


ROUTES: list[Any] = [
    (r"my-lessons/do/new", NewHandler),
    (r"my-lessons/do/receive", ReceiveHandler),
    (r"my-lessons/([^/]+)", EditorHandler),
    (r"my-lessons/([^/]+)/send", SendHandler),
    (r"my-lessons/([^/]+)/(preview|save|save-as-new|remove)", ActionHandler),
]
