"""Rules and turns as plain JSON values."""

from typing import Any

from ..arguments import ArgumentError
from ..chance.die import die_to_json
from ..formats.records import Json, RecordError
from ..text import tr
from .errors import IllegalMove, RulesError
from .rules import Rules
from .turn import Turn

# Version 1 of every record lacks these fields, so they are written only where they are needed.
_HOUSE_FIELDS = ("dice", "combine", "free_doubles")


def rules_to_json(rules: Rules) -> Json:
    """A rule set's fields. Those of house rules are left out where the classic game's hold."""
    data = {
        **vars(rules),
        "tiles": list(rules.tiles),
        "dice": [die_to_json(die) for die in rules.dice],
        "combine": list(rules.combine),
    }
    for field in _HOUSE_FIELDS:
        if getattr(rules, field) == getattr(Rules, field):
            del data[field]
    return data


def rules_from_json(data: object) -> Rules:
    """The rules that `rules_to_json` wrote."""
    unreadable = tr("The rules in this record cannot be read.")
    if not isinstance(data, dict) or not data.keys() <= Rules.__dataclass_fields__.keys():
        raise RecordError(unreadable)
    try:
        return Rules(**data)
    except (RulesError, ArgumentError) as error:
        why = tr("The rules in this record are impossible. {why}", why=error)
        raise RecordError(why) from error
    except (KeyError, TypeError, ValueError) as error:
        raise RecordError(unreadable) from error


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
        raise RecordError(tr("A turn in this record breaks the rules. {why}", why=error)) from error
    except (KeyError, TypeError) as error:
        raise RecordError(tr("A turn in this record is incomplete.")) from error
    return turn
