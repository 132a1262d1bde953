"""`Challenge`: everyone plays one turn with the same dice."""

import hashlib
from typing import Any

from ...classroom.outbox import this_class
from ...classroom.reports import Score
from ...formats.records import Json
from ...game.turn import Turn
from ...ui.intents import BadIntent, intent
from ..board.board import Board


class Challenge(Board):
    """A board with no help, whose result is ranked on the teacher's page.

    In a class the dice are those of the teacher's latest challenge; elsewhere they follow `seed`.
    """

    # Kept on the device, so that a second tab is no way to look ahead.
    _scope = "page"

    def __init__(self, seed: int | str = 0, **traits: Any) -> None:
        store = this_class()
        self._number = int(store.setting("challenge")) if store else 0
        dice = store.setting("dice") if store and self._number else str(seed)
        key = hashlib.sha256(dice.encode()).hexdigest()[:8]
        super().__init__(None, dice, key=key, hint=False, take_back=False, picker=False, **traits)

    def __repr__(self) -> str:
        return f"Challenge({self.turn!r})"

    def _count(self, turn: Turn) -> None:
        from ...analysis.review import review

        if self._number:
            mistakes = float(review(turn).mistakes)
            name = f"challenge {self._number}"
            self._report(Score(name, turn.rules.label, turn.penalty, mistakes, self._number))

    def _coaching(self) -> bool:
        return self.turn.over

    def _panels(self) -> dict[str, str]:
        return {name: label for name, label in super()._panels().items() if name != "options"}

    def _view(self) -> Json:
        return {**super()._view(), "newGame": None, "best": ""}

    @intent()
    def _on_new_game(self) -> None:
        raise BadIntent("A challenge is one turn.")

    @intent()
    def _on_real_dice(self, on: bool) -> None:
        raise BadIntent("In a challenge, everyone has the same dice.")
