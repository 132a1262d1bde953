"""The independent choices that make a rule set, and the checks on each."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal, get_args

from ..arguments import ArgumentError, flag, one_of, refuse_unknown, shown, whole
from ..chance.die import ORDINARY, Die, die_from_json
from ..text import tr
from .dice import ORDINARY_PAIR
from .errors import RulesError
from .words import tiles_name

Tiles = tuple[int, ...]
Move = tuple[int, ...]
OneDie = Literal["choice", "auto", "never", "always"]
Moves = Literal["sum", "jackpot", "thai"]
Scoring = Literal["sum", "count", "digits"]
Operation = Literal["add", "subtract", "multiply"]

MOST_TILES = 20
HIGHEST_TILE = 99
MOST_DICE = 4
OPERATIONS: tuple[Operation, ...] = get_args(Operation)


@dataclass(frozen=True, init=False, repr=False)
class RuleFields:
    """What `Rules` holds. Its wording and its code are made from these alone."""

    tiles: Tiles
    one_die: OneDie = "choice"
    moves: Moves = "sum"
    max_tiles: int | None = None
    unlucky_seven: bool = False
    finish_with: int | None = None
    start_with: int | None = None
    scoring: Scoring = "sum"
    dice: tuple[Die, ...] = ORDINARY_PAIR
    combine: tuple[Operation, ...] = ("add",)
    free_doubles: bool = False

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
        dice: int | Die | Iterable[Die] = 2,
        combine: Operation | Iterable[Operation] = ("add",),
        free_doubles: bool = False,
        **unknown: object,
    ) -> None:
        refuse_unknown("Rules", unknown, self.__dataclass_fields__)
        box = _box(tiles)
        try:
            vars(self).update(
                tiles=box,
                one_die=one_of("one_die", one_die, get_args(OneDie)),
                moves=one_of("moves", moves, get_args(Moves)),
                max_tiles=_max_tiles(max_tiles),
                unlucky_seven=flag("unlucky_seven", unlucky_seven),
                finish_with=whole(finish_with),
                start_with=whole(start_with),
                scoring=one_of("scoring", scoring, get_args(Scoring)),
                dice=_dice(dice),
                combine=_combine(combine),
                free_doubles=flag("free_doubles", free_doubles),
            )
        except ArgumentError as error:
            raise RulesError(str(error)) from None
        if finish_with is not None and self.finish_with not in box:
            slots = {"tile": shown(finish_with), "tiles": tiles_name(box)}
            raise RulesError(tr("You cannot finish with {tile}: this box has {tiles}.", **slots))
        if start_with is not None and self.start_with not in box:
            slots = {"tile": shown(start_with), "tiles": tiles_name(box)}
            raise RulesError(tr("You cannot start with {tile}: this box has {tiles}.", **slots))
        self._refuse_bad_mix()

    def _refuse_bad_mix(self) -> None:
        count = len(self.dice)
        if "subtract" in self.combine and count != 2:
            raise RulesError(tr("Subtracting needs exactly two dice, not {count}.", count=count))
        faces = {face for die in self.dice for face in die.faces}
        if self.free_doubles and count > 1 and len(faces) == 1:
            raise RulesError(
                tr("These dice show only doubles, so with free doubles a turn might never end.")
            )


def tile_set(tiles: object) -> Tiles:
    """Different tiles, in ascending order."""
    if isinstance(tiles, str | bytes) or not isinstance(tiles, Iterable):
        raise RulesError(
            tr("Tiles are whole numbers, such as (4, 5, 6), not {value}.", value=shown(tiles))
        )
    found: set[int] = set()
    for item in tiles:
        tile = whole(item)
        if tile is None or not 1 <= tile <= HIGHEST_TILE:
            slots = {"most": HIGHEST_TILE, "value": shown(item)}
            raise RulesError(tr("A tile is a whole number, 1 to {most}, not {value}.", **slots))
        if tile in found:
            raise RulesError(
                tr("Tile {tile} is there twice, but a box has one of each.", tile=tile)
            )
        if len(found) == MOST_TILES:
            raise RulesError(tr("A box has at most {most} tiles.", most=MOST_TILES))
        found.add(tile)
    return tuple(sorted(found))


def _box(tiles: object) -> Tiles:
    count = whole(tiles)
    if count is not None and not 1 <= count <= MOST_TILES:
        raise RulesError(
            tr("A box has 1 to {most} tiles, not {count}.", most=MOST_TILES, count=shown(count))
        )
    box = tile_set(tiles) if count is None else tuple(range(1, count + 1))
    if not box:
        raise RulesError(tr("A box needs at least one tile."))
    return box


def _max_tiles(most: object) -> int | None:
    if most is not None and (whole(most) or 0) < 1:
        raise RulesError(
            tr(
                "{name} must be 1 or more, or None, not {value}.",
                name="max_tiles",
                value=shown(most),
            )
        )
    return whole(most)


def _dice(dice: Any) -> tuple[Die, ...]:
    count = whole(dice)
    if count is not None and 1 <= count <= MOST_DICE:
        return (ORDINARY,) * count
    given = tuple(islice(dice, MOST_DICE + 1)) if isinstance(dice, Iterable) else (dice,)
    given = tuple(die_from_json(it) if _is_stored_die(it) else it for it in given)
    if not 1 <= len(given) <= MOST_DICE or not all(isinstance(die, Die) for die in given):
        raise RulesError(
            tr(
                "A game has 1 to {most} dice, given as a number or as in {example}, not {value}.",
                most=MOST_DICE,
                example="dice=(Die(8), Die(6))",
                value=shown(dice),
            )
        )
    if worded := next((die for die in given if die.worded), None):
        raise RulesError(
            tr(
                "Tiles are shut by numbers, and the faces of {die} are words. "
                "Give each word a number: {example}.",
                die=worded,
                example=Die(dict(enumerate(worded.weights, 1)), worded.faces),
            )
        )
    return given


def _is_stored_die(value: object) -> bool:
    return isinstance(value, dict) and value.keys() == Die.__dataclass_fields__.keys()


def _combine(combine: Any) -> tuple[Operation, ...]:
    just_one = isinstance(combine, str) or not isinstance(combine, Iterable)
    chosen = {one_of("combine", each, OPERATIONS) for each in ([combine] if just_one else combine)}
    if not chosen:
        raise RulesError(tr("Choose at least one way to use the dice: add, subtract or multiply."))
    return tuple(operation for operation in OPERATIONS if operation in chosen)
