"""What has been chosen, as a still picture. The questions may be random, so they are left out."""

from typing import Any

from ...text import tr
from ...ui.look.controls import Choice
from ...ui.stills.layout import Pieces, heading, table
from .quiz_builder import BuilderView


def draw(view: BuilderView) -> Pieces:
    sections = view["quiz"]["sections"] if view["quiz"] else []
    rows: list[list[Choice[Any]]] = [[it["topic"], it["level"], it["size"]] for it in sections]
    header = [each["label"] for row in rows[:1] for each in row]
    return [
        heading(view["title"] or tr("Make a quiz or a homework")),
        table(header, [list(map(_chosen, row)) for row in rows]) if rows else None,
    ]


def _chosen(choice: Choice[Any]) -> str:
    return next(it["label"] for it in choice["options"] if it["value"] == choice["value"])
