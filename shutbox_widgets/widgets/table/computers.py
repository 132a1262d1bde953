"""How the computers at a table choose, pupils' programs among them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from ...game.players import Player, in_sentence
from ...game.table import TableGame
from ...text import tr
from ...ui.play_area.play_area import PlayArea
from .advice import adviser_for

if TYPE_CHECKING:
    from ...analysis.solving.strategy import Strategy

_Answer = TypeVar("_Answer")


class Computers:
    """A program that fails is noted in `failures`, and plays at random for the rest of the game."""

    def __init__(self) -> None:
        self.failures: dict[str, str] = {}

    def step(self, player: Player, game: TableGame, area: PlayArea) -> None:
        """Roll, pick some tiles, or flip those that are picked."""
        turn, best = area.turn, adviser_for(game) if player.computer == "perfect" else None
        if area.picked:
            area.shut(*area.picked)
        elif turn.faces:
            move = best.best_move(turn) if best else self._ask(player, lambda its: its(turn))
            area.picked = list(move)
        else:
            if len(turn.dice_choices) > 1:
                area.dice = (
                    best.best_dice(turn) if best else self._ask(player, lambda its: its.dice(turn))
                )
            area.roll_dice()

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
