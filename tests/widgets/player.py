"""Works a widget that has a play area as a browser would, but without one."""

import uuid
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples"


def send(widget, name, /, revision=None, **arguments):
    """An intent as the browser sends it; returns the frame that answers it."""
    revision = widget._frame["revision"] if revision is None else revision
    widget._receive(
        {"id": uuid.uuid4().hex, "name": name, "revision": revision, "arguments": arguments}
    )
    return widget._frame


def view_of(widget):
    return widget._frame["view"]


def roll(board, *faces):
    """Enter these faces as real dice."""
    board.real_dice = True
    send(board, "dice", count=len(faces))
    for die, face in enumerate(faces):
        send(board, "face", die=die, face=face)
    return send(board, "roll")["view"]


def shut(board, *tiles):
    for tile in tiles:
        send(board, "pick", tile=tile)
    return send(board, "shut")["view"]


def stored(widget, *formats):
    """What the browser holds, in these formats or in all."""
    records = widget._frame["records"]
    return {it["format"]: it["text"] for it in records if not formats or it["format"] in formats}


def reopened(widget, fresh, *formats):
    """`fresh`, once it has been handed what `widget` stored."""
    frame = send(fresh, "hello", stored=stored(widget, *formats))
    assert not frame["notice"]
    assert not frame["error"]
    return fresh


def samples(version, *names):
    files = {f"shutbox-{name}": SAMPLES / f"{name}-v{version}.json" for name in names}
    return {format: file.read_text("utf-8") for format, file in files.items()}


def picked(view):
    return [tile["number"] for tile in view["area"]["tiles"] if tile["picked"]]
