"""The Join panel: how pupils get in."""

from typing import TypedDict

import segno

from ...running_class import Classroom


class JoinTab(TypedDict):
    link: str
    qr: str
    origin: str
    origins: list[str]


def qr_code(link: str) -> str:
    """As the source of an image."""
    return segno.make(link, error="m").svg_data_uri(border=2, light="#fff", omitsize=True)


def join_view(room: Classroom, choice: str) -> JoinTab:
    """The QR code, and the address to type. `choice` picks another address."""
    origin = choice if choice in room.origins else room.origins[0]
    link = room.pupils_link(origin)
    return {"link": link, "qr": qr_code(link), "origin": origin, "origins": room.origins}
