"""What a board is worth after one more roll."""

from fractions import Fraction
from random import Random

from ...chance.sample_space import SampleSpace
from ...game.rules import Rules
from ...game.turn import Turn
from ...text import tr
from ..questions.kinds import Question
from .asking import ask_number, drawn, paragraphs, share_of, table


def mean_penalty(luck: Random, *, dice: int, open: range, tiles: range) -> Question | None:
    """The expected total of the open tiles after the next roll."""
    rules = Rules(luck.sample(tiles, luck.choice(open)), "always" if dice == 1 else "never")

    def penalty(*faces: int) -> int:
        turn = Turn(rules).roll(*faces)
        return (turn.shut(*turn.legal_moves[0]) if turn.legal_moves else turn).penalty

    space = SampleSpace.roll(*rules.dice_for(dice))
    chances = space.distribution(penalty)
    answer = sum((score * chance for score, chance in chances.items()), Fraction())
    shares = {score: share_of(chance, len(space)) for score, chance in chances.items()}
    if dice == 1:
        roll = tr("You roll one fair six-sided die, once.")
    else:
        roll = tr("You roll two fair six-sided dice, once.")
    asked = tr(
        "You shut tiles that add up to the roll, if you can. Your penalty is the total left open. "
        "What is its expected value?"
    )
    terms = " + ".join(f"{score} × {share}" for score, share in shares.items())
    why = paragraphs(
        table([tr("Penalty"), tr("Probability")], *shares.items()),
        tr("Multiply each penalty by its probability, and add: {sum}.", sum=f"{terms} = {answer}"),
    )
    full = rules.penalty(rules.tiles)
    slips: list[tuple[int | Fraction, str]] = [
        (full, tr("That is the penalty if you are stuck. A mean need not be a possible score.")),
        (Fraction(sum(chances), len(chances)), tr("The penalties are not equally likely.")),
        (full - answer, tr("That is the expected total shut. The penalty is what stays open.")),
    ]
    prompt = paragraphs(
        drawn("tiles", *rules.tiles), f"{tr('These tiles are open.')} {roll} {asked}"
    )
    return ask_number(prompt, answer, why, slips)
