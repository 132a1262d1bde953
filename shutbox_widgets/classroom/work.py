"""A pupil's work as it passes between a page and the class's file."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from urllib.parse import unquote

from .reports import Report

# What a record holds: a widget as it first "opened", what was "copied" from release 0.2, or work
# that the pupil has "tapped" since.
Source = Literal["opened", "copied", "tapped"]

_IN_A_BROWSER = re.compile(r"(shutbox-[a-z-]+)(?::/voila/render/(.+?\.ipynb):(.+))?")


class RecordKey(NamedTuple):
    """A notebook's name and a widget's place in it. Both are empty if all widgets share it."""

    page: str
    slot: str
    format: str


class Stored(NamedTuple):
    """A record in the file. Each write adds one to its `revision`."""

    revision: int
    source: Source
    text: str


class Change(NamedTuple):
    """New text for a record that was at revision `base`, which is 0 if there was none."""

    base: int
    source: Source
    text: str


@dataclass
class Unsaved:
    """What is saved together: the tickets of taps, and all that those taps did.

    Each report has the moment that it was made. `idle_tickets` are of taps that did nothing, and
    so could wait: remembered, they do nothing if they are sent again either.
    """

    changes: dict[RecordKey, Change] = field(default_factory=dict)
    reports: list[tuple[float, Report]] = field(default_factory=list)
    tickets: list[str] = field(default_factory=list)
    idle_tickets: list[str] = field(default_factory=list)


def key_from_browser(name: str) -> RecordKey | None:
    """The record that a browser keeps under `name`, once its owner has been taken off."""
    found = _IN_A_BROWSER.fullmatch(name)
    if not found or name.endswith((":by", ":damaged")):
        return None
    return RecordKey(unquote(found[2] or ""), found[3] or "", found[1])
