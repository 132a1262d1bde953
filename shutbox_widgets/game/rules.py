"""The one definition of the rules: which dice, which moves, and what an ending is worth."""

import secrets
import sys
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import fields
from functools import reduce
from itertools import chain
from math import prod
from typing import Any, TypeVar

from ..arguments import shown, whole_numbers, within
from ..chance.die import ORDINARY, Die
from ..text import tr, tr_plural
from .cache import by_length, cached
from .dice import Faces, seeded_roll, thrown, throws, unordered_rolls, weighted_rolls
from .effort import MOST_EFFORT, Offer, choices, fraction_bits, ways_to_make
from .errors import RulesError
from .rule_codes import code_of, fields_of, id_of
from .rule_fields import MOST_TILES as MOST_TILES
from .rule_fields import Move as Move
from .rule_fields import Operation, RuleFields, tile_set
from .rule_fields import Tiles as Tiles
from .rule_wording import describe_rules, label_rules
from .words import tiles_name

_Score = TypeVar("_Score")
#: With no more tiles than this, any dice can be solved in seconds.
_ALWAYS_SOLVABLE = 12


class Rules(RuleFields):
    """A rule set for one turn: frozen and hashable. docs/notebooks/rules.md explains each choice.

    Args:
        tiles: How many, up to 20, or which.
        one_die: When one die is rolled: by "choice", "auto", "never" or "always".
        moves: What a roll may shut: any tiles with that "sum", or as in "jackpot" or "thai".
        max_tiles: The most tiles in one move.
        unlucky_seven: A roll of 7 ends the turn.
        finish_with: A tile that the last move must use, for the box to count as shut.
        start_with: A tile that the first move must use.
        scoring: The penalty is the open tiles' "sum", "count" or "digits".
        dice: Up to four: how many ordinary dice, or any `Die`s.
        combine: How faces make a result: any of "add", "subtract" and "multiply".
        free_doubles: A double that allows no move is rolled again.

    >>> sb.Rules(tiles=12, moves="thai").legal_moves({2, 6, 8}, faces=(6, 2))
    ((8,), (6,), (2,))
    """

    @classmethod
    def from_id(cls, id: str) -> "Rules":
        """The rules with this `id`, however it is spaced or capitalised."""
        return cls(**fields_of(id))

    @property
    def id(self) -> str:
        """A short code that names these rules for good, such as '12-2d8-add-sub-free'."""
        return id_of(self)

    @property
    def code(self) -> str:
        """What to type into `from_id`. It is the `id`, but with coins in words: '3-2coins'."""
        return code_of(self)

    @property
    def label(self) -> str:
        """The rules in one short sentence with no full stop, to stand beside a probability."""
        return label_rules(self)

    def describe(self) -> str:
        """The whole rule set in a plain sentence."""
        return describe_rules(self)

    def replace(self, **changes: Any) -> "Rules":
        """These rules with some fields changed."""
        return Rules(**{**vars(self), **changes})

    def dice_choices(self, open: Collection[int]) -> tuple[int, ...]:
        """How many dice may be rolled with these tiles open: one, all of them, or either."""
        open = whole_numbers("open", open)
        one, every = self._may_roll(max(open, default=0), sum(open))
        return (1,) if not every else (1, len(self.dice)) if one else (len(self.dice),)

    def dice_for(self, count: int) -> tuple[Die, ...]:
        """The dice that a roll of `count` dice uses. One die is the first."""
        return self.dice[: within("count", count, range(1, len(self.dice) + 1))]

    def rolls(self, count: int) -> dict[Faces, int]:
        """Every ordered roll of `count` dice, with a whole weight in proportion to its chance."""
        return dict(weighted_rolls(self.dice_for(count)))

    def random_roll(self, count: int) -> Faces:
        """A fresh roll of `count` dice, which no `random.seed` can predict."""
        dice = self.dice_for(count)
        return thrown(dice, secrets.randbelow(throws(dice)))

    def seeded_roll(self, seed: str, number: int, count: int) -> Faces:
        """Roll `number` under `seed`: the same faces everywhere, whatever was chosen before."""
        return seeded_roll(seed, number, self.dice)[: len(self.dice_for(count))]

    def results(self, faces: Faces) -> tuple[int, ...]:
        """The different numbers that this roll may stand for, in the order of `combine`."""
        faces = whole_numbers("faces", faces)
        return tuple({result(operation, faces): 0 for operation in self.combine})

    def is_free(self, faces: Faces) -> bool:
        """Whether this roll, if it allows no move, is rolled again instead of ending the turn."""
        faces = whole_numbers("faces", faces)
        return self.free_doubles and len(faces) > 1 and len(set(faces)) == 1

    def legal_moves(self, open: Collection[int], faces: Faces) -> tuple[Move, ...]:
        """The sets of open tiles that this roll can shut, highest first."""
        candidates = self._candidate_moves(whole_numbers("faces", faces))
        return self._legal(whole_numbers("open", open), candidates)

    def penalty(self, open: Iterable[int]) -> int:
        """The score for ending with these tiles open; lower is better."""
        return reduce(self._add_to_penalty, sorted(whole_numbers("open", open)), 0)

    def counts_as_shut(self, last_move: Move) -> bool:
        """Whether emptying the box with this move counts as shutting it."""
        return self.finish_with in (None, *whole_numbers("last_move", last_move))

    def position(self, open: Iterable[int] | None = None) -> Tiles:
        """`open` as ascending tiles of this box; None is the full box."""
        if open is None:
            return self.tiles
        tiles = tile_set(open)
        for tile in tiles:
            if tile not in self.tiles:
                slots = {"tile": tile, "tiles": tiles_name(self.tiles)}
                raise RulesError(tr("There is no tile {tile}: this box has {tiles}.", **slots))
        return tiles

    def __repr__(self) -> str:
        # Browsers find a pupil's records by a hash of this, so a default must stay out of it.
        count = len(self.tiles)
        parts = [f"tiles={count if self.tiles[-1] == count else self.tiles}"]
        for field in fields(self)[1:]:
            if (value := getattr(self, field.name)) != field.default:
                ordinary = field.name == "dice" and set(value) == {ORDINARY}
                parts.append(f"{field.name}={len(value) if ordinary else value!r}")
        return f"Rules({', '.join(parts)})"

    def _refuse_bad_mix(self) -> None:
        super()._refuse_bad_mix()
        if len(self.tiles) > _ALWAYS_SOLVABLE and self._effort() > MOST_EFFORT:
            raise RulesError(
                tr_plural(
                    "These rules are too big to solve: the dice allow too many ways to play "
                    "{count} tile. Try fewer tiles, simpler dice or fewer tiles in a move.",
                    "These rules are too big to solve: the dice allow too many ways to play "
                    "{count} tiles. Try fewer tiles, simpler dice or fewer tiles in a move.",
                    len(self.tiles),
                )
            )

    # The methods below are the rules in the shapes that the solver's arrays are built from,
    # without one Python call per position. The public methods above use them too.

    @property
    def _top_face(self) -> int:
        """The most that one die can show."""
        return int(self.dice[0].faces[-1])

    @property
    def _only_totals_matter(self) -> bool:
        """Whether any open tiles with the right total will do, with no rule about which."""
        particular = self.max_tiles or self.start_with or self.finish_with
        return self.moves == "sum" and not particular

    def _dice_counts(self) -> tuple[int, ...]:
        """Each number of dice that some position allows."""
        return tuple(sorted({*self.dice_choices(self.tiles[:1]), *self.dice_choices(self.tiles)}))

    def _may_start(self, move: Move) -> bool:
        """Whether this move may be made on the full box."""
        return self.start_with is None or self.start_with in move

    def _may_roll(self, highest: Any, total: Any) -> tuple[Any, Any]:
        """Whether one die may be rolled, and whether several may. Works on numpy arrays too."""
        top = self._top_face
        if self.one_die == "always" or len(self.dice) == 1:
            return True, False
        if self.one_die == "auto":
            return total <= top, total > top
        return self.one_die == "choice" and highest <= top, True

    def _offer(self, faces: Faces) -> Offer:
        """What a roll allows, if the tiles are open. The order of its faces never matters."""
        free = self.free_doubles and self.is_free(faces)
        if self.unlucky_seven and sum(faces) == 7:
            return Offer((), (), free)
        results = self.results(faces)
        if self.moves == "sum":
            totals = [total for total in results if ways_to_make(self.tiles, self.max_tiles, total)]
            return Offer(tuple(sorted(totals)), (), free)
        moves: set[Move] = {(number,) for number in results}
        if self.moves == "thai":
            moves.update((face,) for face in faces)
        elif len(set(faces)) == len(faces) <= (self.max_tiles or len(faces)):
            moves.add(tuple(sorted(faces)))
        return Offer((), highest_first(filter(set(self.tiles).issuperset, moves)), free)

    def _offers(self, count: int) -> dict[Offer, int]:
        """The different offers of `count` dice, and in how many throws each comes up."""
        return _offers(self, count)

    def _moves(self, offer: Offer) -> tuple[Move, ...]:
        """The moves of an offer, highest first."""
        made = [_sums(self.tiles, self.max_tiles or MOST_TILES, total) for total in offer.totals]
        return made[0] if len(made) == 1 else highest_first(chain(offer.moves, *made))

    def _candidate_moves(self, faces: Faces) -> tuple[Move, ...]:
        """What the roll allows, highest first. Past the full box, any whose tiles are open."""
        return _candidate_moves(self, tuple(faces))

    def _legal(self, open: Collection[int], candidates: Iterable[Move]) -> tuple[Move, ...]:
        available = set(open)
        moves = filter(available.issuperset, candidates)
        return tuple(filter(self._may_start, moves) if len(available) == len(self.tiles) else moves)

    def _movable(self, *, whatever_one_die: bool = False) -> Tiles:
        """The tiles that are in some move, or would be under any rule about one die."""
        counts = {1, len(self.dice)} if whatever_one_die else self._dice_counts()
        offers = {offer for count in counts for offer in self._offers(count)}
        return tuple(sorted({tile for o in offers for move in self._moves(o) for tile in move}))

    def _choices(self) -> int:
        """How many outcomes the solver weighs in a position, at most."""
        offers = map(self._offers, self._dice_counts())
        return max(choices(self.tiles, self.max_tiles, each) for each in offers)

    def _effort(self) -> int:
        """A measure of the time and memory that solving takes."""
        bits = fraction_bits(self.tiles, self._offers(self._dice_counts()[-1]))
        return max(self._choices(), bits) << len(self.tiles)

    def _add_to_penalty(self, penalty: _Score, tile: int) -> _Score:
        """The penalty with one more open tile, above the rest. Works on numpy arrays too."""
        so_far: Any = penalty
        if self.scoring == "digits":
            so_far = so_far * 10 ** len(str(tile))
        result: _Score = so_far + (1 if self.scoring == "count" else tile)
        return result


