"""One player's go, as an immutable value."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..arguments import shown, whole
from ..text import listed
from .dice import FACES, Faces
from .drawing import turn_svg
from .errors import IllegalMove, RulesError
from .rule_wording import why_illegal, why_stuck
from .rules import Move, Rules, Tiles
from .words import dice_name


class Step(NamedTuple):
    """One roll: the tiles open before it, its faces, and the tiles shut (None if none yet)."""

    open: Tiles
    faces: Faces
    move: Move | None


@dataclass(frozen=True, init=False, repr=False)
class Turn:
    """A position and the steps that led to it. `roll` and `shut` return the next Turn."""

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
        return self.steps[-1].faces if self.steps and self.steps[-1].move is None else ()

    @property
    def total(self) -> int:
        """The sum of `faces`."""
        return sum(self.faces)

    @property
    def dice_choices(self) -> tuple[int, ...]:
        """How many dice this position allows: (1,), (2,) or (1, 2); () once the turn is over."""
        return () if self.over else self.rules.dice_choices(self.open)

    @property
    def over(self) -> bool:
        """Whether the box is empty or the last roll allows no move."""
        return not self.open or (bool(self.faces) and not self.legal_moves)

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
            return "Shut the box!"
        if not self.open:
            return (
                f"Every tile is down, but the {self.rules.finish_with} had to go last "
                "for the box to count as shut."
            )
        return why_stuck(self.rules, self.open, self.faces) if self.over else ""

    def roll(self, *faces: int) -> "Turn":
        """The turn after rolling these faces: two for two dice, one for one die."""
        self._refuse_if_over()
        if self.faces:
            raise IllegalMove(f"You rolled {self.total}. Shut some tiles before you roll again.")
        rolled = _numbers(faces, "A die shows 1 to 6")
        if len(rolled) not in self.dice_choices:
            allowed = listed(map(dice_name, self.dice_choices), "or")
            raise IllegalMove(f"Here you must roll {allowed}, not {len(rolled)}.")
        for face in rolled:
            if face not in FACES:
                raise IllegalMove(f"A die shows 1 to 6, not {face}.")
        step = Step(self.open, rolled, None)
        return self._then(self.open, (*self.steps, step), self.rules.legal_moves(self.open, rolled))

    def shut(self, *tiles: int) -> "Turn":
        """The turn after shutting these tiles. An illegal move raises `IllegalMove`."""
        self._refuse_if_over()
        if not self.faces:
            raise IllegalMove("Roll first, then shut some tiles.")
        pick = _numbers(tiles, "A tile is a whole number")
        move = tuple(sorted(pick))
        if move not in self.legal_moves:
            raise IllegalMove(why_illegal(self.rules, self.open, self.faces, pick))
        left = tuple(tile for tile in self.open if tile not in move)
        return self._then(left, (*self.steps[:-1], self.steps[-1]._replace(move=move)))

    def take_back(self) -> "Turn":
        """The turn before its last move, with the same roll waiting. A roll always stands."""
        if not self.steps:
            raise IllegalMove("There is no move to take back yet.")
        if self.faces:
            raise IllegalMove("The dice have been rolled, and a roll cannot be taken back.")
        last = self.steps[-1]
        return self._then(last.open, self.steps[:-1]).roll(*last.faces)

    def __repr__(self) -> str:
        state = f", rolled {'+'.join(map(str, self.faces))}" if self.faces else ""
        if self.over:
            state += ", shut the box" if self.shut_the_box else f", over, penalty {self.penalty}"
        return f"<Turn: open {' '.join(map(str, self.open)) or 'none'}{state}>"

    def _repr_svg_(self) -> str:
        return turn_svg(self.rules.tiles, self.open, self.faces, repr(self)[1:-1])

    def _then(self, open: Tiles, steps: tuple[Step, ...], moves: tuple[Move, ...] = ()) -> "Turn":
        turn = object.__new__(Turn)
        vars(turn).update(rules=self.rules, open=open, steps=steps, legal_moves=moves)
        return turn

    def _refuse_if_over(self) -> None:
        if self.over:
            raise IllegalMove(f"This turn is over. {self.why_over}")


def checked_rules(rules: object) -> Rules:
    """`rules` as passed to a public function, where None means the classic game."""
    if rules is None:
        return Rules()
    if not isinstance(rules, Rules):
        raise RulesError(f"Expected rules, such as Rules(tiles=9), not {shown(rules)}.")
    return rules


def _numbers(values: tuple[object, ...], rule: str) -> tuple[int, ...]:
    # `turn.shut(move)` is as natural as `turn.shut(*move)`, so both work.
    if len(values) == 1 and isinstance(values[0], tuple | list | set | frozenset):
        values = tuple(values[0])
    numbers = []
    for value in values:
        if (number := whole(value)) is None:
            raise IllegalMove(f"{rule}, not {shown(value)}.")
        numbers.append(number)
    return tuple(numbers)
