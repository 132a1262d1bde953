"""Number bonds, making a roll, and finding every way."""

from math import factorial
from random import Random

from ...game.dice import Faces
from ...game.rules import Move, Rules, Tiles
from ...text import listed, marked, tr, tr_plural
from ..questions.kinds import Question, TilePick, either
from .asking import TWO_DICE, added, ask_number, ask_to_tap, drawn, moves_making, paragraphs

BOND_STORIES = (
    marked("You need {total}. You have {tiles}. Which tile is missing?"),
    marked("A bus has {total} seats. Children sit in {have}. How many are empty?"),
    marked("A box holds {total} eggs. You put in {have}. How many more will fill it?"),
    marked("A book has {total} pages. You have read {have}. How many are left?"),
)
_MOVE_STORIES = (
    marked("Pick open tiles that add up to the roll."),
    marked("The dice show the price of a toy. Each open tile is a coin. Pay exactly."),
    marked("The dice show how heavy a parcel is. Each open tile is a weight. Balance it."),
    marked("The dice show how wide a stream is. Each open tile is a plank. Just reach across."),
)
_WAYS_STORIES = {
    1: marked("Each tile is a coin. In how many ways can you pay {total} with {some} of them?"),
    2: marked("Each tile is a weight. How many sets of {some} of them weigh {total} kg?"),
    3: marked("Each tile is a plank. How many choices of {some} of them measure {total} m?"),
}


def bond(luck: Random, story: int, *, totals: range, parts: int, counters: bool) -> Question | None:
    """Which tile completes a move?"""
    total = luck.choice(totals)
    moves = [move for move in moves_making(Rules().tiles, total) if len(move) == parts]
    if not moves:
        return None
    *picked, missing = luck.sample(luck.choice(moves), parts)
    prompt = paragraphs(
        drawn("bond", total, *picked, "?")
        + f" {drawn('counters', *picked, '?', missing)}" * counters,
        tr(BOND_STORIES[story], total=total, tiles=listed(picked), have=added(picked)),
    )
    return missing_part(luck, prompt, total, picked)


def missing_part(luck: Random, prompt: str, total: int, picked: list[int]) -> Question:
    """What must go with `picked` to make `total`?"""
    so_far = sum(picked)
    missing = total - so_far
    why = paragraphs(
        drawn("counters", *picked, missing),
        tr(
            "Count on from {start}: {steps}. That is {missing} more, so {sum} = {total}.",
            start=so_far,
            steps=", ".join(map(str, range(so_far + 1, total + 1))),
            missing=missing,
            sum=added([*picked, missing]),
            total=total,
        ),
    )

    def makes(tile: int) -> str:
        slots = {"sum": added([*picked, tile]), "made": so_far + tile, "total": total}
        if so_far + tile > total:
            return tr("{sum} = {made}. That is more than {total}.", **slots)
        return tr("{sum} = {made}. That is less than {total}.", **slots)

    whole = tr("{total} is the whole. Find the part that is missing.", total=total)
    summed = tr(
        "You added them all. Start at {start}, and count up to {total}.", start=so_far, total=total
    )
    slips = [(total, whole), (total + so_far, summed)]
    slips += [(tile, makes(tile)) for tile in (missing - 2, missing - 1, missing + 1, missing + 2)]
    # Shuffled, or the answer would always stand at the same place among the options.
    luck.shuffle(slips)
    return ask_to_tap(prompt, missing, why, slips)


def move(luck: Random, story: int, *, tiles: int, open: int, fewest: int) -> Question | None:
    """Tap a move, where none has under `fewest` tiles."""
    standing, faces = _some_tiles(luck, tiles, open), luck.choice(list(TWO_DICE))
    total = sum(faces)
    moves = moves_making(standing, total)
    if min(map(len, moves), default=0) != fewest:
        return None
    prompt = paragraphs(drawn("dice", *faces), tr(_MOVE_STORIES[story]))
    why = paragraphs(
        drawn("tiles", *moves[0]),
        tr(
            "The dice make {dice} = {total}. You can shut {moves}.",
            dice=added(faces),
            total=total,
            moves=either(map(added, moves)),
        ),
    )
    shut = sorted(set(range(1, tiles + 1)) - set(standing))
    wrong = _move_slips(standing, faces)
    if not wrong:
        return None
    return TilePick(prompt, tiles, moves, shut=shut, total=total, wrong=wrong, why=why)


def ways(
    luck: Random, story: int, *, open: int, totals: range, pairs_only: bool
) -> Question | None:
    """How many moves make a total?"""
    standing, total = _some_tiles(luck, 9, open), luck.choice(totals)
    every = moves_making(standing, total)
    moves = [each for each in every if len(each) == 2 or not pairs_only]
    if len(moves) < 2:
        return None
    if story:
        some = tr("exactly two") if pairs_only else tr("one or more")
        asked = tr(_WAYS_STORIES[story], total=total, some=some)
    elif pairs_only:
        asked = tr("In how many ways can exactly two of these tiles make {total}?", total=total)
    else:
        asked = tr("In how many ways can one or more of these tiles make {total}?", total=total)
    rule = tr("Each tile is used at most once, and the order does not matter.")
    why = paragraphs(
        tr("Start with the highest tile, and work down."),
        "\n".join(f"- {added(reversed(each))}" for each in moves),
        tr_plural("That is {count} way.", "That is {count} ways.", len(moves)),
    )
    prompt = paragraphs(drawn("tiles", *standing), f"{asked} {rule}")
    slips = _ways_slips(standing, total, moves)
    slips.append((len(every), tr("Count only the ways that use exactly two tiles.")))
    slips.append((len(moves) - 1, tr("You have missed one. Try each tile in turn as the highest.")))
    return ask_number(prompt, len(moves), why, slips)


def _some_tiles(luck: Random, tiles: int, count: int) -> Tiles:
    return tuple(sorted(luck.sample(range(1, tiles + 1), count)))


def _move_slips(open: Tiles, faces: Faces) -> dict[Move, str]:
    total = sum(faces)
    miscounted = tr("Nearly. Count the spots on both dice again, then add up your tiles.")
    slips = {
        each: miscounted for near in (total - 1, total + 1) for each in moves_making(open, near)[:1]
    }
    one_die = tr("That is only one of the dice. Add both dice first.")
    return slips | {(face,): one_die for face in faces if face in open}


def _ways_slips(open: Tiles, total: int, moves: list[Move]) -> list[tuple[int, str]]:
    count, slips = len(moves), []
    if total % 2 == 0 and total // 2 in open:
        twice = tr("{tile} + {tile} is not a way: there is only one {tile}.", tile=total // 2)
        slips.append((count + 1, twice))
    if longer := [each for each in moves if len(each) > 2]:
        slips.append(
            (count - len(longer), tr("Have you looked for ways with three tiles or more?"))
        )
    if (total,) in moves:
        slips.append((count - 1, tr("Did you count the {tile} on its own?", tile=total)))
    longest = max(moves, key=len)
    order = tr(
        "{one} and {other} are the same tiles.", one=added(longest), other=added(longest[::-1])
    )
    return [*slips, (sum(factorial(len(each)) for each in moves), order)]
