"""The endings of any strategy, by following every roll with the oracle's rules."""

from collections import Counter
from fractions import Fraction
from functools import cache

from hypothesis import strategies as st

import shutbox_widgets as sb
from tests import oracle


def highest(moves):
    return max(moves, key=lambda move: sorted(move, reverse=True))


def longest(moves, pick):
    size = pick(map(len, moves))
    return highest([move for move in moves if len(move) == size])


#: Each built-in rule of thumb, restated: legal moves -> those that it picks among equally.
RULES_OF_THUMB = {
    "highest_first": lambda moves: [highest(moves)],
    "lowest_first": lambda moves: [min(moves)],
    "most_tiles": lambda moves: [longest(moves, max)],
    "fewest_tiles": lambda moves: [longest(moves, min)],
    "random": list,
}


def usual_dice(rules, open):
    choices = oracle.dice(rules, open)
    return choices[0] if len(choices) == 1 else 1 if sum(open) <= 6 else 2


def endings(rules, start, pick, dice=usual_dice):
    """{(penalty, whether the box was shut): chance}, where `pick(open, faces)` lists moves."""

    @cache
    def play(open):
        found, rolls = Counter(), oracle.rolls(dice(rules, open))
        onward = Counter()
        for faces in rolls:
            if not oracle.moves(rules, open, faces):
                found[oracle.penalty(rules, open), False] += Fraction(1, len(rolls))
                continue
            for move in (picks := pick(open, faces)):
                onward[move] += Fraction(1, len(rolls) * len(picks))
        for move, chance in onward.items():
            left = oracle.without(open, move)
            after = play(left) if left else {(0, rules.finish_with in (None, *move)): 1}
            for ending, share in after.items():
                found[ending] += chance * share
        return found

    return play(start)


def endings_by_thumb(rules, start, name):
    pick = RULES_OF_THUMB[name]
    return endings(rules, start, lambda open, faces: pick(oracle.moves(rules, open, faces)))


def summary(found):
    """(chance to shut, mean, distribution) of `endings`."""
    distribution = Counter()
    for (penalty, _), chance in found.items():
        distribution[penalty] += chance
    mean = sum(penalty * chance for penalty, chance in distribution.items())
    return found.get((0, True), 0), mean, dict(distribution)


def extreme(rules, start, worth, best):
    """The `best` (min or max) mean of `worth(penalty)` that any play gets."""

    @cache
    def value(open):
        def after(faces):
            options = [value(oracle.without(open, m)) for m in oracle.moves(rules, open, faces)]
            return best(options, default=worth(oracle.penalty(rules, open)))

        dice = oracle.dice(rules, open)
        return best(Fraction(sum(map(after, oracle.rolls(n))), 6**n) for n in dice)

    return value(start)


@st.composite
def positions(draw):
    """A turn under mixed rules, about to roll: from the full box or from part of it."""
    rules = draw(oracle.rule_sets())
    return sb.Turn(rules, draw(st.none() | st.sets(st.sampled_from(rules.tiles), min_size=1)))


def every_roll(turn):
    return [turn.roll(*faces) for dice in turn.dice_choices for faces in oracle.rolls(dice)]
