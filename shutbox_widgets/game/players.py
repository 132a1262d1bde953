"""Who sits at the table."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Literal, get_args

from ..arguments import shown
from ..text import listed
from .errors import RulesError

Computer = Literal["random", "highest_first", "perfect"]

MOST_PLAYERS = 8
LONGEST_NAME = 40

# These change the direction of the text that follows, so a name could scramble a whole line.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


@dataclass(frozen=True)
class Player:
    """A named seat: a person, or the computer playing "random", "highest_first" or "perfect"."""

    name: str
    computer: Computer | None = None

    def __post_init__(self) -> None:
        vars(self)["name"] = _tidy_name(self.name)
        if self.computer is not None and self.computer not in get_args(Computer):
            choices = listed(map(repr, get_args(Computer)), "or")
            raise RulesError(f"A computer plays {choices}, not {shown(self.computer)}.")


def seated(players: Iterable[Player | str]) -> tuple[Player, ...]:
    """One to eight players with different names; a plain name is a person."""
    if isinstance(players, str | bytes) or not isinstance(players, Iterable):
        raise RulesError(f"Players are a list, such as ['Ada', 'Bo'], not {shown(players)}.")
    given = islice(players, MOST_PLAYERS + 1)
    seats = tuple(seat if isinstance(seat, Player) else Player(seat) for seat in given)
    if not 1 <= len(seats) <= MOST_PLAYERS:
        raise RulesError(f"A table seats 1 to {MOST_PLAYERS} players.")
    names = [seat.name for seat in seats]
    for name in names:
        if names.count(name) > 1:
            raise RulesError(f"Two players are called {name}. Add a letter to tell them apart.")
    return seats


def in_sentence(name: str) -> str:
    """`name`, fenced off if it runs right to left, so that numbers beside it stay in place."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        return f"\u2068{name}\u2069"
    return name


def _tidy_name(name: object) -> str:
    if not isinstance(name, str):
        raise RulesError(f"A name is text, not {shown(name)}.")
    printable = "".join(
        letter
        for letter in " ".join(name.split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in _DIRECTION_CONTROLS
    )
    tidy = unicodedata.normalize("NFC", " ".join(printable.split()))
    if not tidy:
        raise RulesError("Every player needs a name.")
    if len(tidy) > LONGEST_NAME:
        raise RulesError(f"A name has at most {LONGEST_NAME} characters: {shown(tidy)}")
    return tidy
