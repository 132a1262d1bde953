"""The language that a visitor has chosen. Each page's switch adds ?language=TAG to its address."""

import hashlib
from urllib.parse import urlencode

import tornado.web

from ...text.choosing import known_language
from ...text.language import usual_language

_COOKIE_DAYS = 365


def chosen_language(handler: tornado.web.RequestHandler, pupil: str = "") -> str:
    """A pupil's choice is their own, so a tablet that is handed on starts in the usual language."""
    chosen = known_language(handler.get_cookie(_cookie(pupil)))
    if pupil and (at_the_door := known_language(handler.get_cookie(_cookie("")))):
        handler.clear_cookie(_cookie(""))
        _remember(handler, pupil, chosen := at_the_door)
    return chosen or usual_language()


def follow_switch(handler: tornado.web.RequestHandler, pupil: str = "") -> None:
    """Remember the language that the address asks for, and come back to the page without it."""
    request = handler.request
    language = known_language(handler.get_query_argument("language", ""))
    if language and request.method == "GET":
        _remember(handler, pupil, language)
        rest = {name: it for name, it in request.query_arguments.items() if name != "language"}
        # A path that began with two slashes would lead to another site.
        path = "/" + request.path.lstrip("/\\")
        handler.redirect(f"{path}?{urlencode(rest, doseq=True)}" if rest else path)


def _remember(handler: tornado.web.RequestHandler, pupil: str, language: str) -> None:
    handler.set_cookie(_cookie(pupil), language, expires_days=_COOKIE_DAYS)


def _cookie(pupil: str) -> str:
    """It is named after the usual language too, so that an old choice never hides --language."""
    whose = f"-{hashlib.sha256(pupil.encode()).hexdigest()[:8]}" if pupil else ""
    return f"shutbox-language-{usual_language()}{whose}"
