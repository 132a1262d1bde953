"""Strategies that users write as functions."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from itertools import count, islice, pairwise
from math import prod
from typing import Any

import numpy as np

from ...arguments import of_kind, shown, whole
from ...game.dice import seeded_roll
from ...game.errors import IllegalMove
from ...game.roll_wording import workings
from ...game.rules import MOST_TILES, Move, Rules, Tiles
from ...game.turn import Turn, turns_from
from ...game.words import dice_count
from ...text import decimal, listed, marked, tr
from ..pacing.time_limit import Overtime, TimeLimit
from .graph import Graph
from .nodes import Array
from .offers import Columns, Offers
from .options import Branches
from .strategy import Strategy, StrategyError, in_play

Chooser = Callable[[Turn], Any]

_TRIAL_TURNS = 200
_TRIAL_ROLLS = 40
_QUESTIONS_IN_A_STEP = 2_000


class Custom(Strategy):
    """A function `turn -> move`, and perhaps one `turn -> number of dice`, with answers checked."""

    def __init__(self, move: Chooser, name: str | None = None, dice: Chooser | None = None) -> None:
        if not callable(move) or not (dice is None or callable(dice)):
            raise StrategyError(
                tr(
                    "A strategy is a function that takes a turn, such as {example}, not {value}.",
                    example="strategies.highest_first",
                    value=shown(dice if callable(move) else move),
                )
            )
        own_name = getattr(move, "__name__", "<lambda>")
        usual = partial(tr, marked("My strategy")) if own_name == "<lambda>" else own_name
        super().__init__(checked_name(name) or usual)
        self._choose_move = move
        self._choose_dice = dice

    def dice(self, turn: Turn) -> int:
        """How many dice to roll in this turn's position."""
        if self._choose_dice is None or len(in_play(turn).dice_choices) == 1:
            return super().dice(turn)
        answer = self._ask(self._choose_dice, turn)
        dice = whole(answer)
        if dice is None or dice not in turn.dice_choices:
            raise StrategyError(
                tr(
                    "{situation}, {name} returned {answer}, but it must choose {counts} dice.",
                    answer=shown(answer),
                    counts=listed(turn.dice_choices, "or"),
                    **self._where(turn),
                )
            )
        return dice

    def _move(self, turn: Turn) -> Move:
        return self._checked(turn, self._ask(self._choose_move, turn))

    def _checked(self, turn: Turn, answer: Any) -> Move:
        if type(answer) in (tuple, list) and set(map(type, answer)) == {int}:
            move = tuple(sorted(answer))
            if move in turn.legal_moves:
                return move
        if answer is None:
            raise StrategyError(
                tr("{situation}, {name} returned None. Is a `return` missing?", **self._where(turn))
            )
        try:
            return turn._checked_move(tuple(answer) if np.iterable(answer) else (answer,))
        except IllegalMove as error:
            slots = {"answer": shown(answer), "why": error, **self._where(turn)}
            raise StrategyError(
                tr("{situation}, {name} returned {answer}. {why}", **slots)
            ) from None

    def _dice(self, graph: Graph, positions: Array) -> Array:
        if self._choose_dice is None:
            return super()._dice(graph, positions)
        turns = (Turn(graph.rules, graph.tiles(position)) for position in positions.tolist())
        return np.array([self.dice(turn) for turn in turns])

    def _columns(self, offers: Offers) -> Columns:
        return offers.ungrouped

    def _steps(self, graph: Graph, positions: Array) -> Iterator[Array]:
        many = max(1, _QUESTIONS_IN_A_STEP // len(graph.offers[max(graph.offers)].ungrouped.faces))
        return (positions[first : first + many] for first in range(0, len(positions), many))

    def _limited(self, limit: TimeLimit) -> Strategy:
        move = limit.limited(partial(_whole_answer, self._choose_move))
        return Custom(move, self.name, self._choose_dice and limit.limited(self._choose_dice))

    def _questions(self, rules: Rules, start: Tiles) -> int:
        rolls = prod(len(die.faces) for die in rules.dice_for(rules._dice_counts()[-1]))
        return rolls << len({*start} & {*rules._movable()})

    def _branches(self, offers: Offers, positions: Array) -> Branches:
        # This asks some 100,000 questions for twelve tiles, so every call in it counts.
        legal, box = offers.options(positions).every_move(), offers.nodes
        move_of = {box.mask(move): move for move in offers.moves}
        masks = (positions.repeat(legal.counts.sum(axis=1, dtype=int)) ^ legal.nodes) & box.full
        moves, nodes = tuple(map(move_of.__getitem__, masks.tolist())), legal.nodes.tolist()
        spans = iter(pairwise([*legal.starts.ravel().tolist(), len(nodes)]))
        rolls = list(zip(offers.ungrouped.faces, offers.ungrouped.groups.tolist(), strict=True))
        ask, choose, after = self._ask, self._choose_move, []
        for position in positions.tolist():
            rolled = turns_from(box.rules, box.tiles(position))
            options = [
                (first, moves[first:end]) for first, end in islice(spans, len(offers.groups))
            ]
            for faces, group in rolls:
                at, choices = options[group]
                if choices[0]:
                    answer = ask(choose, turn := rolled(faces, choices))
                    if answer is not choices[0]:
                        known = id(answer) in map(id, choices)
                        at += choices.index(answer if known else self._checked(turn, answer))
                after.append(nodes[at])
        return Branches.certain(np.array(after, np.int32).reshape(len(positions), -1))

    def _inconsistency(self, rules: Rules, start: Tiles) -> str:
        # Trial turns put each question twice, once with its history and once without.
        rolls, first = (seeded_roll("trial", n, rules.dice) for n in count()), Turn(rules, start)
        for _ in range(_TRIAL_TURNS):
            turn = first
            while not turn.over and len(turn.steps) < _TRIAL_ROLLS:
                dice = self.dice(turn)
                if self._choose_dice and dice != self.dice(Turn(rules, turn.open)):
                    slots = self._where(turn)
                    return tr("{situation}, {name} does not always roll the same dice.", **slots)
                turn = turn.roll(*next(rolls)[:dice])
                if not turn.legal_moves:
                    continue
                move = self._move(turn)
                if move != self._move(turns_from(rules, turn.open)(turn.faces, turn.legal_moves)):
                    slots = self._where(turn)
                    return tr("{situation}, {name} does not always make the same move.", **slots)
                turn = turn.shut(*move)
        return ""

    def _ask(self, function: Chooser, turn: Turn) -> Any:
        try:
            return function(turn)
        except Overtime as overtime:
            problem = tr(
                "{situation}, {name} had not answered after {seconds} s. Is there an endless loop?",
                seconds=decimal(Fraction(str(overtime.seconds))),
                **self._where(turn),
            )
            raise StrategyError(problem) from None
        except (Exception, SystemExit) as error:
            slots = {"error": f"{type(error).__name__}: {error}", **self._where(turn)}
            raise StrategyError(tr("{situation}, {name} raised {error}", **slots)) from error

    def _where(self, turn: Turn) -> dict[str, str]:
        return {"situation": _situation(turn), "name": self.name}


def checked_name(name: object) -> str | None:
    """A strategy's name as passed to a public function. A number, such as a pupil's, will do."""
    return None if name is None else str(name) if whole(name) else of_kind("name", name, str)


def as_strategy(strategy: Strategy | Chooser) -> Strategy:
    """A strategy or plain function as passed to a public function."""
    return strategy if isinstance(strategy, Strategy) else Custom(strategy)


def _whole_answer(function: Chooser, turn: Turn) -> Any:
    """A generator does its work only as it is read, and may never end."""
    answer = function(turn)
    return tuple(islice(answer, MOST_TILES + 1)) if hasattr(answer, "__next__") else answer


def _situation(turn: Turn) -> str:
    if not turn.faces:
        return tr("With {tiles} open", tiles=listed(turn.open))
    ways = listed((way for way, _ in workings(turn.rules, turn.faces)), "or")
    return tr(
        "With {tiles} open and a roll of {total} ({dice})",
        tiles=listed(turn.open),
        total=listed(turn.results, "or"),
        dice=ways if len(turn.faces) > 1 else dice_count(1),
    )
