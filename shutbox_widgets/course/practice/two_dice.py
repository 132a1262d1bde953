"""The chances of totals, and of having a move."""

from random import Random

from ...game.rules import Rules, Tiles
from ...text import listed, marked, tr
from ..questions.kinds import Choice, Question
from .asking import TWO_DICE, Share, ask_chance, drawn, moves_making, paragraphs, two_fair_dice
from .dice_events import Test, ringed, rolls_where

_TOTALS = range(2, 13)
_ROLL_STORIES = {
    1: marked(
        "At a school fair you roll two fair dice, one red and one white. You win a prize if this "
        "happens: **{event}** How likely are you to win?"
    ),
    2: marked(
        "A teacher rolls a red and a white fair die. There is no homework if this happens: "
        "**{event}** Find the probability of no homework."
    ),
    3: marked(
        "Two fair dice, one red and one white, decide who washes up. It is your turn if this "
        "happens: **{event}** What is the chance that you wash up?"
    ),
}
# What the tiles and the roll stand for, and how the chance is asked for.
_TILE_STORIES = (
    (
        marked("These tiles are open. A move shuts tiles that add up to the roll."),
        marked("What is the probability that your roll allows a move?"),
    ),
    (
        marked(
            "Each tile is a coin. The total rolled is a price. Pay it exactly, with one or more."
        ),
        marked("How likely is it that you can pay?"),
    ),
    (
        marked("Each tile is a weight. Use one or more to match the total rolled."),
        marked("Find the probability that you can match it."),
    ),
    (
        marked(
            "Each tile is a plank. Use one or more to just fill a gap as wide as the total rolled."
        ),
        marked("What is the chance that you can fill it?"),
    ),
)


def one_total(luck: Random, story: int) -> Question | None:
    """The chance of one total."""
    total = luck.choice(_TOTALS)
    asked = tr("What is the probability that the total is {total}?", total=total)
    return _about_totals(_told(story, asked, tr("The total is {total}.", total=total)), [total], [])


def several_totals(luck: Random, story: int) -> Question | None:
    """The chance of a run of totals."""
    edge = luck.randint(3, 11)
    above, below = range(edge + 1, 13), range(2, edge)
    asked, totals = luck.choice(
        [
            (tr("What is the probability that the total is more than {n}?", n=edge), {*above}),
            (tr("What is the probability that the total is at least {n}?", n=edge), {edge, *above}),
            (tr("What is the probability that the total is less than {n}?", n=edge), {*below}),
            (tr("What is the probability that the total is at most {n}?", n=edge), {edge, *below}),
        ]
    )
    if edge in totals:
        feedback = tr("A total of exactly {n} counts too.", n=edge)
    else:
        feedback = tr("A total of exactly {n} does not count.", n=edge)
    slip = rolls_where(lambda r, w: r + w in totals ^ {edge})
    said = {
        (True, True): tr("The total is {total} or more.", total=edge),
        (True, False): tr("The total is more than {total}.", total=edge),
        (False, True): tr("The total is at most {total}.", total=edge),
        (False, False): tr("The total is less than {total}.", total=edge),
    }[12 in totals, edge in totals]
    return _about_totals(_told(story, asked, said), sorted(totals), [(slip, feedback)])


def other_result(luck: Random, story: int) -> Question | None:
    """The chance of a difference or a product."""
    subtract = luck.random() < 0.4
    rules = Rules(combine=("subtract",) if subtract else ("multiply",))
    results = list(TWO_DICE.distribution(lambda *faces: rules.results(faces)[0]))
    result = luck.choice(results)
    if subtract:
        asked = tr("What is the probability that the two numbers differ by {n}?", n=result)
        said = tr("The dice differ by {gap}.", gap=result)
    else:
        asked = tr("What is the probability that the two numbers multiply to {n}?", n=result)
        said = tr("The two numbers multiply to {n}.", n=result)

    def happens(red: int, white: int) -> bool:
        return result in rules.results((red, white))

    uneven = tr("The {count} results are not equally likely. Count rolls.", count=len(results))
    answer = rolls_where(happens)
    prompt = paragraphs(drawn("grid", "?"), _told(story, asked, said))
    why = paragraphs(ringed(happens), _counted(answer))
    return ask_chance(
        prompt, answer, why, [*_order_slips(happens), (Share(1, len(results)), uneven)]
    )


