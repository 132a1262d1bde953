"""Rules and turns as plain JSON values."""

from typing import Any

from ..formats.records import Json, RecordError
from .errors import IllegalMove, RulesError
from .rules import Rules
from .turn import Turn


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
