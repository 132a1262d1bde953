"""Pupils' cards, to print: a picture, a name, a QR code and a pass."""

import ipaddress
import socket
from urllib.parse import urlsplit

from .....classroom import roster
from ...running_class import Classroom
from ..door import ClassHandler
from .join import qr_code


def halves(code: str) -> str:
    """A pass as it is easiest to copy."""
    return f"{code[: len(code) // 2]} {code[len(code) // 2 :]}"


def card_origins(room: Classroom) -> list[str]:
    """The class's addresses, then the computer's name, which lasts but may not be found."""
    first = urlsplit(room.origins[0])
    if first.path or first.scheme == "https":  # It is a proxy's.
        return room.origins
    try:
        if ipaddress.ip_address(first.hostname or "").is_loopback:
            return room.origins
    except ValueError:  # It has a name already.
        return room.origins
    name = socket.gethostname().partition(".")[0].lower()
    return [*room.origins, f"{first.scheme}://{name}.local:{first.port}"]


class CardsHandler(ClassHandler):
    """Everyone's cards, or that of one `alias`, at the `origin` chosen or else as last printed."""

    async def get(self) -> None:
        self.require_teacher()
        room, alias = self.room, self.get_query_argument("alias", "")
        origins = card_origins(room)
        wanted = self.get_query_argument("origin", room.settings.get("cards_origin", ""))
        origin = wanted if wanted in origins else origins[0]

        def cards() -> list[dict[str, object]]:
            return [
                {
                    **dict(pupil),
                    "pass": halves(pupil["pass"]),
                    "qr": qr_code(room.pupils_link(origin, pupil["card"])),
                }
                for pupil in roster.everyone(room.background_store)
                if not pupil["removed"] and alias in ("", pupil["alias"])
            ]

        shown = await room.in_background(cards)
        self.show("cards.html", cards=shown, origin=origin, origins=origins, only=alias)
