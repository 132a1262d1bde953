"""A player's own record under each rule set, kept on their device."""

from typing import NamedTuple

from ...formats.records import Json, RecordError
from ...game.records import rules_from_json, rules_to_json
from ...game.rules import Rules
from ...game.turn import Turn
from ...game.words import counted


class Best(NamedTuple):
    """The lowest penalty so far, out of `turns` turns of which `shuts` shut the box."""

    penalty: int
    turns: int
    shuts: int


class PersonalBests:
    """Every board on a device shares these, so loading merges."""

    def __init__(self) -> None:
        self._bests: dict[Rules, Best] = {}

    def add(self, turn: Turn) -> bool:
        """Count a finished turn, and say whether it beat the record."""
        old = self._bests.get(turn.rules, Best(turn.penalty, 0, 0))
        self._bests[turn.rules] = Best(
            min(old.penalty, turn.penalty), old.turns + 1, old.shuts + turn.shut_the_box
        )
        return turn.penalty < old.penalty

    def summary(self, rules: Rules) -> str:
        """The record under `rules`, in words."""
        if not (best := self._bests.get(rules)):
            return ""
        shuts = f" · box shut {counted(best.shuts, 'time')}" if best.shuts else ""
        return f"Your best penalty: {best.penalty} in {counted(best.turns, 'game')}{shuts}"

    def save(self) -> Json:
        """In a fixed order, so that tabs which agree write the same text."""
        ordered = sorted(self._bests.items(), key=lambda item: repr(item[0]))
        return {"bests": [{"rules": rules_to_json(r), **best._asdict()} for r, best in ordered]}

    def load(self, data: Json) -> None:
        """Merge what `save` wrote."""
        merged = dict(self._bests)
        for entry in data["bests"]:
            rules = rules_from_json(entry["rules"])
            new = Best(*(entry[name] for name in Best._fields))
            if not all(type(number) is int and number >= 0 for number in new):
                raise RecordError("A personal record holds something that is not a count.")
            old = merged.get(rules, new)
            merged[rules] = Best(
                min(old.penalty, new.penalty), max(old.turns, new.turns), max(old.shuts, new.shuts)
            )
        self._bests = merged
