"""One player's go, as an immutable value."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..arguments import shown, whole
from ..chance.die import Die
from ..text import listed, tr
from .dice import Faces
from .drawing import turn_svg
from .errors import IllegalMove
from .roll_wording import name_results, why_illegal, why_stuck
from .rules import Move, Rules, Tiles, checked_rules
from .words import dice_count


class Step(NamedTuple):
    """One roll: the tiles `open` before it, its `faces`, and the `move` (None if none).

    >>> sb.Turn(open={3, 4}).roll(1, 2).shut(3).steps
    (Step(open=(3, 4), faces=(1, 2), move=(3,)),)
    """

    open: Tiles
    faces: Faces
    move: Move | None


@dataclass(frozen=True, init=False, repr=False)
class Turn:
    """A position under some `rules`, from the tiles `open` at first, and the steps that led to it.

    It is immutable: `roll`, `shut` and `take_back` return the next Turn.

    >>> turn = sb.Turn(open={3, 4, 7}).roll(3, 4)
    >>> turn.legal_moves, turn.shut(7).penalty
    (((7,), (3, 4)), 7)
    """

    rules: Rules
    open: Tiles
    steps: tuple[Step, ...]
    legal_moves: tuple[Move, ...]

    def __init__(self, rules: Rules | None = None, open: Iterable[int] | None = None) -> None:
        rules = checked_rules(rules)
        vars(self).update(rules=rules, open=rules.position(open), steps=(), legal_moves=())

    @property
    def start(self) -> Tiles:
        """The tiles that were open before the first roll."""
        return self.steps[0].open if self.steps else self.open

    @property
    def faces(self) -> Faces:
        """The roll that waits for a move or that ended the turn; () before a roll."""
        if self.legal_moves:
            return self.steps[-1].faces
        return () if self.free_roll else self._unused_roll()

    @property
    def free_roll(self) -> Faces:
        """The free double just rolled, which allowed no move and so is rolled again; or ()."""
        faces = self._unused_roll()
        return faces if not self.legal_moves and self.rules.is_free(faces) else ()

    @property
    def results(self) -> tuple[int, ...]:
        """The numbers that `faces` may stand for under the rules; () before a roll."""
        return self.rules.results(self.faces) if self.faces else ()

    @property
    def total(self) -> int:
        """The sum of `faces`."""
        return sum(self.faces)

    @property
    def dice_choices(self) -> tuple[int, ...]:
        """How many dice this position allows, such as (1, 2); () once the turn is over."""
        return () if self.over else self.rules.dice_choices(self.open)

    @property
    def over(self) -> bool:
        """Whether the box is empty or the last roll allows no move."""
        return not self.open or (not self.legal_moves and bool(self.faces))

    @property
    def penalty(self) -> int:
        """The score for the tiles now open; lower is better."""
        return self.rules.penalty(self.open)

    @property
    def shut_total(self) -> int:
        """The other way to count: the total of the tiles shut."""
        return sum(self.rules.tiles) - sum(self.open)

    @property
    def shut_the_box(self) -> bool:
        """Whether the box is empty in a way that the rules count."""
        last_move = self.steps[-1].move if self.steps else None
        return not self.open and self.rules.counts_as_shut(last_move or ())

    @property
    def why_over(self) -> str:
        """Why the turn ended, in a sentence; empty while it goes on."""
        if self.shut_the_box:
            return tr("Shut the box!")
        if not self.open:
            return tr(
                "Every tile is down, but the {tile} had to go last for the box to count as shut.",
                tile=self.rules.finish_with,
            )
        return why_stuck(self.rules, self.open, self.faces) if self.over else ""

    def roll(self, *faces: int) -> "Turn":
        """The turn after rolling these faces, one for each die in the order of `rules.dice`."""
        self._refuse_if_over()
        if self.faces:
            total = name_results(self.rules, self.faces)
            raise IllegalMove(
                tr("You rolled {total}. Shut some tiles before you roll again.", total=total)
            )
        given = _spread(faces)
        checked_dice(self.dice_choices, len(given))
        rolled = tuple(map(_face, self.rules.dice, given))
        step = Step(self.open, rolled, None)
        return self._then(self.open, (*self.steps, step), self.rules.legal_moves(self.open, rolled))

    def shut(self, *tiles: int) -> "Turn":
        """The turn after shutting these tiles. An illegal move raises `IllegalMove`."""
        self._refuse_if_over()
        if not self.faces:
            raise IllegalMove(tr("Roll first, then shut some tiles."))
        move = self._checked_move(tiles)
        left = tuple(tile for tile in self.open if tile not in move)
        return self._then(left, (*self.steps[:-1], self.steps[-1]._replace(move=move)))

    def take_back(self) -> "Turn":
        """The turn before its last move, with the same roll waiting. A roll always stands."""
        if not self.steps:
            raise IllegalMove(tr("There is no move to take back yet."))
        if self._unused_roll():
            raise IllegalMove(tr("The dice have been rolled, and a roll cannot be taken back."))
        last = self.steps[-1]
        return self._then(last.open, self.steps[:-1]).roll(*last.faces)

    def __repr__(self) -> str:
        state = f", rolled {'+'.join(map(str, self.faces))}" if self.faces else ""
        if self.over:
            state += ", shut the box" if self.shut_the_box else f", over, penalty {self.penalty}"
        return f"<Turn: open {' '.join(map(str, self.open)) or 'none'}{state}>"

    def _repr_svg_(self) -> str:
        rules, title = self.rules, repr(self)[1:-1]
        return turn_svg(rules.tiles, self.open, self._unused_roll(), title, rules.dice)

    def _unused_roll(self) -> Faces:
        return self.steps[-1].faces if self.steps and self.steps[-1].move is None else ()

    def _then(self, open: Tiles, steps: tuple[Step, ...], moves: tuple[Move, ...] = ()) -> "Turn":
        turn = object.__new__(Turn)
        vars(turn).update(rules=self.rules, open=open, steps=steps, legal_moves=moves)
        return turn

    def _checked_move(self, tiles: tuple[object, ...]) -> Move:
        pick = tuple(map(_tile, _spread(tiles)))
        move = tuple(sorted(pick))
        if move not in self.legal_moves:
            raise IllegalMove(why_illegal(self.rules, self.open, self.faces, pick))
        return move

    def _refuse_if_over(self) -> None:
        if self.over:
            raise IllegalMove(tr("This turn is over. {why}", why=self.why_over))


def turns_from(rules: Rules, open: Tiles) -> Callable[[Faces, tuple[Move, ...]], Turn]:
    """A quick way to make turns that begin at `open` with a roll waiting. It checks nothing."""
    new_turn, new_step = object.__new__, tuple.__new__

    def rolled(faces: Faces, moves: tuple[Move, ...]) -> Turn:
        fields = (turn := new_turn(Turn)).__dict__
        fields["rules"], fields["open"], fields["legal_moves"] = rules, open, moves
        fields["steps"] = (new_step(Step, (open, faces, None)),)
        return turn

    return rolled


def checked_dice(allowed: tuple[int, ...], count: object) -> int:
    """`count` if that many dice are `allowed`."""
    dice = whole(count)
    if dice is None or dice not in allowed:
        slots = {"dice": listed(map(dice_count, allowed), "or"), "value": shown(count)}
        raise IllegalMove(tr("Here you must roll {dice}, not {value}.", **slots))
    return dice


def _spread(values: tuple[object, ...]) -> tuple[object, ...]:
    # `turn.shut(move)` is as natural as `turn.shut(*move)`, so both work.
    if len(values) == 1 and isinstance(values[0], tuple | list | set | frozenset):
        return tuple(values[0])
    return values


def _face(die: Die, value: object) -> int:
    face = whole(value)
    if face is not None and face in die.faces:
        return face
    given = shown(value if face is None else face)
    if die.counts_up:
        raise IllegalMove(
            tr("A die shows 1 to {top}, not {value}.", top=die.faces[-1], value=given)
        )
    faces = listed(die.faces, "or")
    raise IllegalMove(tr("This die shows {faces}, not {value}.", faces=faces, value=given))


def _tile(value: object) -> int:
    if (tile := whole(value)) is None:
        raise IllegalMove(tr("A tile is a whole number, not {value}.", value=shown(value)))
    return tile
