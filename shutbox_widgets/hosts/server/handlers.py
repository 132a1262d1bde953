"""What all of our request handlers share."""

import secrets
from collections.abc import Callable
from functools import cached_property
from types import TracebackType
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

import tornado.web

from ...classroom.errors import ClassError
from ...classroom.store import BREAK_SECONDS
from ...text import current_language, tr
from ...text.language import speak
from ...text.messages import notice_edits
from ..jupyter.kernel_pool import KernelPool, Lease
from ..pages.catalogue import Catalogue
from ..pages.layout import Addresses, html
from ..pages.page_language import chosen_language, follow_switch
from .audience import Audience, Connected
from .class_address import User, class_of, home_of, identify, split_address, user_in
from .classes import Classes
from .network import is_direct, names_loopback
from .running_class import TEACHER, Classroom
from .sign_in import CookieHandler
from .static_files import assets_prefix

if TYPE_CHECKING:
    from .hub import Hub

_Method = TypeVar("_Method", bound=Callable[..., Any])


def allow_unauthenticated(method: _Method) -> _Method:
    """Open a handler's method to strangers, whom every other sends to the door."""
    vars(method)["allows_strangers"] = True
    return method


class ClassNotOpen(tornado.web.HTTPError):
    def __init__(self) -> None:
        super().__init__(404)


