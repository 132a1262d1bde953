"""A finished turn split into what was expected, what the dice did and what the player did."""

from dataclasses import dataclass
from fractions import Fraction

from ...game.dice import Faces
from ...game.rules import Move, Tiles
from ...game.turn import Step, Turn
from ...text import tr
from ..solving.solver import Solution, solve
from ..solving.strategy import checked_turn


@dataclass(frozen=True)
class ReviewedStep:
    """One roll, judged by how it changed the mean penalty under perfect play.

    `luck` is negative for a good roll. A cost is 0 for a best choice, or one tied with it.
    `move` and `best_move` are None if the roll allowed nothing.
    """

    open: Tiles
    faces: Faces
    move: Move | None
    luck: Fraction
    dice_cost: Fraction
    move_cost: Fraction
    best_dice: int
    best_move: Move | None


@dataclass(frozen=True, repr=False)
class Review:
    """penalty == expected + luck + mistakes, in exact fractions."""

    penalty: int
    expected: Fraction
    luck: Fraction
    mistakes: Fraction
    steps: tuple[ReviewedStep, ...]

    def __repr__(self) -> str:
        return (
            f"<Review: penalty {self.penalty} = expected {float(self.expected):.2f} "
            f"{'-' if self.luck < 0 else '+'} luck {abs(float(self.luck)):.2f} "
            f"+ mistakes {float(self.mistakes):.2f}>"
        )


def review(turn: Turn) -> Review:
    """Split a finished turn's penalty, measured from the position in which it began.

    >>> parts = sb.review(sb.Turn(open={7}).roll(1, 1))
    >>> parts.expected, parts.luck, parts.mistakes
    (Fraction(35, 6), Fraction(7, 6), Fraction(0, 1))
    """
    if not checked_turn(turn).over:
        raise ValueError(tr("This turn is not over yet. Finish it, then review it."))
    best = solve(turn.rules)
    steps = tuple(_judge(best, step) for step in turn.steps)
    return Review(
        penalty=turn.penalty,
        expected=best.exact(turn.start),
        luck=sum((step.luck for step in steps), Fraction()),
        mistakes=sum((step.dice_cost + step.move_cost for step in steps), Fraction()),
        steps=steps,
    )


def _judge(best: Solution, step: Step) -> ReviewedStep:
    before = Turn(best.rules, step.open)
    rolled = before.roll(*step.faces)
    on_rolling = best._costs.read(best._dice_costs(before)[len(step.faces)])
    if step.move is None:
        best_move = None
        after_roll = after_move = Fraction(rolled.penalty) if rolled.over else best.exact(step.open)
    else:
        best_move = best.best_move(rolled)
        after_roll = best.exact(rolled.shut(*best_move).open)
        after_move = best.exact(rolled.shut(*step.move).open)
    return ReviewedStep(
        *step,
        luck=after_roll - on_rolling,
        dice_cost=on_rolling - best.exact(step.open),
        move_cost=after_move - after_roll,
        best_dice=best.best_dice(before),
        best_move=best_move,
    )
