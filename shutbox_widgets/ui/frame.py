"""What a widget sends to the browser: its view, and all that ui/widget.js needs around it."""

from ..text.language import Direction
from .records.class_keeper import ClassStatus
from .records.keeper import Keeping
from .work import WorkView


class Frame(Keeping):
    view: object
    language: str
    direction: Direction
    model: str
    revision: int
    ack: str
    answered: list[str]
    held: list[str]
    speech: tuple[int, str]
    error: str
    notice: str
    undo: str
    work: WorkView | None
    classroom: ClassStatus | None
    assets: str | None
    words: dict[str, str]
