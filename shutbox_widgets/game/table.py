"""What every game for a table has: players who take turns until somebody wins."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Self

from ..arguments import shown
from ..text import listed, marked, tr, tr_plural
from .errors import IllegalMove
from .players import Player, in_sentence
from .rules import Rules
from .turn import Turn
from .words import tiles_name

GAME_NAMES = {
    "round": marked("One round"),
    "knockout": marked("Knockout"),
    "golf": marked("Golf"),
    "lucky7": marked("Lucky Number 7"),
    "duel": marked("1-on-1"),
}


@dataclass(frozen=True, init=False, repr=False)
class TableGame(ABC):
    """An immutable game. `roll`, `shut` and `play` return the game after that step."""

    game: str
    players: tuple[Player, ...]
    rules: Rules

    @property
    @abstractmethod
    def seat(self) -> int | None:
        """The index of the player on turn; None once the game is over."""

    @property
    @abstractmethod
    def winners(self) -> tuple[str, ...]:
        """The names of those who won; empty while the game goes on."""

    @abstractmethod
    def _current_turn(self) -> Turn: ...

    @abstractmethod
    def _last_played(self) -> tuple[int, Turn] | None:
        """The seat and turn that finished last, unless there is none or its score was typed."""

    @abstractmethod
    def _with_turn(self, turn: Turn) -> Self: ...

    @abstractmethod
    def _with_last_played(self, turn: Turn) -> Self:
        """The game with `turn` in place of the one that finished last."""

    @abstractmethod
    def _skipped(self) -> Self:
        """The game with the turn under way given up, or as it is if nobody else could play."""

    @abstractmethod
    def _afresh(self) -> Self:
        """The same game before anybody has played."""

    @property
    def over(self) -> bool:
        """Whether somebody has won."""
        return self.seat is None

    @property
    def player(self) -> Player | None:
        """Who is on turn; None once the game is over."""
        return None if self.seat is None else self.players[self.seat]

    @property
    def turn(self) -> Turn | None:
        """The turn under way or about to begin; None once the game is over."""
        return None if self.over else self._current_turn()

    def play(self, turn: Turn) -> Self:
        """The game with `turn`, finished or not, as the turn of the player whose go it is."""
        start = self._turn_to_play().start
        if not isinstance(turn, Turn):
            raise IllegalMove(tr("Expected a Turn, not {value}.", value=shown(turn)))
        if turn.rules != self.rules:
            raise IllegalMove(tr("That turn was played under other rules than this game's."))
        if turn.start != start:
            raise IllegalMove(tr("This turn must begin with {tiles}.", tiles=tiles_name(start)))
        return self._with_turn(turn)

    def roll(self, *faces: int) -> Self:
        """The game after the player on turn rolls these faces."""
        return self._with_turn(self._turn_to_play().roll(*faces))

    def shut(self, *tiles: int) -> Self:
        """The game after the player on turn flips these tiles."""
        return self._with_turn(self._turn_to_play().shut(*tiles))

    def __repr__(self) -> str:
        state = (
            tr("{name} to play", name=self.player.name) if self.player else verdict(self.winners)
        )
        return f"<{tr(GAME_NAMES[self.game])}: {state}>"

    def _turn_to_play(self) -> Turn:
        if self.over:
            raise IllegalMove(tr("This game is over: {verdict}.", verdict=verdict(self.winners)))
        return self._current_turn()

    def _changed(self, **fields: object) -> Self:
        game = object.__new__(type(self))
        vars(game).update(vars(self), **fields)
        return game


def verdict(winners: tuple[str, ...]) -> str:
    """'Ada wins' or 'Ada and Bo share the win'."""
    names = listed(map(in_sentence, winners))
    return tr_plural("{names} wins", "{names} share the win", len(winners), names=names)
