"""How a server is reached when a proxy stands in front of it."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_address
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from tornado.httputil import HTTPServerRequest
from tornado.web import HTTPError, RequestHandler

from ...classroom.class_folder import usual_folder


def is_under_hub() -> bool:
    """Whether JupyterHub has started this process."""
    return "JUPYTERHUB_SERVICE_URL" in os.environ


def hub_folder(shared: Path | None) -> Path:
    """This server's own, since a hub's teachers may share a system account or a --data-dir."""
    names = os.environ["JUPYTERHUB_USER"], os.environ.get("JUPYTERHUB_SERVER_NAME")
    own = "+".join(quote(name, safe="@") for name in names if name)
    return (shared or usual_folder()) / f"user-{own}"


@dataclass(frozen=True)
class Proxy:
    """`url` is the server's public address. It is only a path if a hub does not know its own.

    What a request says of where it came from is believed only from the `trusted` addresses.
    """

    url: str
    trusted: Sequence[IPv4Network | IPv6Network]

    @property
    def prefix(self) -> str:
        return urlsplit(self.url).path.rstrip("/") + "/"

    @property
    def is_known(self) -> bool:
        return "://" in self.url

    def restore(self, request: HTTPServerRequest) -> None:
        """Make `request` as the browser sent it.

        Tornado's `xheaders` believes any sender, and takes the scheme of the last proxy.
        """
        public, headers = urlsplit(self.url), request.headers
        if self._trusts(request.remote_ip or ""):
            scheme = headers.get("X-Forwarded-Proto", "").partition(",")[0].strip()
            request.protocol = "https" if scheme in ("https", "wss") else "http"
        # Each proxy adds its own sender at the end.
        senders = headers.get("X-Forwarded-For", "").replace(",", " ").split()
        while senders and self._trusts(request.remote_ip or ""):
            request.remote_ip = senders.pop()
        request.protocol = public.scheme or request.protocol
        # Some proxies put our own address in Host, so that our pages would seem to be another site.
        if headers.get("Origin") == f"{public.scheme}://{public.netloc}":
            request.host = headers["Host"] = public.netloc

    def _trusts(self, sender: str) -> bool:
        with suppress(ValueError):
            address = ip_address(sender.removeprefix("::ffff:"))
            return any(address in network for network in self.trusted)
        return False


class OutsidePrefixHandler(RequestHandler):
    """A link may have lost the prefix's last slash, or had the @ in a teacher's name escaped."""

    def get(self) -> None:
        prefix = self.settings["base_url"]
        parts, depth = self.request.path.split("/"), prefix.count("/")
        if unquote("/".join([*parts[:depth], ""])) != unquote(prefix):
            raise HTTPError(404)
        query = self.request.query
        self.redirect(prefix + "/".join(parts[depth:]) + (query and f"?{query}"))
