"""What a pupil chose in an explorer: kept over a refresh, and handed on in a link."""

import json
from base64 import b64decode, urlsafe_b64encode
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

import traitlets

from ...arguments import ArgumentError, of_kind
from ...chance.die import Die, die_from_json, die_to_json
from ...chance.sample_space import Bag, SampleSpace, source_of
from ...formats.records import Json, NewerRecordError, open_record
from ...game.records import rules_from_json, rules_to_json
from ...game.rules import Rules
from ...text import number, tr
from ..records.keeper import Record, Scope

LONGEST_LINK = 20_000
MOST_PUT_BY = 20
_LINK_FORMAT, _LINK_VERSION = "shutbox-setup", 1
# These say what is on view, so a change to them loses nothing.
VIEW_CHOICES = ("unfolded", "hide_answers")


class Choices:
    """The traits `names`, each of which checks what it is given. A link carries those `linked`.

    `put_by` has all the choices as they were before each link changed them, the latest last.
    """

    def __init__(self, explorer: Any, names: Sequence[str], linked: Sequence[str]) -> None:
        self._explorer = explorer
        self._names, self._linked = (*names, *VIEW_CHOICES), (*linked, *VIEW_CHOICES)
        self._start = self._values(self._names)
        self.put_by: list[Json] = []

    def record(self, scope: Scope) -> Record:
        return Record("shutbox-choices", 2, scope, self._save, self._load)

    def link(self) -> str:
        """The set-up, as text that is safe in an address."""
        setup = {"explorer": self._explorer._script, "chosen": self._values(self._linked)}
        record = {"format": _LINK_FORMAT, "version": _LINK_VERSION, **setup}
        return urlsafe_b64encode(_encoded(record)).decode().rstrip("=")

    def open_link(self, link: str) -> None:
        """Take on the set-up in `link`, or change nothing and say why."""
        if len(link) > LONGEST_LINK:
            most = number(LONGEST_LINK)
            raise ValueError(tr("This link is over the limit of {most} characters.", most=most))
        before = self._values(self._names)
        try:
            self._choose(self._chosen_in(link))
        except NewerRecordError:
            raise
        except ArgumentError as error:
            raise ValueError(tr("This link cannot be used. {reason}", reason=error)) from error
        except (ValueError, LookupError, TypeError, AttributeError, traitlets.TraitError) as error:
            raise ValueError(tr("This link is damaged or cut short. Ask for it again.")) from error
        if _work(before) not in (_work(self._start), _work(self._values(self._names))):
            others = [each for each in self.put_by if each != before]
            self.put_by = [*others, before][-MOST_PUT_BY:]

    def start_from(self, link: str) -> None:
        """Make the set-up in `link` the author's own."""
        self.open_link(link)
        self._start = self._values(self._names)

    def go_back(self) -> None:
        self._choose(self.put_by[-1])
        self.put_by.pop()

    def _chosen_in(self, link: str) -> Json:
        text = b64decode(link + "=" * (-len(link) % 4), altchars="-_", validate=True)
        record = open_record(text, _LINK_FORMAT, _LINK_VERSION)
        _encoded(record)  # JSON can spell half a character, which no page could then be sent.
        if record["explorer"] != self._explorer._script:
            raise ArgumentError(tr("It was made for another explorer."))
        chosen: Json = record["chosen"]
        if chosen.keys() - self._linked:
            raise KeyError(chosen.keys() - self._linked)
        return chosen

    def _values(self, names: Sequence[str]) -> Json:
        return {name: _to_json(getattr(self._explorer, name)) for name in names}

    def _choose(self, chosen: Json) -> None:
        """Set them all, or none."""
        before = self._values(self._names)
        try:
            self._set(chosen)
        except Exception:
            self._set(before)
            raise

    def _set(self, chosen: Json) -> None:
        for name in self._names:
            if name in chosen:
                setattr(self._explorer, name, _from_json(chosen[name]))

    def _save(self) -> Json:
        return {"start": self._start, "chosen": self._values(self._names), "put_by": self.put_by}

    def _load(self, record: Json) -> None:
        # An author who changes an argument means the explorer to open that way.
        # A choice that a later release has added is no such change.
        if record["start"].items() <= self._start.items():
            put_by = of_kind("put_by", record.get("put_by", []), list)
            self._choose(of_kind("chosen", record["chosen"], dict))
            self.put_by = put_by


def _encoded(record: Json) -> bytes:
    return json.dumps(record, separators=(",", ":"), ensure_ascii=False).encode()


def _work(chosen: Json) -> Json:
    return {name: value for name, value in chosen.items() if name not in VIEW_CHOICES}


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