def checked_rules(rules: object) -> Rules:
    """`rules` as passed to a public function, where None means the classic game."""
    if rules is None:
        return _CLASSIC
    if not isinstance(rules, Rules):
        slots = {"example": "Rules(tiles=9)", "value": shown(rules)}
        raise RulesError(tr("Expected rules, such as {example}, not {value}.", **slots))
    return rules


def result(operation: Operation, faces: Faces) -> int:
    """What these faces make. One die's result is its face."""
    if operation == "subtract" and len(faces) > 1:
        return max(faces) - min(faces)
    return prod(faces) if operation == "multiply" else sum(faces)


def highest_first(moves: Iterable[Move]) -> tuple[Move, ...]:
    """Ordered by the highest tile, then by the next highest."""
    return tuple(sorted(moves, key=lambda move: move[::-1], reverse=True))


@cached(lambda offers: 3 * by_length(offers))
def _offers(rules: Rules, count: int) -> dict[Offer, int]:
    offers: Counter[Offer] = Counter()
    for faces, weight in unordered_rolls(rules.dice[:count]).items():
        offers[rules._offer(faces)] += weight
    return offers


@cached(sys.getsizeof)  # `_sums` holds the moves themselves.
def _candidate_moves(rules: Rules, faces: Faces) -> tuple[Move, ...]:
    return rules._moves(rules._offer(faces))


@cached()
def _sums(tiles: Tiles, most: int, total: int) -> tuple[Move, ...]:
    moves: list[Move] = []

    def extend(move: Move, below: int, missing: int) -> None:
        for index in reversed(range(below)):
            tile = tiles[index]
            if tile == missing:
                moves.append((tile, *move))
            elif tile < missing and len(move) + 1 < most:
                if sum(tiles[:index][len(move) + 1 - most :]) < missing - tile:
                    break
                extend((tile, *move), index, missing - tile)

    extend((), len(tiles), total)
    return tuple(moves)


_CLASSIC = Rules()
