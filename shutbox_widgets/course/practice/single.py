"""One die, spinner or bag: its chance, its place on the scale, and what is left over."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from itertools import chain, permutations
from math import lcm
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from ...text import decimal, listed, marked, percent, tr
from ..questions.kinds import Choice, Question
from .asking import Share, ask_chance, ask_probability, chance_of, drawn, paragraphs, table

_COLOURS = ("red", "blue", "green", "yellow")
_WORDS = {
    "impossible": marked("Impossible"),
    "unlikely": marked("Unlikely"),
    "even": marked("Even chance"),
    "likely": marked("Likely"),
    "certain": marked("Certain"),
}
_FORECASTS = (
    marked("These are the chances of rain in three towns. Put them in order, least likely first."),
    marked("These are the chances that three buses are late. Order them, the smallest first."),
    marked("Three players have these chances of scoring. Which order starts lowest and rises?"),
    marked("Three kinds of seed have these chances of growing. List them from worst to best."),
)
_TABLES = (
    marked("A biased spinner always lands on one of these colours."),
    marked("A bag holds only these colours of bead. One bead is taken at random."),
    marked("Each pupil in a school is in one of these teams. One pupil is picked at random."),
    marked("A shop sells caps in only these colours. The table is for the next cap sold."),
)


class Trial(NamedTuple):
    """What is done, and an `event` with its `chance`. `kinds` counts the colours, if any."""

    setting: str
    event: str
    opposite: str
    chance: Share
    kinds: int = 0


def in_words(luck: Random, story: int) -> Question | None:
    """From impossible to certain. Each word is as often the answer."""
    wanted, trial = luck.choice(list(_WORDS)), _trial(luck, story)
    while _word(trial.chance) != wanted:
        trial = _trial(luck, story)
    feedback = {
        "impossible": tr("Impossible means that it can never happen. Can you find a way?"),
        "unlikely": tr("Unlikely means that it can happen, but in fewer than half of the ways."),
        "even": tr("It may happen or not, but that is an even chance only if half the ways work."),
        "likely": tr("Likely means that more than half of the ways work, but not all of them."),
        "certain": tr("Certain means that nothing else can happen. Can you find something else?"),
    }
    del feedback[wanted]
    asked = tr("Which word best describes the probability of {event}?", event=trial.event)
    prompt = paragraphs(trial.setting, asked)
    why = paragraphs(drawn("scale", trial.chance), _counted(trial.chance))
    return Choice(prompt, map(tr, _WORDS.values()), wanted, ids=_WORDS, wrong=feedback, why=why)


def on_the_scale(luck: Random, story: int) -> Question | None:
    """Which arrow shows the chance?"""
    trial = _trial(luck, story)
    of = trial.chance.of
    other = Share(luck.randint(0, of), of), tr("Count the ways that work, and all the ways.")
    slips = {slip.value: why for slip, why in [other, *_usual_slips(trial.chance)]}
    answer = trial.chance.value
    places = sorted(it for it in {answer, *slips} if it <= 1 and lcm(2, of) % it.denominator == 0)
    if len(places) < 3:
        return None
    letters = dict(zip(places, ascii_uppercase, strict=False))
    asked = tr("Which arrow shows the probability of {event}?", event=trial.event)
    return Choice(
        paragraphs(trial.setting, asked, drawn("scale", *places)),
        letters.values(),
        letters[answer],
        wrong={letter: slips[place] for place, letter in letters.items() if place != answer},
        why=_counted(trial.chance),
    )


def in_order(luck: Random, story: int) -> Question | None:
    """A fraction, a decimal and a percentage, from least to most."""
    bottom = luck.choice((4, 5, 10, 20))
    fraction = Fraction(luck.randrange(1, bottom), bottom)
    tenths, hundredths = Fraction(luck.randint(1, 9), 10), Fraction(luck.randrange(5, 100, 5), 100)
    written = {fraction: str(fraction), tenths: decimal(tenths), hundredths: percent(hundredths)}
    if len(written) < 3:
        return None
    named = dict(zip("ABC", luck.sample(list(written), 3), strict=True))
    face_value: dict[Fraction, Fraction | int] = {
        fraction: fraction.numerator,
        tenths: tenths,
        hundredths: hundredths * 100,
    }

    def order(size: Callable[[Fraction], Fraction | int]) -> str:
        return ", ".join(sorted(named, key=lambda name: size(named[name])))

    options = list(map(", ".join, permutations(named)))
    wrong = dict.fromkeys(options, tr("Write all three as percentages, and then compare them."))
    wrong[order(lambda it: -it)] = tr("That is the other way round. Start with the least likely.")
    wrong[order(face_value.__getitem__)] = tr(
        "Bigger digits need not mean a bigger chance. Write all three as percentages."
    )
    del wrong[answer := order(Fraction)]
    listing = table(list(named), [written[chance] for chance in named.values()])
    percentages = listed(f"{name} = {percent(chance)}" for name, chance in named.items())
    why = paragraphs(
        drawn("scale", *named.values()), tr("As percentages, {chances}.", chances=percentages)
    )
    return Choice(paragraphs(listing, tr(_FORECASTS[story])), options, answer, wrong=wrong, why=why)


def one_event(luck: Random, story: int) -> Question | None:
    """The chance of one event."""
    return _ask(_trial(luck, story), story)


def not_or_unequal(luck: Random, story: int) -> Question | None:
    """The chance that an event does not happen, or of a sector that is wider than others."""
    if story != 1:
        return _ask(_opposite(_trial(luck, story)), story)
    sizes = {colour: luck.randint(1, 4) for colour in luck.sample(_COLOURS, 3)}
    if len(set(sizes.values())) == 1:
        return None
    words = tr("You spin this spinner once. The marks round its edge are equally spaced.")
    picture = drawn("spinner", *chain(*sizes.items()))
    trial = _of_colours(paragraphs(picture, words), Counter(sizes), luck.choice(list(sizes)))
    return _ask(luck.choice([trial, _opposite(trial)]), story)


def missing_chance(luck: Random, story: int) -> Question | None:
    """The gap in a table of chances that add up to 1."""
    colours = luck.sample(_COLOURS, luck.randint(3, 4))
    known = [Fraction(luck.randint(1, 10), 20) for _ in colours[1:]]
    if (used := sum(known, Fraction())) >= 1:
        return None
    cells, gap = list(map(decimal, known)), luck.randrange(len(colours))
    working = f"1 − ({' + '.join(cells)}) = {decimal(1 - used)}"
    cells.insert(gap, "?")
    prompt = paragraphs(
        tr(_TABLES[story]),
        table([tr("Colour"), *map(tr, colours)], [tr("Probability"), *cells]),
        chance_of(story, getting(colours[gap])),
    )
    slips = [
        (used, tr("That is the total of the others. Take it away from 1.")),
        (Fraction(1, len(colours)), tr("The colours are not equally likely.")),
        *((1 - used + each, tr("You have left one out. Add all the others.")) for each in known),
    ]
    why = tr("The probabilities add up to 1, so it is {working}.", working=working)
    return ask_probability(prompt, 1 - used, why, slips)


def getting(colour: str) -> str:
    return tr("getting {colour}", colour=tr(colour))


def _trial(luck: Random, story: int) -> Trial:
    """A die, a spinner, a bag or a raffle. Its event may be impossible or certain."""
    if story in (0, 3):
        size = 6 if story == 0 else luck.choice((8, 10, 12))
        edge = luck.randint(0, size)
        what, count = luck.choice(
            [
                (tr("a number above {n}", n=edge), size - edge),
                (tr("a number below {n}", n=edge + 1), edge),
                (tr("the number {n}", n=edge + 1), int(edge < size)),
                (tr("an even number"), size // 2),
            ]
        )
        setting = tr("You roll a fair six-sided die, numbered 1 to 6.")
        if story:
            setting = tr("A raffle has tickets 1 to {size}. You take one at random.", size=size)
        events = tr("getting {what}", what=what), tr("not getting {what}", what=what)
        return Trial(setting, *events, Share(count, size))
    offered = luck.sample(_COLOURS, luck.choice((1, 2, 2, 3, 3)))
    things = luck.choices(offered, k=luck.choice((4, 5, 6, 8, 10)))
    counts = Counter(things)
    if story == 1:
        picture, words = drawn("spinner", *things), tr("You spin this fair spinner once.")
    else:
        picture = drawn("bag", *chain(*counts.items()))
        words = tr("You take one marble from this bag without looking.")
    colour = luck.choice([*offered, *offered, luck.choice(_COLOURS)])
    return _of_colours(paragraphs(picture, words), counts, colour)


def _of_colours(setting: str, counts: Counter[str], colour: str) -> Trial:
    opposite = tr("not getting {colour}", colour=tr(colour))
    chance = Share(counts[colour], counts.total())
    return Trial(setting, getting(colour), opposite, chance, len(counts))


def _opposite(trial: Trial) -> Trial:
    some, of = trial.chance
    return Trial(trial.setting, trial.opposite, trial.event, Share(of - some, of), trial.kinds)


def _ask(trial: Trial, story: int) -> Question | None:
    slips = _usual_slips(trial.chance)
    if trial.kinds > 1:
        by_colour = tr("The colours are not equally likely. Count how much there is of each.")
        slips[1:1] = [(Share(some, trial.kinds), by_colour) for some in (1, trial.kinds - 1)]
    slips.append((Share(1, trial.chance.of), tr("That is the chance of just one of the ways.")))
    prompt = paragraphs(trial.setting, chance_of(story, trial.event))
    return ask_chance(prompt, trial.chance, _counted(trial.chance), slips)


def _usual_slips(chance: Share) -> list[tuple[Share, str]]:
    some, of = chance
    slips = [
        (Share(of - some, of), tr("That is the chance of the opposite.")),
        (Share(1, 2), tr("There are two possibilities, but they are not equally likely.")),
    ]
    if some < of:
        part_to_part = tr("Compare the ways that work with all the ways, not with the rest.")
        slips.append((Share(some, of - some), part_to_part))
    return slips


def _counted(chance: Share) -> str:
    return tr(
        "There are {all} equally likely ways. The number that work is {some}, so it is {chance}.",
        all=chance.of,
        some=chance.some,
        chance=chance.worked,
    )


def _word(chance: Share) -> str:
    some, of = chance
    if some in (0, of):
        return "certain" if some else "impossible"
    return "even" if 2 * some == of else "likely" if 2 * some > of else "unlikely"