def survive(luck: Random, story: int, *, open: range, highest: int) -> Question | None:
    """The chance that a roll allows a move."""
    tiles = tuple(sorted(luck.sample(range(1, highest + 1), luck.choice(open))))
    totals = _playable(tiles, _TOTALS)
    answer = rolls_where(lambda r, w: r + w in totals)
    setting, asked = map(tr, _TILE_STORIES[story])
    prompt = paragraphs(drawn("tiles", *tiles), f"{setting} {two_fair_dice()} {asked}")
    why = paragraphs(
        tr("These tiles can use a total of {totals}.", totals=listed(totals, "or")),
        drawn("grid", *totals),
        _counted(answer),
    )
    singles = rolls_where(lambda r, w: r + w in tiles)
    several = tr("You can shut several tiles at once. Which other totals can they make?")
    if story:
        several = tr("You can use several tiles at once. Which other totals can they make?")
    slips = [
        (singles, several),
        _totals_slip(totals),
        (Share(answer.of - answer.some, answer.of), tr("That is the chance of being stuck.")),
    ]
    return ask_chance(prompt, answer, why, slips)


def one_die_or_two(luck: Random, story: int) -> Question | None:
    """Which is likelier to allow a move?"""
    tiles = tuple(sorted(luck.sample(range(1, 7), luck.randint(1, 4))))
    faces, totals = _playable(tiles, range(1, 7)), _playable(tiles, _TOTALS)
    one, two = Share(len(faces), 6), rolls_where(lambda r, w: r + w in totals)
    # One die is better on most such boards, which would make it a safe guess.
    if not two.some or (one.value > two.value and luck.random() < 0.7):
        return None
    options = {"one": tr("One die"), "two": tr("Two dice"), "same": tr("They are the same")}
    answer = "same" if one.value == two.value else "one" if one.value > two.value else "two"
    feedback = {
        "one": tr("Two dice can also reach totals that use several tiles. Count those rolls."),
        "two": tr("More totals need not mean more chance. Count the rolls, out of 6 and of 36."),
        "same": tr("Write both chances in 36ths, and compare them."),
    }
    del feedback[answer]
    asked = tr("You may roll one fair six-sided die, or two. Which is likelier to allow a move?")
    if story:
        asked = tr("You may roll one fair six-sided die, or two. Which is likelier to let you?")
    why = paragraphs(
        tr(
            "One die works with {faces}: {chance}.",
            faces=listed(faces, "or"),
            chance=f"{one} = {one.some * 6}/36",
        ),
        tr(
            "Two dice work with a total of {totals}: {chance}.",
            totals=listed(totals, "or"),
            chance=two,
        ),
        drawn("grid", *totals),
    )
    prompt = paragraphs(drawn("tiles", *tiles), f"{tr(_TILE_STORIES[story][0])} {asked}")
    return Choice(prompt, options.values(), answer, ids=options, wrong=feedback, why=why)


def _about_totals(asked: str, totals: list[int], slips: list[tuple[Share, str]]) -> Question | None:
    def happens(red: int, white: int) -> bool:
        return red + white in totals

    answer = rolls_where(happens)
    prompt = paragraphs(drawn("grid"), asked)
    why = paragraphs(drawn("grid", *totals), _counted(answer))
    return ask_chance(prompt, answer, why, [*slips, _totals_slip(totals), *_order_slips(happens)])


def _playable(tiles: Tiles, totals: range) -> list[int]:
    return [total for total in totals if moves_making(tiles, total)]


def _told(story: int, asked: str, said: str) -> str:
    """The plain question that is `asked`, or a story about the event that is `said`."""
    return tr(_ROLL_STORIES[story], event=said) if story else f"{two_fair_dice()} {asked}"


def _counted(answer: Share) -> str:
    return tr(
        "The 36 rolls are equally likely. The number that work is {some}, so it is {chance}.",
        some=answer.some,
        chance=answer.worked,
    )


def _totals_slip(totals: list[int]) -> tuple[Share, str]:
    feedback = tr("The 11 totals are not equally likely. Count rolls, out of 36.")
    return Share(len(totals), len(_TOTALS)), feedback


def _order_slips(happens: Test) -> list[tuple[Share, str]]:
    unordered = rolls_where(lambda r, w: r <= w and happens(r, w)).some
    feedback = tr("Red 1 and white 2 is a different roll from red 2 and white 1. Count both.")
    return [(Share(unordered, 21), feedback), (Share(unordered, 36), feedback)]
