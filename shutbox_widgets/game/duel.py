"""1-on-1: one player shuts tiles and the other reopens them."""

from collections.abc import Iterable
from itertools import count

from ..text import tr
from .cache import cached
from .errors import RulesError
from .players import Player, seated
from .relay import Relay
from .rules import Rules, Tiles, checked_rules
from .turn import Turn

_MOST_TRIES = 300_000


class Duel(Relay):
    """1-on-1 for two `players`, under some `rules`: one shuts tiles, and the other reopens them.

    In each `Turn` of a duel, `open` holds the tiles that its player may flip. For the second player
    those are the box's shut tiles; `Duel.open` is the box as it stands.

    >>> sb.Duel(["Ada", "Bo"]).roll(4, 5).shut(9).open
    (1, 2, 3, 4, 5, 6, 7, 8)
    """

    def __init__(self, players: Iterable[Player | str], rules: Rules | None = None) -> None:
        rules, seats = duel_rules(rules), seated(players)
        if len(seats) != 2:
            raise RulesError(tr("1-on-1 is for two players, not {players}.", players=len(seats)))
        if not can_be_emptied(rules):
            raise RulesError(
                tr(
                    "No rolls can shut every tile under these rules, so the first player could "
                    "never win 1-on-1. Try fewer tiles or other dice."
                )
            )
        vars(self).update(game="duel", players=seats, rules=rules, turns=(Turn(rules),))

    @property
    def open(self) -> Tiles:
        """The tiles that stand open in the box."""
        turn = self.turns[-1]
        return self._passed_on(turn) if self._last_seat() else turn.open

    def _passed_on(self, stuck: Turn) -> Tiles:
        return tuple(tile for tile in self.rules.tiles if tile not in stuck.open)


def duel_rules(rules: Rules | None) -> Rules:
    """`rules`, if they mean something in 1-on-1."""
    rules = checked_rules(rules)
    if rules.finish_with is not None:
        raise RulesError(
            tr(
                "1-on-1 cannot be played finishing with the {tile}: a box emptied in "
                "the wrong order would be neither won nor lost.",
                tile=rules.finish_with,
            )
        )
    return rules


@cached()
def can_be_emptied(rules: Rules) -> bool:
    """Whether some run of rolls and moves shuts every tile.

    A big box that `_MOST_TRIES` cannot decide gets the benefit of the doubt.
    """
    if rules._movable() != rules.tiles:
        return False
    moves = {
        dice: dict.fromkeys(move for offer in rules._offers(dice) for move in rules._moves(offer))
        for dice in rules._dice_counts()
    }
    seen: set[Tiles] = set()
    tries = count()

    def search(open: Tiles) -> bool:
        for dice in rules.dice_choices(open):
            for move in rules._legal(open, moves[dice]):
                left = tuple(tile for tile in open if tile not in move)
                if not left or next(tries) > _MOST_TRIES or (left not in seen and search(left)):
                    return True
        seen.add(open)
        return False

    return search(rules.tiles)
