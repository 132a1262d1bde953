"""The teacher's page and what it can ask for. All of it needs the teacher's key."""

import hashlib
import json
import secrets
import shutil

import tornado.web
from jupyter_server.auth.decorator import allow_unauthenticated

from ....classroom import results
from ....classroom.database import ClassError
from ....formats.records import Json
from ....ui.intents import BadIntent, checked_arguments, find_intent, intent
from .. import teacher_material
from .classroom import CHALLENGE, TEACHER
from .dashboard import TABS, pupils_view
from .door import ClassHandler, matches
from .words import WORDS

_LOW_DISK = 20 * 1024 * 1024


class TeacherPageHandler(ClassHandler):
    @allow_unauthenticated
    def get(self) -> None:
        key = self.get_query_argument("key", None)
        if key is not None and matches(key, self.room.store.setting("key")):
            # The redirect takes the key out of the address bar, which the projector shows.
            self.remember(TEACHER, key)
            self.redirect("/teacher")
            return
        self.require_teacher()
        lessons = [page for page in self.catalogue.pages().values() if page.is_lesson]
        papers = [(page, teacher_material.kinds(page.file)) for page in lessons]
        self.show("teacher.html", title="Your class", papers=papers, words=WORDS)


class StateHandler(ClassHandler):
    """One tab's view. The page asks twice a second, so an unchanged class is answered at once."""

    def get(self) -> None:
        self.require_teacher()
        room, store = self.room, self.room.store
        tab, choice = self.get_query_argument("tab", ""), self.get_query_argument("choice", "")
        present, counts = self.kernels.visitors(), self.kernels.counts()
        low_disk = shutil.disk_usage(store.database.path.parent).free < _LOW_DISK
        inputs = (
            id(room),
            store.database.version(),
            tab,
            choice,
            sorted(present),
            counts,
            low_disk,
        )
        stamp = hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
        self.set_header("Cache-Control", "no-store")
        if stamp == self.get_query_argument("stamp", ""):
            self.set_status(204)
            return
        pages = [page for page in self.catalogue.pages().values() if page.name != CHALLENGE]
        self.write(
            {
                "stamp": stamp,
                "tab": tab,
                "view": TABS[tab](room, choice) if tab in TABS else None,
                "address": room.origins[0].removeprefix("http://"),
                "code": store.setting("code"),
                "pupils": pupils_view(store, present),
                "kernels": counts,
                "pool": int(store.setting("pool")),
                "dropped": bool(store.last_drop()),
                "featured": room.featured,
                "pages": [{"value": page.name, "label": page.title} for page in pages],
                "lowDisk": low_disk,
            }
        )


class ActionHandler(ClassHandler):
    """POST /teacher/do/NAME, with JSON arguments, calls `_on_NAME`."""

    def post(self, name: str) -> None:
        self.require_teacher()
        try:
            method, terms = find_intent([self], name)
            method(**checked_arguments(method, terms, self._arguments(), ()))
        except (BadIntent, ClassError) as error:
            self.set_status(507 if isinstance(error, ClassError) else 400)
            self.write({"error": str(error)})
        else:
            self.set_status(204)

    def _arguments(self) -> Json:
        try:
            arguments: Json = json.loads(self.request.body or "{}")
        except (ValueError, RecursionError):
            raise BadIntent from None
        return arguments

    @intent()
    def _on_feature(self, page: str) -> None:
        if page and page not in self.catalogue.pages():
            raise BadIntent("There is no such page.")
        self.room.store.change(featured=page)

    @intent()
    def _on_reveal(self, question: str, shown: bool) -> None:
        self.room.store.reveal(question, shown)

    @intent(limit=60_000)
    def _on_drop(self, entries: list[int]) -> None:
        self.room.store.drop(entry for entry in entries if 0 < entry < 2**63)

    @intent()
    def _on_drop_rolls(self, kind: results.Kind, alias: str, latest: bool) -> None:
        entries = results.roll_entries(self.room.store, kind, alias)
        self.room.store.drop(entries[-1:] if latest else entries)

    @intent()
    def _on_undo_drop(self) -> None:
        self.room.store.undo_drop()

    @intent()
    def _on_new_pool(self) -> None:
        self.room.store.advance("pool")

    @intent()
    def _on_new_challenge(self) -> None:
        self.room.store.advance("challenge", dice=secrets.token_hex(16), featured=CHALLENGE)

    @intent()
    def _on_delete_class(self) -> None:
        self.room.store.erase()
        self.kernels.release_all()


class ExportHandler(ClassHandler):
    def get(self, table: str) -> None:
        self.require_teacher()
        if table not in results.EXPORTS:
            raise tornado.web.HTTPError(404)
        self.set_header("Content-Type", "text/csv; charset=utf-8")
        self.set_header("Content-Disposition", f'attachment; filename="class-{table}.csv"')
        self.set_header("Cache-Control", "no-store")
        self.write(results.export(self.room.store, table))
