"""Who is who in a class, and how a pupil gets in."""

import re

import tornado.web
from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.auth.identity import IdentityProvider, User

from ....text import tr
from ..class_address import LAST_CLASS, class_of, split_address, user_in
from ..classes import Classes
from ..handlers import SiteHandler
from ..rate_limit import RateLimit
from ..running_class import TEACHER, Classroom

FREE_GUESSES = 10
SECONDS_PER_GUESS = 3.0

_COOKIE_DAYS = 365
_OUR_PAGE = re.compile(r"voila/render/[!-~]+")


class ClassIdentity(IdentityProvider):
    def get_user(self, handler: tornado.web.RequestHandler) -> User | None:
        room = handler.classroom if isinstance(handler, SiteHandler) else class_of(handler)
        return user_in(room, handler)


class ClassHandler(SiteHandler):
    """A handler that exists only in a class."""

    @property
    def room(self) -> Classroom:
        if not self.classroom:
            raise tornado.web.HTTPError(403)
        return self.classroom

    @property
    def classes(self) -> Classes:
        classes: Classes = self.settings["classes"]
        return classes

    def enter(self, room: Classroom) -> None:
        """Answer as this class from here on. Addresses that name no class now lead to it."""
        self.classroom, self.current_user = room, user_in(room, self)
        self._keep_cookie(LAST_CLASS, room.settings["id"])

    def remember(self, role: str, secret: str) -> None:
        """Have the browser prove `role` from now on."""
        self._keep_cookie(self.room.cookie(role), secret)

    def _keep_cookie(self, name: str, value: str) -> None:
        self.set_cookie(
            name,
            value,
            path=self.base_url,
            expires_days=_COOKIE_DAYS,
            httponly=True,
            samesite="Lax",
        )

    def new_pupil(self) -> str:
        """Add a pupil on this device. One form, sent twice, adds one."""
        nonce = self.get_body_argument("nonce", "")
        token = nonce and self.room.secret("pupil", self.visitor, nonce)[:24]
        return self.room.store.join(token, self.device)

    def hand_to(self, pupil: str) -> None:
        """Give this device to `pupil`. Whoever had it can take it back, but their pages end."""
        if self.visitor not in ("", pupil):
            self.remember("before", self.visitor)
            self.end_pages_of(self.visitor)
        self.remember("pupil", pupil)


class JoinHandler(ClassHandler):
    """/join asks for the class code or a returning pupil's own. These are short, so rate-limited.

    /join/LINK is the QR code's address. It is too long to guess and is never limited, so one
    pupil's guessing cannot lock out a class that shares an address.
    """

    chooses_class = True

    def initialize(self, guesses: RateLimit) -> None:
        self._guesses = guesses

    @allow_unauthenticated
    def get(self, link: str | None = None) -> None:
        if self.get_query_argument("returning", ""):
            self.show("join.html", returning=True)
        elif room := self.classes.having("link", link or ""):
            self._admit(room)
        elif link:
            self._refuse(tr("That link is not for this class. Type the code instead."))
        elif self.current_user and len(self.classes) == 1:
            self._admit(self.room)
        else:
            self.show("join.html", next=self._destination)

    @allow_unauthenticated
    def post(self, link: str | None = None) -> None:
        typed = re.sub(r"[\W_]", "", self.get_body_argument("code", "")).upper()
        allowed = self._guesses.allows(self._address)
        if allowed and (room := self.classes.having("code", typed)):
            self._admit(room)
        elif allowed and self.visitor != TEACHER and (pupil := self._returning(typed)):
            self.end_pages_of(pupil)
            self.room.store.disinherit(pupil)
            self.hand_to(pupil)
            self.redirect(self.address())
        else:
            self._refuse(tr("That is not the code. Look at the board and try again."), typed[:12])

    def _returning(self, typed: str) -> str | None:
        """The pupil, of any class, whose own code this is."""
        for room in self.classes:
            if pupil := room.returns.redeem(typed):
                self.enter(room)
                return pupil
        return None

    @property
    def _address(self) -> str:
        return self.request.remote_ip or ""

    @property
    def _destination(self) -> str:
        """The page that a stranger asked for, as with a shared link to a house rule."""
        _, wanted = split_address(self, self.get_argument("next", ""))
        return self.address(wanted if _OUR_PAGE.fullmatch(wanted) else "")

    def _admit(self, room: Classroom) -> None:
        self.enter(room)
        if not self.current_user:
            self.hand_to(self.new_pupil())
        self.redirect(self._destination)

    def _refuse(self, problem: str, typed: str = "") -> None:
        self.set_status(403)
        if not self._guesses.spend(self._address):
            self.set_status(429)
            self.set_header("Retry-After", round(SECONDS_PER_GUESS))
            problem = tr("That was a lot of tries. Wait a few seconds, or scan the QR code.")
        self.show("join.html", problem=problem, typed=typed, next=self._destination)


class NextPupilHandler(ClassHandler):
    """Gives a shared tablet a new alias. What the last pupil sent stays in the class."""

    def post(self) -> None:
        if self.visitor != TEACHER:
            self.hand_to(self.new_pupil())
        self.redirect(self.address())


class LastPupilHandler(ClassHandler):
    """Gives a tablet back to the pupil who had it before."""

    def post(self) -> None:
        if self.visitor != TEACHER and (before := self.pupil_before()):
            self.hand_to(before["token"])
        self.redirect(self.address())
