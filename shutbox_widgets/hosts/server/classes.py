"""All of a teacher's classes, open at once."""

import hmac
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ...classroom import backups, class_folder, roster
from ...classroom.errors import ClassError
from ...classroom.store import ClassStore
from ...text import tr
from .network import EVERYWHERE, LOOPBACK, local_addresses, origin
from .running_class import Classroom

# No two open classes share any of these.
_UNIQUE = ("id", "key", "link", "code")


class Classes:
    """Every class in `folder`. One that nobody is using costs two idle connections.

    `usual` is the class of this `name`, which is made if it is new. Whatever opens a class can take
    seconds, so while serving it is done in the background.
    """

    def __init__(self, folder: Path, name: str | None) -> None:
        self.folder = folder
        # Why each of the other files could not be opened.
        self.unreadable: dict[Path, str] = {}
        self._host = self._public = ""
        self._ports: list[int] = []
        self._rooms: list[Classroom] = []
        self._thread = ThreadPoolExecutor(1, "teacher")
        backups.discard_all(folder)
        for file in class_folder.class_files(folder):
            try:
                self._add(class_folder.open_file(file))
            except ClassError as error:
                self.unreadable[file] = str(error)
        try:
            self.usual = self._first() if name is None else self.named(name)
        except (ValueError, OSError):
            self.close()
            raise
        self.usual.notice = " ".join(self.unreadable.values())

    def __iter__(self) -> Iterator[Classroom]:
        return iter(sorted(self._rooms, key=lambda room: class_folder.plain_name(room.name)))

    def __len__(self) -> int:
        return len(self._rooms)

    def having(self, setting: str, value: str) -> Classroom | None:
        """The class with this `id`, `key`, `link` or `code`."""
        return next((room for room in self if matches(value, room.settings[setting])), None)

    def is_key(self, key: str) -> bool:
        """The key of any class opens them all, as does that of a deleted one."""
        return any(matches(key, each) for room in self for each in room.keys)

    def named(self, name: str) -> Classroom:
        """The class of this name, which is made if it is new."""
        file = class_folder.file_of(name := class_folder.checked_name(name), self.folder)
        for room in self._rooms:
            if room.file == file:
                if not room.settings.get("name"):
                    room.change(name=name)
                return room
        return self._add(class_folder.open_class(name, self.folder))

    def begin(self, name: str) -> Classroom:
        return self.named(self._unused(name))

    def rename(self, room: Classroom, name: str) -> Classroom:
        room.change(name=self._unused(name, room.file))
        return room

    def restore(self, draft: Path, file_name: str) -> Classroom:
        """Open a backup as one more class. No other changes."""
        store, was_damaged = backups.restore(draft, file_name, self.folder)
        is_copy = self.having("id", store.setting("id"))
        room = self._add(store)
        said = [tr("The backup is open as {name}.", name=room.name)]
        if is_copy:
            said += [
                tr(
                    "It has a new link, code and passes, as {name} is still here, unchanged.",
                    name=is_copy.name,
                )
            ]
        if was_damaged:
            said += [tr("It was damaged, so some entries may be missing.")]
        room.notice = " ".join(said)
        return room

    async def delete(self, room: Classroom, free_file: Callable[[], Awaitable[None]]) -> Classroom:
        """Returns a class that is left. `free_file` has every other process close the file."""
        heir = await room.in_background(lambda: self._withdraw(room))
        room.tell_pages()
        await free_file()
        room.store.database.close()
        await heir.in_background(lambda: self._remove(room))
        heir.notice = tr("{name} has been deleted.", name=room.name)
        return heir

    def listen_at(self, host: str, ports: list[int]) -> None:
        """A class stays on its own port if that is among these, and is otherwise on the first."""
        self._host, self._ports = host, ports
        for room in self._rooms:
            self._place(room)

    def publish_at(self, url: str) -> None:
        """Behind a proxy, every class has this one address."""
        self._public = url.rstrip("/")
        for room in self._rooms:
            self._place(room)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        for room in self._rooms:
            room.close()

    def _unused(self, name: str, own_file: Path | None = None) -> str:
        name = class_folder.checked_name(name)
        if class_folder.file_of(name, self.folder) not in (None, own_file):
            raise ValueError(tr("There is already a class called {name}.", name=name))
        return name

    def _withdraw(self, room: Classroom) -> Classroom:
        """Another class, a new one if need be, takes its keys, so the teacher is not locked out."""
        if room.is_deleted:
            raise ValueError(tr("{name} has been deleted.", name=room.name))
        heir = next((each for each in (self.usual, *self) if each is not room), None)
        if not heir:
            file = class_folder.free_file(class_folder.FIRST_CLASS, self.folder)
            heir = self._add(class_folder.open_file(file))
            heir.change(name=tr(class_folder.FIRST_CLASS))
        heir.change(old_keys=" ".join([*heir.keys[1:], *room.keys]))
        room.is_deleted, self.usual = True, heir
        self._rooms = [each for each in self._rooms if each is not room]
        return heir

    def _remove(self, room: Classroom) -> None:
        room.background_store.database.close()
        try:
            class_folder.delete_files(room.file)
        except (ClassError, OSError):
            if room.file.exists():
                self._add(class_folder.open_file(room.file))
            raise

    def _first(self) -> Classroom:
        """Release 0.2 marked the class that the teacher had last `chosen`."""
        if self.unreadable and not self._rooms:
            raise ClassError("\n".join(self.unreadable.values()))

        first = (tr(class_folder.FIRST_CLASS), class_folder.FIRST_CLASS)

        def rank(room: Classroom) -> tuple[int, bool]:
            return int(room.settings.get("chosen", 0)), room.name in first

        return max(self, key=rank, default=None) or self.named(first[0])

    def _add(self, store: ClassStore) -> Classroom:
        """A copy of an open class becomes a class of its own."""
        while shared := [name for name in _UNIQUE if self.having(name, store.setting(name))]:
            store.renew(shared)
            if "id" in shared:
                roster.replace_cards(store, *(pupil["token"] for pupil in roster.everyone(store)))
        room = Classroom(store, self._thread)
        room.open_classes = self
        self._place(room)
        self._rooms = [*self._rooms, room]
        self.unreadable.pop(room.file, None)
        return room

    def _place(self, room: Classroom) -> None:
        if self._public:
            room.origins, room.own_origin = [self._public], self._public
        if not self._ports:
            return
        if not room.port:
            room.move_to(self._ports[0])
        port = room.port if room.port in self._ports else self._ports[0]
        addresses = local_addresses() if self._host in EVERYWHERE else [self._host]
        room.origins = [origin(address, port) for address in addresses or [LOOPBACK]]
        room.own_origin = origin(self._host, port)


def matches(given: str, secret: str) -> bool:
    """Compare in constant time."""
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())
