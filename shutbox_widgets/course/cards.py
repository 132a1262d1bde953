"""What the browser is sent to draw a question."""

from typing import Literal, TypedDict


class Option(TypedDict):
    id: str
    label: str
    html: str


class ChoiceForm(TypedDict):
    kind: Literal["choice"]
    options: list[Option]


class OfferedTile(TypedDict):
    number: int
    label: str
    standing: bool


class TilesForm(TypedDict):
    kind: Literal["tiles"]
    tiles: list[OfferedTile]


class TypedForm(TypedDict):
    kind: Literal["typed", "written"]
    help: str
    longest: int


class SketchForm(TypedDict):
    kind: Literal["sketch"]
    labels: list[str]
    axis: str
    tallest: int
    help: str


Form = ChoiceForm | TilesForm | TypedForm | SketchForm
