"""How the computers at a table choose, pupils' programs among them."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeVar

from ...game.players import Player, in_sentence
from ...game.rules import Move
from ...game.table import TableGame
from ...game.turn import Turn
from ...text import tr
from .advice import adviser_for

if TYPE_CHECKING:
    from ...analysis.solving.strategy import Strategy

_Answer = TypeVar("_Answer")


class Computers:
    """A program that fails is noted in `failures`, and plays at random for the rest of the game."""

    def __init__(self) -> None:
        self.failures: dict[str, str] = {}

    def thinking(self, player: Player, game: TableGame) -> Iterator[float]:
        """The work that must be done before this player can choose at once."""
        if player.computer == "perfect":
            yield from adviser_for(game).preparing(game.rules)

    def dice(self, player: Player, game: TableGame, turn: Turn) -> int:
        """How many dice the player rolls."""
        if len(turn.dice_choices) == 1:
            return turn.dice_choices[0]
        if player.computer == "perfect":
            return adviser_for(game).best_dice(turn)
        return self._ask(player, lambda strategy: strategy.dice(turn))

    def move(self, player: Player, game: TableGame, turn: Turn) -> Move:
        """The tiles that the player flips."""
        if player.computer == "perfect":
            return adviser_for(game).best_move(turn)
        return self._ask(player, lambda strategy: strategy(turn))

    def notes(self) -> list[str]:
        """What has gone wrong with whose program."""
        return [
            tr(
                "{name}’s program has failed, so its moves are now made at random. {why}",
                name=in_sentence(name),
                why=why,
            )
            for name, why in self.failures.items()
        ]

    def _ask(self, player: Player, question: "Callable[[Strategy], _Answer]") -> _Answer:
        from ...analysis import strategies
        from ...analysis.pacing.time_limit import TimeLimit
        from ...analysis.solving.custom import as_strategy

        if callable(player.computer) and player.name not in self.failures:
            try:
                with TimeLimit() as limit:
                    return question(as_strategy(player.computer)._limited(limit))
            except strategies.StrategyError as error:
                self.failures[player.name] = str(error)
        highest_first = player.computer == "highest_first"
        return question(strategies.highest_first if highest_first else strategies.random)
