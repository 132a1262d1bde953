"""Listening, and finding the address that other devices should use."""

import errno
import ipaddress
import os
import socket
from urllib.parse import urlsplit

import psutil
from tornado.httputil import HTTPServerRequest, split_host_and_port
from tornado.netutil import bind_sockets

from ...text import tr

DEFAULT_PORT = 8866
LOOPBACK = "127.0.0.1"
EVERYWHERE = {"0.0.0.0": LOOPBACK, "::": "::1"}

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtualbox", "vmware", "bridge")
_TUNNEL = ("tun", "tap", "utun", "wg", "tailscale", "zt")


def listen(host: str, port: int) -> list[socket.socket]:
    """Listen on `port`, or if it is busy on one of the next few, or else on any free one."""
    for candidate in range(port, min(port + 10, 65536)):
        try:
            return listen_exactly(host, candidate)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                problem = tr("Cannot listen on {host}: {reason}.", host=host, reason=error.strerror)
                raise OSError(problem) from error
    return bind_sockets(0, host, backlog=512)


def listen_exactly(host: str, port: int) -> list[socket.socket]:
    _require_unshared(host, port)
    return bind_sockets(port, host, backlog=512)


def _require_unshared(host: str, port: int) -> None:
    """Windows and macOS let one server have a port on loopback and another on every address.

    The teacher's link would then lead to one, and the pupils' to the other.
    """
    if twin := {LOOPBACK: "0.0.0.0", "0.0.0.0": LOOPBACK}.get(host):
        with socket.socket() as probe:  # It never listens, so no firewall asks about it.
            if os.name == "posix":  # There, a port that has just been closed is otherwise busy.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((twin, port))


def is_loopback(address: str) -> bool:
    """Whether only this machine can reach `address`."""
    return ipaddress.ip_address(address.partition("%")[0]).is_loopback


def names_loopback(host: str) -> bool:
    """Whether a request for `host` is meant for this machine, and not for another site's name."""
    try:
        return is_loopback(host.strip("[]"))
    except ValueError:
        return host == "localhost"


def is_direct(request: HTTPServerRequest, own_origin: str) -> bool:
    """Whether a program on this machine has sent `request` with no proxy between.

    A proxy says so, or passes on the address that its visitor used, or else speaks HTTP/1.0.
    """
    stream = request.connection.stream  # type: ignore[union-attr]
    if stream.closed() or request.version == "HTTP/1.0":
        return False
    here, port = stream.socket.getsockname()[:2]
    name, asked_port = split_host_and_port(request.host)
    marks = ("Forwarded", "Via", "X-Forwarded-", "X-Real-Ip")
    return (
        request.remote_ip == here
        and name.strip("[]") in (here, "localhost", urlsplit(own_origin).hostname)
        and (asked_port or 80) == port
        and not any(header.startswith(marks) for header in request.headers)
    )


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, likeliest first, read from its interfaces."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(_VIRTUAL + _TUNNEL), ip.is_link_local, not ip.is_private, str(ip))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
        if not (ip := ipaddress.ip_address(each.address)).is_loopback
    ]
    return [address for *_, address in sorted(found)]


def origin(host: str, port: int) -> str:
    """'http://HOST:PORT', with this machine's loopback address for 'every interface'."""
    host = EVERYWHERE.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
