"""The one definition of the rules: which dice, which moves, and what an ending is worth."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, fields
from functools import lru_cache, reduce
from typing import Any, Literal, TypeVar, get_args

from ..arguments import shown, whole
from ..text import listed
from .dice import Faces
from .errors import RulesError
from .rule_wording import describe_rules, label_rules
from .words import tiles_name

Tiles = tuple[int, ...]
Move = tuple[int, ...]
OneDie = Literal["choice", "auto", "never", "always"]
Moves = Literal["sum", "jackpot", "thai"]
Scoring = Literal["sum", "count", "digits"]

MOST_TILES = 16
HIGHEST_TILE = 99
_HIGHEST_ROLL = 12

_Score = TypeVar("_Score")


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """A rule set for one turn: frozen, hashable, and one field per independent choice."""

    tiles: Tiles
    one_die: OneDie = "choice"
    moves: Moves = "sum"
    max_tiles: int | None = None
    unlucky_seven: bool = False
    finish_with: int | None = None
    start_with: int | None = None
    scoring: Scoring = "sum"

    def __init__(
        self,
        tiles: int | Iterable[int] = 9,
        one_die: OneDie = "choice",
        moves: Moves = "sum",
        max_tiles: int | None = None,
        unlucky_seven: bool = False,
        finish_with: int | None = None,
        start_with: int | None = None,
        scoring: Scoring = "sum",
    ) -> None:
        box = _box(tiles)
        if max_tiles is not None and (whole(max_tiles) or 0) < 1:
            raise RulesError(f"max_tiles must be 1 or more, or None, not {shown(max_tiles)}.")
        if unlucky_seven not in (True, False):
            raise RulesError(f"unlucky_seven must be True or False, not {shown(unlucky_seven)}.")
        vars(self).update(
            tiles=box,
            one_die=_one_of("one_die", one_die, OneDie),
            moves=_one_of("moves", moves, Moves),
            max_tiles=whole(max_tiles),
            unlucky_seven=bool(unlucky_seven),
            finish_with=_special_tile("finish", finish_with, box),
            start_with=_special_tile("start", start_with, box),
            scoring=_one_of("scoring", scoring, Scoring),
        )

    def dice_choices(self, open: Collection[int]) -> tuple[int, ...]:
        """How many dice may be rolled with these tiles open: (1,), (2,) or (1, 2)."""
        one, two = self._may_roll(max(open, default=0), sum(open))
        return (1, 2) if one and two else (1,) if one else (2,)

    def legal_moves(self, open: Collection[int], faces: Faces) -> tuple[Move, ...]:
        """The sets of open tiles that this roll can shut, highest first."""
        available = set(open)
        moves = (move for move in self._candidate_moves(faces) if available.issuperset(move))
        if self.start_with is not None and len(available) == len(self.tiles):
            return tuple(move for move in moves if self.start_with in move)
        return tuple(moves)

    def penalty(self, open: Iterable[int]) -> int:
        """The score for ending with these tiles open; lower is better."""
        return reduce(self._add_to_penalty, sorted(open), 0)

    def counts_as_shut(self, last_move: Move) -> bool:
        """Whether emptying the box with this move counts as shutting it."""
        return self.finish_with is None or self.finish_with in last_move

    def position(self, open: Iterable[int] | None = None) -> Tiles:
        """`open` as ascending tiles of this box; None is the full box."""
        if open is None:
            return self.tiles
        tiles = _tile_set(open)
        for tile in tiles:
            if tile not in self.tiles:
                raise RulesError(f"There is no tile {tile}: this box has {tiles_name(self.tiles)}.")
        return tiles

    def replace(self, **changes: Any) -> "Rules":
        """These rules with some fields changed."""
        return Rules(**{**vars(self), **changes})

    def describe(self) -> str:
        """The whole rule set in a plain sentence."""
        return describe_rules(self)

    @property
    def label(self) -> str:
        """A few words that name the rule set, to stand beside a probability."""
        return label_rules(self)

    def __repr__(self) -> str:
        count = len(self.tiles)
        parts = [f"tiles={count if self.tiles[-1] == count else self.tiles}"]
        for field in fields(self)[1:]:
            if (value := getattr(self, field.name)) != field.default:
                parts.append(f"{field.name}={value!r}")
        return f"Rules({', '.join(parts)})"

    # The three methods below are the rules in the shapes that the solver's tables are built
    # from, without one Python call per position. The public methods above use them too.

    def _may_roll(self, highest: Any, total: Any) -> tuple[Any, Any]:
        """Whether one die may be rolled, and whether two may. Works on numpy arrays too."""
        if self.one_die == "choice":
            return highest <= 6, True
        if self.one_die == "auto":
            return total <= 6, total > 6
        return self.one_die == "always", self.one_die == "never"

    def _candidate_moves(self, faces: Faces) -> tuple[Move, ...]:
        """What the roll allows, highest first. Past the full box, any whose tiles are open."""
        total = sum(faces)
        if self.unlucky_seven and total == 7:
            return ()
        if self.moves == "sum":
            if not 0 < total <= sum(self.tiles):
                return ()
            return _sums(self.tiles, self.max_tiles, max(total, _HIGHEST_ROLL))[total]
        moves: set[Move] = {(total,)}
        if self.moves == "thai":
            moves.update((face,) for face in faces)
        elif len(set(faces)) == 2 and self.max_tiles != 1:
            moves.add(tuple(sorted(faces)))
        possible = (move for move in moves if set(move).issubset(self.tiles))
        return tuple(sorted(possible, key=lambda move: move[::-1], reverse=True))

    def _add_to_penalty(self, penalty: _Score, tile: int) -> _Score:
        """The penalty with one more open tile, above the rest. Works on numpy arrays too."""
        so_far: Any = penalty
        if self.scoring == "digits":
            so_far = so_far * 10 ** len(str(tile))
        result: _Score = so_far + (1 if self.scoring == "count" else tile)
        return result


@lru_cache(maxsize=64)
def _sums(tiles: Tiles, most: int | None, highest: int) -> tuple[tuple[Move, ...], ...]:
    """The moves that make each total up to `highest`, highest tiles first."""
    moves: list[list[Move]] = [[()], *([] for _ in range(highest))]
    for tile in tiles:
        for total in range(highest, tile - 1, -1):
            moves[total][:0] = [(*rest, tile) for rest in moves[total - tile] if len(rest) != most]
    return tuple(map(tuple, moves))


def _box(tiles: object) -> Tiles:
    count = whole(tiles)
    if count is not None and not 1 <= count <= MOST_TILES:
        raise RulesError(f"A box has 1 to {MOST_TILES} tiles, not {count}.")
    box = _tile_set(tiles) if count is None else tuple(range(1, count + 1))
    if not box:
        raise RulesError("A box needs at least one tile.")
    return box


def _tile_set(tiles: object) -> Tiles:
    if isinstance(tiles, str | bytes) or not isinstance(tiles, Iterable):
        raise RulesError(f"Tiles are whole numbers, such as (4, 5, 6), not {shown(tiles)}.")
    found: set[int] = set()
    for item in tiles:
        tile = whole(item)
        if tile is None or not 1 <= tile <= HIGHEST_TILE:
            raise RulesError(f"A tile is a whole number, 1 to {HIGHEST_TILE}, not {shown(item)}.")
        if tile in found:
            raise RulesError(f"Tile {tile} is there twice, but a box has one of each.")
        if len(found) == MOST_TILES:
            raise RulesError(f"A box has at most {MOST_TILES} tiles.")
        found.add(tile)
    return tuple(sorted(found))


def _one_of(field: str, value: object, literal: object) -> object:
    if not isinstance(value, str) or value not in get_args(literal):
        choices = listed(map(repr, get_args(literal)), "or")
        raise RulesError(f"{field} must be {choices}, not {shown(value)}.")
    return value


def _special_tile(verb: str, tile: object, box: Tiles) -> int | None:
    if tile is not None and whole(tile) not in box:
        raise RulesError(f"You cannot {verb} with {shown(tile)}: this box has {tiles_name(box)}.")
    return whole(tile)
