"""The envelope that names and versions every stored JSON record."""

import json
from typing import Any

from ..arguments import whole
from ..text import tr

Json = dict[str, Any]


class RecordError(ValueError):
    """A stored record that cannot be opened.

    >>> sb.open_game("")
    Traceback (most recent call last):
    shutbox_widgets.formats.records.RecordError: This file is empty, so it is not a saved game.
    """


class NewerRecordError(RecordError):
    """A stored record in a format from a later release."""


def open_record(text: str | bytes, format: str, newest: int) -> Json:
    """Parse a record, checking that it is a `format` of a version from 1 to `newest`."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RecordError(tr("This record is damaged.")) from error
    if not isinstance(data, dict) or data.get("format") != format:
        raise RecordError(tr("This is not a {format} record.", format=format))
    version = whole(data.get("version"))
    if version is None or version < 1:
        raise RecordError(tr("This record has no version number."))
    if version > newest:
        raise NewerRecordError(tr("This was saved by a newer shutbox-widgets. Update to open it."))
    return data