class SiteHandler(CookieHandler):
    """Knows the catalogue, the kernels and the visitor, and answers with our own pages."""

    # Whether it can lead into any class, as by a link, code or key.
    chooses_class = False

    async def prepare(self) -> None:
        notice_edits()
        speak(chosen_language(self))  # Finding out who this is may end in an error page.
        await identify(self)
        if self.hub and self.is_owner and not self.settings["proxy"].is_known:
            self.settings["classes"].publish_at(
                f"{self.request.protocol}://{self.request.host}{home_of(self, None)}"
            )
        self._keep_to_class()
        if not self._finished:
            self._check_sender()
        if not self._finished:
            pupil = "" if self.visitor == TEACHER else self.visitor
            speak(chosen_language(self, pupil))
            self.set_header("Content-Language", current_language())
            follow_switch(self, pupil)

    def set_default_headers(self) -> None:
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")

    def get_current_user(self) -> User | None:
        return user_in(self.classroom, self)

    def _check_sender(self) -> None:
        """Refuse what another site has a browser send, and lead a stranger to the door."""
        request, method = self.request, str(self.request.method).lower()
        if not self.settings["allow_remote_access"] and not names_loopback(request.host_name):
            raise tornado.web.HTTPError(403)
        if method not in ("get", "head", "options"):
            origin = request.headers.get("Origin")
            if origin and urlsplit(origin).netloc.lower() != request.host.lower():
                raise tornado.web.HTTPError(403)
            self.check_xsrf_cookie()
        if not hasattr(getattr(self, method), "allows_strangers"):
            tornado.web.authenticated(lambda handler: None)(self)

    def _keep_to_class(self) -> None:
        """A browser is sent to the address that names its class, where a refresh stays in it."""
        named, rest = split_address(self, self.request.uri or "")
        if named and not self.classroom:
            raise ClassNotOpen
        is_page = self.request.method == "GET" and "text/html" in self.request.headers.get(
            "Accept", ""
        )
        if is_page and self.classroom and not named and not self.chooses_class:
            self.redirect(self.address(rest))

    def address(self, path: str = "") -> str:
        """The address of `path`, such as "teacher", in this class."""
        return home_of(self, self.classroom) + path

    def get_login_url(self) -> str:
        """The hub sends a teacher who has just logged in to the root, as a pupil might come."""
        _, rest = split_address(self, self.request.path)
        if self.hub and (
            rest.startswith(("teacher", "my-lessons"))
            or (not rest and not self.classroom and self.hub.is_logged_in(self))
        ):
            return self.address("teacher")
        return self.address("join")

    @property
    def hub(self) -> "Hub | None":
        hub: Hub | None = self.settings["hub"]
        return hub

    @property
    def catalogue(self) -> Catalogue:
        catalogue: Catalogue = self.settings["catalogue"]
        return catalogue

    @property
    def kernels(self) -> KernelPool:
        kernels: KernelPool = self.settings["kernels"]
        return kernels

    @property
    def audience(self) -> Audience:
        audience: Audience = self.settings["audience"]
        return audience

    @property
    def classes(self) -> Classes | None:
        classes: Classes | None = self.settings["classes"]
        return classes

    @cached_property
    def classroom(self) -> Classroom | None:
        """The class that this request is for."""
        return class_of(self)

    @property
    def addresses(self) -> Addresses:
        assets = assets_prefix(self)
        return Addresses(
            assets=assets,
            themes=f"{assets}themes/",
            switches_language=True,
            home=self.address(),
            how_to_play=self.address("how-to-play"),
            pages=self.address("voila/render/"),
            paper=self.address("teacher/{lesson}/{kind}"),
            topics=self.address("teacher/topics"),
            unit=self.address("units/{unit}"),
            for_teachers=self.address("for-teachers"),
            coding=self.address("coding.ipynb"),
            manual=self.address("manual/"),
            # A whole class fetching plotly.js at once would hold up the pages that it wants now.
            fetches_ahead=not self.classes,
        )

    @property
    def visitor(self) -> str:
        """A pupil's token, TEACHER, or empty for a stranger."""
        return str(self.current_user.username) if self.current_user else ""

    @property
    def device(self) -> str:
        """What the visitor has in common with those who had their tablet before."""
        return str(getattr(self.current_user, "device", ""))

    @property
    def is_at_laptop(self) -> bool:
        """Whether this is the teacher, at the computer that runs the server."""
        return self.visitor == TEACHER and self.is_local

    @property
    def is_local(self) -> bool:
        """A proxy can pass for a browser, so a server that is behind one has no local visitors."""
        own_origin = self.classes.usual.own_origin if self.classes else ""
        return not self.settings["proxy"] and is_direct(self.request, own_origin)

    @property
    def is_owner(self) -> bool:
        """Whether this is the one person who may change the server's files."""
        return self.hub.is_owner(self) if self.hub else self.is_at_laptop

    def visitors_present(self) -> set[str]:
        """Who has a notebook open in this class."""
        leases, sockets = self._open_pages()
        in_sessions = {it.visitor for it in sockets if it.has_session}
        return in_sessions | {it.visitor for it in leases if it.is_connected}

    def end_pages_of(self, visitor: str) -> None:
        """End all the pages that this visitor has open in this class."""
        leases, sockets = self._open_pages()
        for lease in leases:
            if lease.visitor == visitor:
                self.kernels.release(lease)
        for socket in sockets:
            if socket.visitor == visitor:
                socket.close()

    def _open_pages(self) -> tuple[list[Lease], list[Connected]]:
        room = self.classroom
        sockets = [each for each in self.audience.sockets() if each.room is room]
        return list(room.leases) if room else [], sockets

    def require_teacher(self) -> None:
        """Refuse anyone but the teacher."""
        if self.visitor != TEACHER:
            raise tornado.web.HTTPError(403)

    def about_visitor(self) -> dict[str, Any]:
        """What every page's frame needs to know."""
        room = self.classroom
        about: dict[str, Any] = {
            "teaching": room and self.visitor == TEACHER,
            "at_laptop": self.is_at_laptop,
            "prefix": home_of(self, None),
            "behind_proxy": bool(self.settings["proxy"]),
            "xsrf": self.xsrf_token.decode(),
        }
        if room and self.visitor:
            about |= {"news": room.news(self.visitor), "class_name": room.name}
        if room and self.visitor not in ("", TEACHER):
            about |= {"alias": self.current_user.name, "owner": room.record_owner(self.visitor)}
            about |= {"picture_number": self.current_user.picture, "break_seconds": BREAK_SECONDS}
        return about

    def show(self, template: str, **values: Any) -> None:
        """Answer with a whole page."""
        if self.visitor:
            self.settings["workers"].get_ready()
        self.set_header("Cache-Control", "no-store")
        values |= {**self.about_visitor(), "nonce": secrets.token_urlsafe(18)}
        self.finish(html(template, self.addresses, **values))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.current_user = None  # Finding out who this is may be the very thing that failed.
        self.set_header("Content-Language", current_language())
        retry = 0
        if isinstance(error := kwargs.get("exc_info", (None, None))[1], ClassError):
            self.set_status(507)
            title, text = tr("Please tell your teacher"), str(error)
            retry = 15 if self.request.method == "GET" else 0
        elif isinstance(error, ClassNotOpen):
            title = tr("This class is not open")
            text = tr("It has been deleted, or its file could not be read. Ask your teacher.")
        elif status_code == 403:
            title = tr("This page is not open to you")
            text = (
                tr("Only the teacher whose class this is can open it, after logging in.")
                if self.hub
                else tr("A teacher can use the Teacher link that shutbox class printed.")
            )
        elif status_code == 404:
            title, text = tr("There is no such page"), tr("The address may have been mistyped.")
        else:
            title = tr("Something went wrong")
            text = tr("Please try again. Your saved work is safe.")
        self.show("message.html", title=title, text=text, retry=retry)

    def log_exception(
        self, typ: type[BaseException] | None, value: BaseException | None, tb: TracebackType | None
    ) -> None:
        """Trouble with the class's file is explained on the page, and needs no traceback."""
        if not isinstance(value, ClassError):
            super().log_exception(typ, value, tb)
