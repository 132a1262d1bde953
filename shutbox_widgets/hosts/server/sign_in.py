"""The cookies that say who is using a device, and who has used it."""

from sqlite3 import Row
from typing import Any

from tornado.web import RequestHandler, create_signed_value, decode_signed_value

from ...classroom.store import BREAK_SECONDS
from .running_class import Classroom

_COOKIE_DAYS = 365
_MOST_REMEMBERED = 8


class CookieHandler(RequestHandler):
    def set_cookie(self, name: str, value: str | bytes, *args: Any, **options: Any) -> None:
        """Whoever sets a cookie, it is for this server's prefix alone, and hidden from scripts."""
        options |= {"path": self.settings["base_url"], "httponly": True, "samesite": "Lax"}
        options |= {"secure": self.request.protocol == "https"}
        super().set_cookie(name, value, *args, **options)


def keep_cookie(
    handler: RequestHandler, name: str, value: str | bytes, days: int | None = _COOKIE_DAYS
) -> None:
    """With no `days`, it lasts until the browser is closed."""
    handler.set_cookie(name, value, expires_days=days)


class SignIn:
    """One device in one class. It reads the request's cookies, and writes those of the reply."""

    def __init__(self, room: Classroom, handler: RequestHandler) -> None:
        self._room, self._handler = room, handler
        self._secret = self._read("pupil")

    def pupil(self) -> Row | None:
        """Who is using the device, unless there has been a break."""
        stamp = decode_signed_value(
            self._key, self._secret, self._read("active"), max_age_days=BREAK_SECONDS / 86_400
        )
        return self._room.store.proved("cookie", self._secret) if stamp else None

    def known(self) -> list[Row]:
        """Those who have used the device, the latest first, each with their cookie's `secret`."""
        pupils: dict[str, Row] = {}
        for secret in [self._secret, *self._read("before").split(".")[:_MOST_REMEMBERED]]:
            if secret and (pupil := self._room.store.proved("cookie", secret)):
                pupils.setdefault(pupil["token"], pupil)
        return list(pupils.values())

    def hand_to(self, secret: str) -> None:
        """With no `secret`, nobody has it. With a list, it forgets those who had it before."""
        before = [] if self._room.has_list else [each["secret"] for each in self.known()]
        self._secret = secret
        keep_cookie(self._handler, self._room.cookie("before"), ".".join(before))
        keep_cookie(self._handler, self._room.cookie("pupil"), secret)
        self.stay()

    def stay(self) -> None:
        """The device is in use now. The time is signed, so that a break cannot be hidden."""
        stamp = create_signed_value(self._key, self._secret, "yes")
        keep_cookie(self._handler, self._room.cookie("active"), stamp, days=None)

    @property
    def _key(self) -> str:
        return self._room.secret("active")

    def _read(self, role: str) -> str:
        value = self._handler.get_cookie(self._room.cookie(role), "")
        return value if value.isascii() else ""
