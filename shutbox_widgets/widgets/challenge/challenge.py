"""`Challenge`: everyone plays one turn with the same dice."""

import hashlib
from contextlib import suppress
from typing import Any

from ...arguments import refuse_unknown
from ...classroom.reports import Score
from ...game.turn import Turn
from ...text import tr
from ...ui.class_data.orders import class_challenge
from ...ui.intents import BadIntent, intent
from ..board.board import Board
from ..board.views import BoardView, Panel


class ChallengeView(BoardView):
    newer: bool


class Challenge(Board):
    """A board with no help, whose result is ranked on the teacher's page.

    In a class the dice are those of the teacher's latest challenge; elsewhere they follow `seed`.

    >>> sb.Challenge(seed="9b").turn.penalty
    45
    """

    _script = "challenge"
    # Every tab shows the one game, so that a second tab is no way to look ahead.
    _scope = "page"
    _follows = (*Board._follows, "challenge")
    _not_arguments = ("rules", "key", "hint", "take_back", "picker")

    def __init__(self, seed: int | str = 0, **traits: Any) -> None:
        allowed = ["seed", "goal", "real_dice", "pips"]
        refuse_unknown(
            "Challenge", [name for name in traits if name in self._not_arguments], allowed
        )
        self._challenge = self._latest = class_challenge()
        dice = self._challenge.dice if self._challenge else str(seed)
        key = hashlib.sha256(dice.encode()).hexdigest()[:8]
        super().__init__(None, dice, key=key, hint=False, take_back=False, picker=False, **traits)

    def __repr__(self) -> str:
        return f"Challenge({self.turn!r})"

    def _count(self, turn: Turn) -> None:
        from ...analysis.judging.review import review

        if self._challenge:
            mistakes, number = float(review(turn).mistakes), self._challenge.number
            self._report(
                Score(f"challenge {number}", turn.rules.id, turn.penalty, mistakes, number)
            )

    def _coaching(self) -> bool:
        return self.turn.over

    def _panels(self) -> dict[Panel, str]:
        return {name: label for name, label in super()._panels().items() if name != "options"}

    def _view(self) -> ChallengeView:
        # Saving reports any trouble with the class's file, which must not stop the game.
        with suppress(ValueError):
            self._latest = class_challenge() or self._latest
        return {
            **super()._view(),
            "newGame": "",
            "best": "",
            "newer": self._latest != self._challenge,
        }

    @intent()
    def _on_new_game(self) -> None:
        raise BadIntent(tr("A challenge is one turn."))

    @intent()
    def _on_real_dice(self, on: bool) -> None:
        raise BadIntent(tr("In a challenge, everyone has the same dice."))
