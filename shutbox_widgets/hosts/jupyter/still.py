"""A widget as an SVG file, which is what GitHub, nbviewer and an export show in its place."""

import logging
from importlib import import_module

from ...text import speaking
from ...ui.hosting import Stack
from ...ui.stills.layout import Piece, column, framed, heading, words
from ...ui.widget import BaseWidget

_log = logging.getLogger("shutbox_widgets")


def still_of(widget: object) -> str | None:
    """The picture, or None if it fails. A widget that shows only controls is just named."""
    try:
        piece = _piece(widget)
    except Exception:
        # Any figure at all may reach a chart, and a failure here must not cost the live widget.
        _log.exception("No still picture could be drawn of a %s", type(widget).__name__)
        return None
    return framed(piece if piece.height else heading(type(widget).__name__))


def _piece(thing: object) -> Piece:
    """Drawn from the view alone, so that it holds nothing that the browser is not told."""
    if isinstance(thing, Stack):
        return column(*map(_piece, thing._held))
    if not isinstance(thing, BaseWidget):
        return words(thing if isinstance(thing, str) else "")
    drawing = import_module(f"...widgets.{thing._script}.still", __package__)
    with speaking(thing._language):
        return column(*drawing.draw(thing._frame["view"]))
