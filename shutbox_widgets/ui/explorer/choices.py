"""Keeps what a pupil chose in an explorer, so that a refresh changes nothing."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from ...chance.die import Die, die_from_json, die_to_json
from ...chance.sample_space import Bag, SampleSpace, source_of
from ...formats.records import Json
from ...game.records import rules_from_json, rules_to_json
from ...game.rules import Rules
from ..records.keeper import Record, Scope


def choices_record(explorer: Any, names: Sequence[str], scope: Scope) -> Record:
    """A record of the traits `names`, each of which checks what it is given."""

    def values() -> Json:
        return {name: getattr(explorer, name) for name in names}

    def choose(chosen: Json) -> None:
        for name in names:
            if name in chosen:
                setattr(explorer, name, chosen[name])

    start = _to_json(values())

    def load(record: Json) -> None:
        # An author who changes an argument means the explorer to open that way.
        # A choice that a later release has added is no such change.
        if not record["start"].items() <= start.items():
            return
        before = values()
        try:
            choose(_from_json(record["chosen"]))
        except Exception:
            choose(before)
            raise

    def save() -> Json:
        return {"start": start, "chosen": _to_json(values())}

    return Record("shutbox-choices", 2, scope, save, load)


def _to_json(value: Any) -> Any:
    if isinstance(value, Die):
        return {"$die": die_to_json(value)}
    if isinstance(value, SampleSpace):
        source = source_of(value)
        if isinstance(source, Bag):
            return {"$draw": [_to_json(source.contents), value.stages, source.replace]}
        return {"$roll": _to_json(source)}
    if isinstance(value, Rules):
        return {"$rules": rules_to_json(value)}
    if isinstance(value, Fraction):
        return {"$fraction": [value.numerator, value.denominator]}
    if isinstance(value, Mapping):
        return {name: _to_json(each) for name, each in value.items()}
    if isinstance(value, tuple | list | frozenset):
        return list(map(_to_json, sorted(value) if isinstance(value, frozenset) else value))
    return value


def _from_json(data: Any) -> Any:
    match data:
        case {"$die": die}:
            return die_from_json(die)
        case {"$draw": [contents, count, replace]}:
            return SampleSpace.draw(dict(contents), count, replace)
        case {"$roll": dice}:
            return SampleSpace.roll(*_from_json(dice))
        case {"$rules": rules}:
            return rules_from_json(rules)
        case {"$fraction": [int(top), int(bottom)]} if bottom:
            return Fraction(top, bottom)
        case dict():
            return {name: _from_json(each) for name, each in data.items()}
        case list():
            return tuple(map(_from_json, data))
    return data
