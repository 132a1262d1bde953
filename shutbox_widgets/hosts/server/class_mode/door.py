"""Who is who in a class, and how a pupil gets in."""

import re
from contextlib import suppress
from sqlite3 import Row
from urllib.parse import urlencode

import tornado.web

from ....classroom.errors import Damaged
from ....classroom.proofs import CODE_LENGTH, Kind
from ....text import tr
from ..class_address import LAST_CLASS, split_address, user_in
from ..classes import Classes
from ..handlers import SiteHandler, allow_unauthenticated
from ..running_class import TEACHER, Classroom
from ..sign_in import SignIn, keep_cookie
from .guesses import SECONDS_PER_GUESS, Guesses

_OUR_PAGE = re.compile(r"voila/render/[!-~]+")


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
        keep_cookie(self, LAST_CLASS, room.settings["id"])

    @property
    def sign_in(self) -> SignIn:
        return SignIn(self.room, self)

    def hand_to(self, secret: str) -> None:
        """Give this device to the pupil whose cookie this is. The pages of whoever had it end."""
        for last in self.sign_in.known()[:1]:
            if last["secret"] != secret:
                self.end_pages_of(last["token"])
        self.sign_in.hand_to(secret)


class DoorHandler(ClassHandler):
    """What the ways into a class share."""

    @property
    def destination(self) -> str:
        """The page that was asked for, as with a shared link to a house rule."""
        _, wanted = split_address(self, self.get_argument("next", ""))
        return self.address(wanted if _OUR_PAGE.fullmatch(wanted) else "")

    @property
    def remembered(self) -> list[Row]:
        """Those who can have this device back with one tap. With a list, nobody can."""
        return self.sign_in.known() if self.classroom and not self.room.has_list else []

    def ask(self, **values: object) -> None:
        """Ask for whatever would let this device in."""
        room = self.classroom
        self.show(
            "join.html",
            next=self.destination,
            remembered=self.remembered,
            has_list=room and room.has_list,
            is_open=room and room.is_open,
            **values,
        )

    def admit_newcomer(self) -> None:
        """One form, sent twice, adds one pupil."""
        if not self.room.is_open:
            self.set_status(403)
            self.ask(
                problem=tr("This class is closed to new pupils. Use your pass, if you have one.")
            )
            return
        device = next((pupil["device"] for pupil in self.remembered), "")
        nonce = self.get_body_argument("nonce", "")
        token = nonce and self.room.secret("pupil", device, nonce)[:24]
        self.hand_to(self.room.store.join(token, device))
        self.redirect(self.destination)


class JoinHandler(DoorHandler):
    """/join asks for the class code or a pupil's pass. These are short, so guesses are limited.

    /join/SECRET is the address in the class's QR code, or a card's. It is too long to guess.
    """

    chooses_class = True

    def initialize(self, guesses: Guesses) -> None:
        self._guesses = guesses

    @allow_unauthenticated
    def get(self, link: str | None = None) -> None:
        if link and self._enter_by("link", "card", link):
            return
        if len(self.classes) > 1 and not split_address(self, self.request.path)[0]:
            self.classroom = None  # The tablet's last class may not be the one that is meant.
        if link:
            self.set_status(403)
            self.ask(problem=tr("That link or card no longer works. Ask your teacher."))
        elif self.current_user and self.classroom:
            self.redirect(self.destination)
        else:
            self.ask()

    @allow_unauthenticated
    async def post(self, link: str | None = None) -> None:
        typed = re.sub(r"[\W_]", "", self.get_body_argument("code", "")).upper()
        asker = self.get_cookie("_xsrf", ""), self.request.remote_ip or ""
        if await self._guesses.may_try(*asker) and self._enter_by("code", "pass", typed):
            return
        self.set_status(403)
        if self._guesses.missed(*asker):
            self.set_status(429)
            self.set_header("Retry-After", round(SECONDS_PER_GUESS))
            problem = tr("That was a lot of tries. Wait a few seconds, or scan the QR code.")
        elif len(typed) > CODE_LENGTH or self.remembered or (self.classroom and self.room.has_list):
            problem = tr("That is not a pass. Look at your card and try again.")
        else:
            problem = tr("That is not the code. Look at the board and try again.")
        self.ask(problem=problem, typed=typed[:12])

    def _enter_by(self, setting: str, proof: Kind, secret: str) -> bool:
        """Answer, if `secret` is this `setting` of a class or this `proof` of a pupil."""
        if room := self.classes.having(setting, secret):
            self.enter(room)
            self._admit_to_class()
            return True
        for room in self.classes:
            with suppress(Damaged):  # One class's trouble must not keep out another's pupils.
                if pupil := room.store.proved(proof, secret):
                    self.enter(room)
                    self._admit_pupil(pupil)
                    return True
        return False

    def _admit_to_class(self) -> None:
        if self.visitor == TEACHER or (self.visitor and not self.room.has_list):
            self.redirect(self.destination)
        elif self.room.has_list or self.remembered:
            self.hand_to("")
            self.redirect(self.address(f"join?{urlencode({'next': self.destination})}"))
        else:
            self.admit_newcomer()

    def _admit_pupil(self, pupil: Row) -> None:
        if self.visitor != TEACHER:
            store, known = self.room.store, [each["token"] for each in self.sign_in.known()]
            if pupil["inherits"] and pupil["token"] not in known:
                store.disinherit(pupil["token"])
            self.hand_to(store.cookie_of(pupil["token"]))
            # The class's link gave them this alias before they could show their pass.
            for last in known[:1] if self.room.is_open else ():
                if last != pupil["token"] and store.may_be_returning(last):
                    store.forget(last)
        self.redirect(self.destination)


class SwitchHandler(DoorHandler):
    """Signs the pupil out. A page that names its `owner` signs out nobody else."""

    @allow_unauthenticated
    def post(self) -> None:
        owner = self.get_query_argument("owner", "")
        if self.visitor not in ("", TEACHER) and owner in (
            "",
            self.room.record_owner(self.visitor)[0],
        ):
            self.hand_to("")
        self.redirect(self.address("join"))


class ChooseHandler(DoorHandler):
    """Gives a device to the `alias` who has had it before, or with none, to someone new."""

    @allow_unauthenticated
    def post(self) -> None:
        alias = self.get_body_argument("alias", "")
        secrets = {pupil["alias"]: pupil["secret"] for pupil in self.remembered}
        if alias in secrets:
            self.hand_to(secrets[alias])
            self.redirect(self.destination)
        elif secrets and not alias:
            self.admit_newcomer()
        else:
            self.redirect(self.address("join"))


class InUseHandler(ClassHandler):
    """A page says that its pupil is still there."""

    def post(self) -> None:
        self.sign_in.stay()
        self.set_status(204)
