"""Rules and turns as plain JSON values, and the envelope that versions every stored record."""

import json
from typing import Any

from .errors import IllegalMove, NewerRecordError, RecordError, RulesError
from .numbers import whole
from .rules import Rules
from .turn import Turn

Json = dict[str, Any]


def rules_to_json(rules: Rules) -> Json:
    """Every field, so that a record does not depend on today's defaults."""
    return {**vars(rules), "tiles": list(rules.tiles)}


def rules_from_json(data: object) -> Rules:
    """The rules that `rules_to_json` wrote."""
    if not isinstance(data, dict) or not data.keys() <= vars(Rules()).keys():
        raise RecordError("The rules in this record cannot be read.")
    try:
        return Rules(**data)
    except RulesError as error:
        raise RecordError(f"The rules in this record are impossible. {error}") from error


def turn_to_json(turn: Turn) -> Json:
    """Where a turn began, and its rolls and moves. The rules are stored beside it."""
    return {
        "start": list(turn.start),
        "steps": [
            {"roll": list(step.faces), "shut": step.move and list(step.move)} for step in turn.steps
        ],
    }


def turn_from_json(rules: Rules, data: Any) -> Turn:
    """Replay what `turn_to_json` wrote, so that only a legal turn can come out."""
    try:
        turn = Turn(rules, open=list(data["start"]))
        for step in data["steps"]:
            turn = turn.roll(*step["roll"])
            if step["shut"] is not None:
                turn = turn.shut(*step["shut"])
    except (IllegalMove, RulesError) as error:
        raise RecordError(f"A turn in this record breaks the rules. {error}") from error
    except (KeyError, TypeError) as error:
        raise RecordError("A turn in this record is incomplete.") from error
    return turn


def open_record(text: str | bytes, format: str, newest: int) -> Json:
    """Parse a record, checking that it is a `format` of a version from 1 to `newest`."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RecordError("This record is damaged.") from error
    if not isinstance(data, dict) or data.get("format") != format:
        raise RecordError(f"This is not a {format} record.")
    version = whole(data.get("version"))
    if version is None or version < 1:
        raise RecordError("This record has no version number.")
    if version > newest:
        raise NewerRecordError("This was saved by a newer shutbox-widgets. Update to open it.")
    return data
