"""The line between the server and a kernel: one loopback socket that carries Jupyter messages.

ZeroMQ would take five sockets and as many threads for each kernel, and most of a page's cost.
"""

import json
import marshal
import struct
from typing import Any, NamedTuple

LOOPBACK = "127.0.0.1"
LENGTH = struct.Struct("!Q")
# A kernel opens with the token that it was given, and its process id.
GREETING = struct.Struct("!32sQ")
PARTS = ("header", "parent_header", "metadata", "content")
# A kind of message of our own, which gives a kernel the folder and variables of its page.
MOVE = "shutbox_move"


class Call(NamedTuple):
    """Where a new kernel finds the server. `ahead` if it has time to load everything first."""

    port: int
    token: str
    ahead: bool


def framed(channel: str, parts: list[bytes]) -> bytes:
    """`parts` are a message's header, parent, metadata and content, and then any buffers."""
    body = marshal.dumps((channel, parts))
    return LENGTH.pack(len(body)) + body


def unframed(body: bytes) -> tuple[str, list[bytes]]:
    """The channel and parts in what follows a `LENGTH`."""
    channel, parts = marshal.loads(body)
    return channel, parts


def message_of(parts: list[bytes]) -> dict[str, Any]:
    """The message as Jupyter's libraries hold one."""
    message = dict(zip(PARTS, map(json.loads, parts), strict=False))
    message |= {name: message["header"][name] for name in ("msg_id", "msg_type")}
    return {**message, "buffers": [memoryview(part) for part in parts[len(PARTS) :]]}
