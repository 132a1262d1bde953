"""The Classes tab's requests, which begin, rename, delete, back up and restore whole classes."""

import asyncio
from collections.abc import Awaitable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import IO, TypedDict

import tornado.web

from .....classroom import backups
from .....text import tr
from ...class_address import home_of
from ...running_class import Classroom
from ..door import ClassHandler
from .exports import send_file


class ManageTab(TypedDict):
    unreadable: list[str]
    mostBytes: int
    tooLarge: str


def manage_view(room: Classroom, choice: str, unreadable: list[str]) -> ManageTab:
    return {"unreadable": unreadable, "mostBytes": backups.MOST_BYTES, "tooLarge": _too_large()}


def _too_large() -> str:
    return tr("A backup can be at most {size} MB.", size=backups.MOST_BYTES // 1_000_000)


class _ManageHandler(ClassHandler):
    async def answer(self, change: Awaitable[Classroom]) -> None:
        """With the `home` of the class that the teacher should see next, or an `error`."""
        try:
            self.write({"home": home_of(self, await change)})
        except (ValueError, OSError) as error:
            self.set_status(400)
            self.write({"error": str(error)})


class NewClassHandler(_ManageHandler):
    async def post(self) -> None:
        self.require_teacher()
        name = self.get_query_argument("name")
        await self.answer(self.room.in_background(partial(self.classes.begin, name)))


class RenameHandler(_ManageHandler):
    async def post(self) -> None:
        self.require_teacher()
        name = self.get_query_argument("name")
        await self.answer(self.room.in_background(partial(self.classes.rename, self.room, name)))


class DeleteHandler(_ManageHandler):
    async def post(self) -> None:
        self.require_teacher()
        await self.answer(self.classes.delete(self.room, self._free_file))

    async def _free_file(self) -> None:
        ending = filter(None, map(self.kernels.release, list(self.room.leases)))
        await asyncio.gather(*ending, self.settings["workers"].release(str(self.room.file)))


class BackupHandler(ClassHandler):
    async def get(self) -> None:
        self.require_teacher()
        room, draft = self.room, backups.new_draft(self.classes.folder)
        try:
            await room.in_background(
                partial(backups.write_backup, room.background_store, room.name, draft)
            )
            with draft.open("rb") as content:
                await send_file(
                    self, f"backup-{datetime.now().astimezone():%Y-%m-%d}", "sqlite", content
                )
        finally:
            backups.discard(draft)


@tornado.web.stream_request_body
class RestoreHandler(_ManageHandler):
    """The body is the file, and `name` is what it was called."""

    _draft: Path
    _upload: IO[bytes] | None = None
    _trouble: OSError | None = None

    async def prepare(self) -> None:
        await super().prepare()
        if self._finished:
            return
        self.require_teacher()
        if int(self.request.headers.get("Content-Length", 0)) > backups.MOST_BYTES:
            self.set_status(413)
            self.finish({"error": _too_large()})
            return
        self.request.connection.set_max_body_size(backups.MOST_BYTES)  # type: ignore[union-attr]
        self._draft = backups.new_draft(self.classes.folder)
        self._upload = self._draft.open("wb")

    def data_received(self, chunk: bytes) -> None:
        try:
            if self._upload and not self._trouble:
                self._upload.write(chunk)
        except OSError as error:  # Raised here, it would only cut the line.
            self._trouble = error

    async def post(self) -> None:
        upload, self._upload = self._upload, None
        assert upload

        def restore() -> Classroom:
            upload.close()
            if self._trouble:
                raise self._trouble
            return self.classes.restore(self._draft, self.get_query_argument("name", ""))

        await self.answer(self.room.in_background(restore))
        backups.discard(self._draft)

    def on_connection_close(self) -> None:
        super().on_connection_close()
        if self._upload:
            self._upload.close()
            backups.discard(self._draft)
