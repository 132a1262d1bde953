"""The pages that are connected to a class, and how many each device may have."""

from collections import defaultdict
from typing import Protocol

from .rate_limit import RateLimit
from .running_class import Classroom

# Enough for a home page, a lesson, the board and a few forgotten tabs.
SOCKETS_EACH = 8
# A device may open one a second, after a burst of this many, and ask for today's page as often.
BURST = 30
TOO_MANY = 4002


class Connected(Protocol):
    """A page's socket. It `has_session` if it runs a notebook, and does not only hear news."""

    visitor: str
    device: str
    room: Classroom

    @property
    def has_session(self) -> bool: ...

    def close(self, code: int | None = None) -> None: ...


class Audience:
    """Beyond `cap` sessions, the class is full."""

    def __init__(self, cap: int) -> None:
        self._cap = cap
        self._sockets: dict[str, list[Connected]] = defaultdict(list)
        self._limit = RateLimit(BURST)

    def admit(self, socket: Connected) -> bool:
        """Whether there is a place for `socket`. The device's oldest gives way to it."""
        if not self._limit.spend(socket.device):
            return False
        sockets = self._sockets[socket.device]
        sockets.append(socket)
        if len(sockets) > SOCKETS_EACH:
            sockets.pop(0).close(TOO_MANY)
        return True

    def leave(self, socket: Connected) -> None:
        if socket in self._sockets.get(socket.device, ()):
            self._sockets[socket.device].remove(socket)

    def sockets(self) -> list[Connected]:
        return [each for own in self._sockets.values() for each in own]

    def sessions(self) -> list[Connected]:
        return [each for each in self.sockets() if each.has_session]

    def is_full_for(self, device: str, exempt: str) -> bool:
        """A device that has a session keeps its place as it turns to another page."""
        counted = [each.device for each in self.sessions() if each.visitor != exempt]
        return device not in counted and len(counted) >= self._cap
