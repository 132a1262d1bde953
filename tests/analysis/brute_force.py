"""The endings of any strategy, by following every roll with the oracle's rules."""

from collections import Counter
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
    return choices[0] if sum(open) <= max(rules.dice[0].faces) else choices[-1]


def endings(rules, start, pick, dice=usual_dice):
    """{(penalty, whether the box was shut): chance}, where `pick(open, faces)` lists moves."""

    @cache
    def play(open):
        found, rolls = Counter(), oracle.standing(rules, open, dice(rules, open))
        onward = Counter()
        for faces, chance in rolls.items():
            if not oracle.moves(rules, open, faces):
                found[oracle.penalty(rules, open), False] += chance
                continue
            for move in (picks := pick(open, faces)):
                onward[move] += chance / len(picks)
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

        return oracle.best_mean(rules, open, best, after)

    return value(start)


@st.composite
def positions(draw):
    """A turn under mixed rules, about to roll: from the full box or from part of it."""
    rules = draw(oracle.rule_sets(any_dice=True))
    return sb.Turn(rules, draw(st.none() | st.sets(st.sampled_from(rules.tiles), min_size=1)))


def every_roll(turn):
    rolls = (oracle.standing(turn.rules, turn.open, dice) for dice in turn.dice_choices)
    return [turn.roll(*faces) for each in rolls for faces in each]
