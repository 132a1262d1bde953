"""A server that JupyterHub has started for one teacher, whom the hub alone can vouch for."""

import asyncio
import json
import logging
import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any
from urllib.parse import urlsplit
from weakref import WeakSet

from jupyterhub.services.auth import HubOAuth, HubOAuthCallbackHandler, HubOAuthenticated
from tornado.httpclient import AsyncHTTPClient, HTTPClientError
from tornado.web import HTTPError, RequestHandler

from ...classroom import assignments
from ...classroom.errors import ClassError
from .audience import Audience
from .classes import Classes
from .network import LOOPBACK
from .proxy import Proxy
from .running_class import TEACHER, Classroom
from .sign_in import CookieHandler

_COOKIE = "shutbox-hub"
# How long the hub's word on a log-in stands.
_TRUSTED_SECONDS = 5
_log = logging.getLogger(__name__)


class _Auth(HubOAuth):
    def get_next_url(self, state_id: str = "", /) -> str:
        """The query tells the teacher's page to refuse anyone else, and not to ask again."""
        wanted = urlsplit(super().get_next_url(state_id)).query
        return f"{self.base_url}teacher?logged-in&{wanted}"

    def set_cookie(self, handler: RequestHandler, access_token: str) -> None:
        """The hub's own comes with a new _xsrf, which would void that of every open page."""
        handler.set_signed_cookie(_COOKIE, access_token, expires_days=None)


class Hub:
    """All that it knows comes from the variables that the hub gives to a server."""

    def __init__(self) -> None:
        self._auth = _Auth(cache_max_age=_TRUSTED_SECONDS)
        self._user = os.environ["JUPYTERHUB_USER"]
        self._server = os.environ.get("JUPYTERHUB_SERVER_NAME", "")
        self._owners: WeakSet[RequestHandler] = WeakSet()
        address = urlsplit(os.environ["JUPYTERHUB_SERVICE_URL"])
        self.host, self.port = address.hostname or "0.0.0.0", address.port or 0

    def proxy(self, named: Iterable[IPv4Network | IPv6Network]) -> Proxy:
        """The hub's own proxy is on this machine or the hub's, unless it is `named`."""
        trusted = [*named, ip_network(LOOPBACK), ip_network("::1")]
        with suppress(ValueError):
            trusted.append(ip_network(urlsplit(self._auth.api_url).hostname or ""))
        return Proxy(os.environ.get("JUPYTERHUB_PUBLIC_URL") or self._auth.base_url, trusted)

    def routes(self) -> list[Any]:
        given = {"auth": self._auth}
        return [(r"log-in", _LogInHandler, given), (r"oauth_callback", _CallbackHandler, given)]

    async def identify(self, handler: RequestHandler) -> None:
        """Ask who has sent this request, for `is_owner`. The hub hears nothing about pupils."""
        token, user = handler.get_signed_cookie(_COOKIE), None
        if token:
            session = self._auth.get_session_id(handler)
            user = await self._auth.user_for_token(token.decode(), session_id=session, sync=False)
        # The hub's administrators have the scope too, but these are not their pupils.
        is_named = user and (user["kind"], user["name"]) == ("user", self._user)
        if is_named and self._auth.check_scopes(self._auth.access_scopes, user):
            self._owners.add(handler)
        else:
            self._owners.discard(handler)

    def is_owner(self, handler: RequestHandler) -> bool:
        return handler in self._owners

    def is_logged_in(self, handler: RequestHandler) -> bool:
        """Whether this browser has logged in at the hub, as anyone."""
        return bool(self._auth.get_session_id(handler))

    async def keep_in_touch(self, classes: Classes, audience: Audience) -> None:
        """Report activity while any work is open, and end the pages of a log-in that has ended."""
        while True:
            try:
                if await classes.usual.in_background(lambda: any(map(_has_open_work, classes))):
                    await self._report_activity()
                for page in audience.sockets():
                    if page.visitor == TEACHER and isinstance(page, RequestHandler):
                        await self.identify(page)
                        if not self.is_owner(page):
                            page.close()
            except (OSError, HTTPError, HTTPClientError) as error:
                _log.warning("The hub did not answer: %s", error)
            await asyncio.sleep(int(os.environ.get("JUPYTERHUB_ACTIVITY_INTERVAL") or 60) or 60)

    async def _report_activity(self) -> None:
        now = {"last_activity": datetime.now(UTC).isoformat()}
        await AsyncHTTPClient().fetch(
            os.environ["JUPYTERHUB_ACTIVITY_URL"],
            method="POST",
            headers={"Authorization": f"token {self._auth.api_token}"},
            body=json.dumps({**now, "servers": {self._server: now}}),
        )


def _has_open_work(room: Classroom) -> bool:
    with suppress(ClassError):
        return any(not work.closed for work in assignments.given(room.background_store))
    return False


class _LogInHandler(HubOAuthenticated, CookieHandler):
    """Sends a browser to the hub, which says who that is and sends it back."""

    def initialize(self, auth: _Auth) -> None:
        self.hub_auth = auth

    def get(self) -> None:
        self.redirect(self.get_login_url())


class _CallbackHandler(HubOAuthCallbackHandler, _LogInHandler):
    """Where it comes back."""
