"""A player's own record under each rule set, kept on their device."""

from typing import NamedTuple

from ...formats.records import Json, RecordError
from ...game.records import rules_from_json, rules_to_json
from ...game.rules import Rules
from ...game.turn import Turn
from ...text import tr, tr_plural
from ...ui.records.keeper import Record


class Best(NamedTuple):
    """The lowest penalty so far, out of `turns` turns of which `shuts` shut the box."""

    penalty: int
    turns: int
    shuts: int


class PersonalBests:
    """Every board on a device shares these."""

    def __init__(self) -> None:
        self._bests: dict[Rules, Best] = {}
        self.record = Record("shutbox-bests", 2, "device", self._save, self._load)

    def add(self, turn: Turn) -> int | None:
        """Count a finished turn, and return the record that it beat, if it did."""
        old = self._bests.get(turn.rules, Best(turn.penalty, 0, 0))
        self._bests[turn.rules] = Best(
            min(old.penalty, turn.penalty), old.turns + 1, old.shuts + turn.shut_the_box
        )
        return old.penalty if turn.penalty < old.penalty else None

    def remove(self, turn: Turn, beaten: int | None) -> None:
        """Stop counting a turn that a mistaken roll ended, given what `add` returned for it."""
        best = self._bests.pop(turn.rules, None)
        if best and best.turns > 1:
            penalty = beaten if beaten and best.penalty == turn.penalty else best.penalty
            self._bests[turn.rules] = Best(penalty, best.turns - 1, best.shuts)

    def summary(self, rules: Rules) -> str:
        """The record under `rules`, in words."""
        if not (best := self._bests.get(rules)):
            return ""
        games = tr_plural(
            "Your best penalty: {penalty} in {count} game",
            "Your best penalty: {penalty} in {count} games",
            best.turns,
            penalty=best.penalty,
        )
        shuts = tr_plural("box shut {count} time", "box shut {count} times", best.shuts)
        return f"{games} · {shuts}" if best.shuts else games

    def _save(self) -> Json:
        ordered = sorted(self._bests.items(), key=lambda item: item[0].id)
        return {"bests": [{"rules": rules_to_json(r), **best._asdict()} for r, best in ordered]}

    def _load(self, data: Json) -> None:
        bests = {
            rules_from_json(entry["rules"]): Best(*(entry[name] for name in Best._fields))
            for entry in data["bests"]
        }
        if not all(type(count) is int and count >= 0 for best in bests.values() for count in best):
            raise RecordError(tr("A personal record holds something that is not a count."))
        self._bests = bests
