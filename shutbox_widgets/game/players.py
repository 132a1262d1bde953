"""Who sits at the table."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal, get_args

from ..arguments import shown, suggestion
from ..text import listed, tr
from .errors import RulesError
from .turn import Turn

Level = Literal["random", "highest_first", "perfect"]
Program = Callable[[Turn], Any]

LEVELS: tuple[Level, ...] = get_args(Level)
MOST_PLAYERS = 8
LONGEST_NAME = 40

# These change the direction of the text that follows, so a name could scramble a whole line.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


@dataclass(frozen=True)
class Player:
    """A seat with a `name`, for a person or else the `computer`.

    That is "random", "highest_first", "perfect", a strategy, or a function `turn -> move`.

    >>> match = sb.Match(["Ada", sb.Player("Robo", "perfect")])
    """

    name: str
    computer: Level | Program | None = None

    def __post_init__(self) -> None:
        vars(self)["name"] = _tidy_name(self.name)
        computer = self.computer
        known = isinstance(computer, str) and computer in LEVELS
        if not (known or computer is None or callable(computer)):
            problem = tr(
                "A computer plays {levels}, or a function that takes a turn, not {value}.",
                levels=listed(map(repr, LEVELS), "or"),
                value=shown(computer),
            )
            raise RulesError(problem + suggestion(computer, LEVELS))


def seated(players: Iterable[Player | str]) -> tuple[Player, ...]:
    """One to eight players with different names; a plain name is a person."""
    if isinstance(players, str | bytes) or not isinstance(players, Iterable):
        raise RulesError(
            tr("Players are a list, such as ['Ada', 'Bo'], not {value}.", value=shown(players))
        )
    given = islice(players, MOST_PLAYERS + 1)
    seats = tuple(seat if isinstance(seat, Player) else Player(seat) for seat in given)
    if not 1 <= len(seats) <= MOST_PLAYERS:
        raise RulesError(tr("A table seats 1 to {most} players.", most=MOST_PLAYERS))
    names = [seat.name for seat in seats]
    for name in names:
        if names.count(name) > 1:
            raise RulesError(
                tr("Two players are called {name}. Add a letter to tell them apart.", name=name)
            )
    return seats


def programs_of(players: Iterable[Player]) -> dict[str, Program]:
    """The programs at a table, by their players' names."""
    return {player.name: player.computer for player in players if callable(player.computer)}


def in_sentence(name: str) -> str:
    """`name`, fenced off if it runs right to left, so that numbers beside it stay in place."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        return f"\u2068{name}\u2069"
    return name


def _tidy_name(name: object) -> str:
    if callable(name):
        raise RulesError(tr("A program needs a name too: Player('Ada', my_function)."))
    if not isinstance(name, str):
        raise RulesError(tr("A name is text, not {value}.", value=shown(name)))
    printable = "".join(
        letter
        for letter in " ".join(name.split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in _DIRECTION_CONTROLS
    )
    tidy = unicodedata.normalize("NFC", " ".join(printable.split()))
    if not tidy:
        raise RulesError(tr("Every player needs a name."))
    if len(tidy) > LONGEST_NAME:
        raise RulesError(
            tr("A name has at most {most} characters: {name}", most=LONGEST_NAME, name=shown(tidy))
        )
    return tidy
