"""Who is who in a class, and how a pupil gets in."""

import hmac
import re

import tornado.web
from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.auth.identity import IdentityProvider, User

from ....classroom.database import ClassError
from ..handlers import SiteHandler
from .classroom import TEACHER, Classroom
from .guesses import SECONDS_PER_GUESS, GuessLimit

_COOKIE_DAYS = 365


class ClassIdentity(IdentityProvider):
    """Knows the teacher by their key and a pupil by their token. Anyone else is no one."""

    def get_user(self, handler: tornado.web.RequestHandler) -> User | None:
        classroom: Classroom = handler.settings["classroom"]
        key = handler.get_cookie(_cookie(classroom, TEACHER), "")
        if matches(key, classroom.store.setting("key")):
            return User(TEACHER, "Teacher")
        token = handler.get_cookie(_cookie(classroom, "pupil"), "")
        alias = classroom.store.alias(token) if token.isascii() else None
        return User(token, alias) if alias else None


class ClassHandler(SiteHandler):
    """A handler that exists only in a class."""

    @property
    def room(self) -> Classroom:
        assert self.classroom
        return self.classroom

    def remember(self, role: str, secret: str) -> None:
        """Have the browser prove `role` from now on."""
        name = _cookie(self.room, role)
        self.set_cookie(name, secret, expires_days=_COOKIE_DAYS, httponly=True, samesite="Lax")


class JoinHandler(ClassHandler):
    """/join asks for the typed code, which is short and so is rate-limited.

    /join/LINK is the QR code's address. It is too long to guess and is never limited, so one
    pupil's guessing cannot lock out a class that shares an address.
    """

    def initialize(self, guesses: GuessLimit) -> None:
        self._guesses = guesses

    @allow_unauthenticated
    def get(self, link: str | None = None) -> None:
        if link and matches(link, self.room.store.setting("link")):
            self._admit()
        elif self.current_user:
            self.redirect("/")
        elif link:
            self._refuse("That link is not for this class. Type the code instead.")
        else:
            self.show("join.html", title="Join your class")

    @allow_unauthenticated
    def post(self, link: str | None = None) -> None:
        typed = re.sub(r"[\W_]", "", self.get_body_argument("code", "")).upper()
        if self._guesses.allows(self._address) and matches(typed, self.room.store.setting("code")):
            self._admit()
        else:
            self._refuse("That is not the code. Look at the board and try again.", typed[:12])

    @property
    def _address(self) -> str:
        return self.request.remote_ip or ""

    def _admit(self) -> None:
        try:
            if not self.current_user:
                self.remember("pupil", self.room.store.join())
        except ClassError as error:
            self.set_status(507)
            self.show("message.html", title="Please tell your teacher", text=str(error), retry=15)
        else:
            self.redirect("/")

    def _refuse(self, problem: str, typed: str = "") -> None:
        self.set_status(403)
        if not self._guesses.allows(self._address):
            self.set_status(429)
            self.set_header("Retry-After", round(SECONDS_PER_GUESS))
            problem = "That was a lot of tries. Wait a few seconds, or scan the QR code."
        self._guesses.count_wrong(self._address)
        self.show("join.html", title="Join your class", problem=problem, typed=typed)


class NextPupilHandler(ClassHandler):
    """Gives a shared tablet a new alias. What the last pupil sent stays in the class."""

    def post(self) -> None:
        self.remember("pupil", self.room.store.join())
        self.redirect("/")


def matches(given: str, secret: str) -> bool:
    """Compare in constant time."""
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def _cookie(classroom: Classroom, role: str) -> str:
    # Cookies ignore the port, so each class on a laptop needs names of its own.
    return f"shutbox-{role}-{classroom.store.setting('id')}"
