"""Games with no penalties: one box goes round until somebody flips their last tile."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from .players import Player, seated
from .rules import Rules, Tiles
from .table import TableGame
from .turn import Turn


@dataclass(frozen=True, init=False, repr=False)
class Relay(TableGame):
    """`turns` holds every turn so far, in seat order; the last is under way or has won."""

    turns: tuple[Turn, ...]

    @property
    def seat(self) -> int | None:
        """The index of the player on turn; None once the game is over."""
        return None if self.turns[-1].over else self._last_seat()

    @property
    def winners(self) -> tuple[str, ...]:
        """The winner's name; empty while the game goes on."""
        return (self.players[self._last_seat()].name,) if self.over else ()

    @abstractmethod
    def _passed_on(self, stuck: Turn) -> Tiles:
        """The tiles that the next player may flip."""

    def _last_seat(self) -> int:
        return (len(self.turns) - 1) % len(self.players)

    def _current_turn(self) -> Turn:
        return self.turns[-1]

    def _last_played(self) -> tuple[int, Turn] | None:
        played = self._played()
        return (played[-1] % len(self.players), self.turns[played[-1]]) if played else None

    def _played(self) -> list[int]:
        """The indices of the finished turns, passes aside."""
        return [index for index, turn in enumerate(self.turns) if turn.over and turn.steps]

    def _with_last_played(self, turn: Turn) -> Self:
        return self._changed(turns=self.turns[: self._played()[-1] + 1])._with_turn(turn)

    def _skipped(self) -> Self:
        tiles = self._passed_on(self._turn_to_play())
        return self._changed(turns=(*self.turns, Turn(self.rules, open=tiles))) if tiles else self

    def _afresh(self) -> Self:
        return self._changed(turns=(Turn(self.rules),))

    def _with_turn(self, turn: Turn) -> Self:
        turns = [turn]
        if turn.over and turn.open:
            tiles = self._passed_on(turn)
            if not tiles:
                # Nothing was flipped, so the next player has nothing to flip back and must pass.
                turns.append(Turn(self.rules, open=()))
                tiles = turn.open
            turns.append(Turn(self.rules, open=tiles))
        return self._changed(turns=(*self.turns[:-1], *turns))


class LuckySeven(Relay):
    """Lucky Number 7: only tile 7 is open, the `players` roll in turn, and the first 7 wins.

    >>> sb.LuckySeven(["Ada", "Bo"]).roll(1, 1).roll(3, 4).shut(7).winners
    ('Bo',)
    """

    def __init__(self, players: Iterable[Player | str]) -> None:
        rules = Rules(tiles=(7,), one_die="never")
        vars(self).update(game="lucky7", players=seated(players), rules=rules, turns=(Turn(rules),))

    @property
    def chances(self) -> dict[str, Fraction]:
        """Each player's exact chance to win, before the first roll."""
        rules, rolls = self.rules, self.rules.rolls(2)
        misses = sum(n for faces, n in rolls.items() if not rules.legal_moves(rules.tiles, faces))
        miss = Fraction(misses, sum(rolls.values()))
        first = (1 - miss) / (1 - miss ** len(self.players))
        return {player.name: first * miss**seat for seat, player in enumerate(self.players)}

    def _passed_on(self, stuck: Turn) -> Tiles:
        return stuck.open
