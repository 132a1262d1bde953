"""Tiles drawn from a bag, and counting without listing."""

from collections.abc import Callable
from math import comb, factorial, perm
from random import Random

from ...chance.sample_space import SampleSpace
from ...text import listed, number, tr
from ..questions.kinds import Question
from .asking import Share, ask_chance, ask_number, drawn, multiplied, paragraphs, share_of


def draw(luck: Random, *, count: int, replace: bool) -> Question | None:
    """The chance that every tile drawn is of some kind."""
    tiles, edge = sorted(luck.sample(range(1, 13), luck.randint(5, 8))), luck.randint(3, 9)
    kinds: list[tuple[str, Callable[[int], bool]]] = [
        (tr("An even tile wins."), lambda tile: tile % 2 == 0),
        (tr("An odd tile wins."), lambda tile: tile % 2 == 1),
        (tr("A multiple of 3 wins."), lambda tile: tile % 3 == 0),
        (tr("A tile above {n} wins.", n=edge), lambda tile: tile > edge),
        (tr("A tile below {n} wins.", n=edge), lambda tile: tile < edge),
    ]
    rule, wins = luck.choice(kinds)
    winners = list(filter(wins, tiles))
    good, size = len(winners), len(tiles)
    if good < 2:
        return None
    chance = SampleSpace.draw(tiles, count, replace).chance(lambda *out: all(map(wins, out)))
    first = Share(good, size)
    if count == 1:
        asked = tr("You take one at random. What is the probability that it wins?")
        answer, working = share_of(chance, size), tr("So it is {chance}.", chance=first.worked)
        slips = [
            (Share(size - good, size), tr("That is the chance of losing.")),
            (Share(good, size - good), tr("Divide by all the tiles, not by those that lose.")),
            (Share(1, size), tr("That is the chance of one tile, but several tiles win.")),
        ]
    else:
        answer = share_of(chance, size * (size - (not replace)))
        asked, working, slips = _two_draws(first, answer, replace)
    prompt = paragraphs(drawn("tiles", *tiles), f"{tr('These tiles are in a bag.')} {rule} {asked}")
    found = tr(
        "The winners are {tiles}: {good} of the {size}.",
        tiles=listed(winners),
        good=good,
        size=size,
    )
    return ask_chance(
        prompt, answer, paragraphs(drawn("tiles", *winners), f"{found} {working}"), slips
    )


def _two_draws(
    first: Share, answer: Share, replace: bool
) -> tuple[str, str, list[tuple[Share, str]]]:
    good, size = first
    second = first if replace else Share(good - 1, size - 1)
    product = f"{first} × {second} = {answer.worked}"
    if replace:
        asked = tr("You take one at random, put it back, and take one again.")
        working = tr("The bag is the same both times, so it is {product}.", product=product)
        other = Share(good * (good - 1), size * (size - 1))
        slips = [(other, tr("The first tile goes back, so the second draw has the whole bag."))]
    else:
        asked = tr("You take one at random, keep it, and take another.")
        working = tr("A winner is gone for the second draw, so it is {product}.", product=product)
        slips = [
            (Share(good**2, size**2), tr("The first tile is not put back, so the bag changes.")),
            (Share(good * (good - 1), size**2), tr("The bag has one tile fewer, too.")),
        ]
    slips += [
        (first, tr("That is the chance for the first tile. The second must win too.")),
        (Share(2 * good, size), tr("Needing both makes the chance smaller: multiply, not add.")),
    ]
    return f"{asked} {tr('What is the probability that both win?')}", working, slips


def product_rule(luck: Random) -> Question | None:
    """How many rolls of several dice, or boards of several tiles?"""
    if luck.random() < 0.3:
        count, each = luck.randint(2, 4), 6
        picture = drawn("dice", *(luck.randint(1, 6) for _ in range(count)))
        asked = tr(
            "These six-sided dice are rolled one after another. How many rolls can there be?"
        )
        reason = tr("Each die can fall in 6 ways, whatever the others do.")
    else:
        count, each = luck.randint(3, 8), 2
        picture = _some_tiles(luck, count)
        asked = tr("Each of these tiles may be open or shut. How many boards can there be?")
        reason = tr("Each tile can be in 2 states, whatever the others are.")
    answer = each**count
    slips = [
        (each * count, tr("Each choice goes with every other one, so multiply instead of adding.")),
        (
            count**each,
            tr("Multiply {each} by itself, once for each of the {n}.", each=each, n=count),
        ),
    ]
    why = paragraphs(reason, f"{multiplied([each] * count)} = {number(answer)}")
    return ask_number(paragraphs(picture, asked), answer, why, slips)


def pick(luck: Random, *, ordered: bool) -> Question | None:
    """How many ways to take some tiles, in order or not?"""
    size = luck.randint(5, 9)
    count = luck.randint(2, 4)
    in_order, sets = perm(size, count), comb(size, count)
    working = tr(
        "Each tile taken leaves one fewer to choose from: {product}.",
        product=f"{multiplied(range(size, size - count, -1))} = {number(in_order)}",
    )
    slips = [
        (size**count, tr("A tile cannot be used twice, so the choices get fewer.")),
        (size * count, tr("Multiply the number of choices at each step.")),
    ]
    if ordered:
        asked = tr("In how many ways can you lay {n} of these tiles in a row?", n=count)
        slips.insert(0, (sets, tr("Here the order matters: the same tiles can make several rows.")))
    else:
        asked = tr("How many different boards have exactly {n} of these tiles open?", n=count)
        slips.insert(0, (in_order, tr("The order does not matter, so you have counted repeats.")))
        repeats = tr(
            "That counts each board once for each of its {orders} orders: {quotient}.",
            orders=factorial(count),
            quotient=f"{number(in_order)} ÷ {factorial(count)} = {sets}",
        )
        working = paragraphs(working, repeats)
    prompt = paragraphs(_some_tiles(luck, size), asked)
    return ask_number(prompt, in_order if ordered else sets, working, slips)


def _some_tiles(luck: Random, count: int) -> str:
    return drawn("tiles", *sorted(luck.sample(range(1, 10), count)))
