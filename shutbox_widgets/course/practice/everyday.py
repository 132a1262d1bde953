"""Draws, counting and expected values, with no tiles and no dice."""

from fractions import Fraction
from itertools import pairwise
from math import comb, factorial, perm, prod
from random import Random

from ...text import decimal, marked, number, tr
from ..questions.kinds import Question
from .asking import (
    Share,
    added,
    ask_chance,
    ask_number,
    chance_of,
    drawn,
    multiplied,
    paragraphs,
    table,
)
from .single import getting

_BAGS = {
    1: marked("These marbles are in a bag."),
    2: marked("A friend offers you this bag of sweets."),
    3: marked("These pegs are in a bag by the washing line."),
}
_CHOICES = {
    1: marked(
        "A café has {a} starters, {b} mains and {c} puddings. How many meals have one of each?"
    ),
    2: marked(
        "You own {a} hats, {b} shirts and {c} pairs of jeans. How many outfits have one of each?"
    ),
    3: marked(
        "A bike comes in {a} sizes and {b} colours, with {c} kinds of bell. How many bikes is that?"
    ),
}
_ROWS = {
    1: marked(
        "A race has {size} runners and no ties. In how many ways can the first {n} places go?"
    ),
    2: marked("You have {size} books. In how many ways can you line up {n} of them on a shelf?"),
    3: marked(
        "A lock has {size} keys. How many codes press {n} different keys, one after another?"
    ),
}
_GROUPS = {
    1: marked("How many different teams of {n} can be picked from {size} players?"),
    2: marked("A shop has {size} toppings. How many pizzas have exactly {n} different ones?"),
    3: marked("You have {size} books, and pack {n} for a holiday. How many choices are there?"),
}
_COUNTS = {
    1: (marked("Goals"), marked("How many goals does this team score in a match, on average?")),
    2: (
        marked("Minutes late"),
        marked("Find the expected number of minutes that this bus is late."),
    ),
    3: (
        marked("Tokens"),
        marked("A wheel at a fair pays out tokens. What is the mean for one go?"),
    ),
}


def draw(luck: Random, story: int, *, count: int, replace: bool) -> Question | None:
    """The chance that every draw is of one colour."""
    colours = luck.sample(("red", "blue", "green", "yellow"), 2)
    good, others = luck.randint(2, 6), luck.randint(1, 6)
    size = good + others
    first, second = Share(good, size), Share(good - (not replace), size - (not replace))
    if count == 1:
        taken, event, answer = tr("You take one at random."), getting(colours[0]), first
        why = tr("So it is {chance}.", chance=first.worked)
        slips = [
            (Share(others, size), tr("That is the chance of the opposite.")),
            (
                Share(good, others),
                tr("Compare the ways that work with all the ways, not with the rest."),
            ),
            (Share(1, 2), tr("The colours are not equally likely.")),
        ]
    else:
        event = tr("getting {colour} both times", colour=tr(colours[0]))
        answer = Share(good * second.some, size * second.of)
        product = f"{first} × {second} = {answer.worked}"
        if replace:
            taken = tr("You take one at random, put it back, and take one again.")
            why = tr("The bag is the same both times, so it is {product}.", product=product)
            changes = tr("Each one is put back, so the bag is just as it was at first.")
        else:
            taken = tr("You take one at random, keep it, and take another.")
            why = tr("One is gone for the second draw, so it is {product}.", product=product)
            changes = tr("Nothing is put back, so the bag has changed.")
        slips = [
            (Share(good * (good - 1), size * (size - 1)), changes),
            (Share(good**2, size**2), changes),
            (Share(good * (good - 1), size**2), changes),
            (first, tr("That is the chance for the first draw only.")),
            (
                Share(2 * good, size),
                tr("Needing both makes the chance smaller: multiply, not add."),
            ),
        ]
    rows = luck.sample([f"{colours[0]} {good}", f"{colours[1]} {others}"], 2)
    words = f"{tr(_BAGS[story])} {taken} {chance_of(story, event)}"
    found = tr("At first, {good} of the {size} are of that colour.", good=good, size=size)
    return ask_chance(paragraphs(drawn("bag", *rows), words), answer, f"{found} {why}", slips)


def product_rule(luck: Random, story: int) -> Question | None:
    """How many ways to choose one of each of three things?"""
    a, b, c = sizes = [luck.randint(2, 6) for _ in range(3)]
    slips = [
        (sum(sizes), tr("Each choice goes with every other one, so multiply instead of adding.")),
        (a * b, tr("Multiply the number of choices at each step.")),
    ]
    why = paragraphs(
        tr("Multiply the number of choices at each step."), f"{multiplied(sizes)} = {prod(sizes)}"
    )
    return ask_number(tr(_CHOICES[story], a=a, b=b, c=c), prod(sizes), why, slips)


def pick(luck: Random, story: int, *, ordered: bool) -> Question | None:
    """How many ways to take some things, in order or not?"""
    size, count = luck.randint(5, 9), luck.randint(2, 4)
    rows, sets = perm(size, count), comb(size, count)
    why = tr(
        "Each choice leaves one fewer for the next: {product}.",
        product=f"{multiplied(range(size, size - count, -1))} = {number(rows)}",
    )
    slips = [
        (sets, tr("Here the order matters, so each group can be arranged in several ways.")),
        (rows, tr("The order does not matter, so you have counted repeats.")),
        (size**count, tr("None can be chosen twice, so the choices get fewer.")),
        (size * count, tr("Multiply the number of choices at each step.")),
    ]
    if ordered:
        return ask_number(tr(_ROWS[story], size=size, n=count), rows, why, slips)
    repeats = tr(
        "That counts each group once for each of its {orders} orders: {quotient}.",
        orders=factorial(count),
        quotient=f"{number(rows)} ÷ {factorial(count)} = {sets}",
    )
    return ask_number(tr(_GROUPS[story], size=size, n=count), sets, paragraphs(why, repeats), slips)


def mean(luck: Random, story: int, *, outcomes: int) -> Question | None:
    """The expected value of a table of chances."""
    values = sorted(luck.sample(range(6), outcomes))
    cuts = [0, *sorted(luck.sample(range(1, 10), outcomes - 1)), 10]
    chances = dict(zip(values, (Fraction(b - a, 10) for a, b in pairwise(cuts)), strict=True))
    answer = sum((value * chance for value, chance in chances.items()), Fraction())
    heading, asked = map(tr, _COUNTS[story])
    listing = table([heading, *values], [tr("Probability"), *map(decimal, chances.values())])
    terms = added(f"{value} × {decimal(chance)}" for value, chance in chances.items())
    why = tr(
        "Multiply each value by its probability, and add: {sum}.",
        sum=f"{terms} = {decimal(answer)}",
    )
    slips: list[tuple[int | Fraction, str]] = [
        (Fraction(sum(values), outcomes), tr("The values are not equally likely.")),
        (max(values, key=chances.__getitem__), tr("That is the likeliest value, not the mean.")),
        (answer / outcomes, tr("The probabilities have done the dividing already.")),
    ]
    return ask_number(paragraphs(listing, asked), answer, why, slips)
