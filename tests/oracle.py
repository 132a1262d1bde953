"""A brute-force Shut the Box, written from the rules page and sharing no logic with the package."""

from fractions import Fraction
from functools import cache
from itertools import combinations, product

from hypothesis import strategies as st

import shutbox_widgets as sb


def dice(rules, open):
    if rules.one_die == "always":
        return (1,)
    if rules.one_die == "auto":
        return (1,) if sum(open) <= 6 else (2,)
    if rules.one_die == "choice" and all(tile < 7 for tile in open):
        return (1, 2)
    return (2,)


def rolls(count):
    return list(product(range(1, 7), repeat=count))


@cache
def moves(rules, open, faces):
    total = sum(faces)

    def allowed(move):
        if rules.unlucky_seven and total == 7:
            return False
        if rules.max_tiles is not None and len(move) > rules.max_tiles:
            return False
        if rules.start_with is not None and open == rules.tiles and rules.start_with not in move:
            return False
        if rules.moves == "thai":
            return len(move) == 1 and move[0] in (*faces, total)
        if rules.moves == "jackpot":
            return move in ((total,), tuple(sorted(faces)))
        return sum(move) == total

    return {m for size in range(1, len(open) + 1) for m in combinations(open, size) if allowed(m)}


def penalty(rules, open):
    if rules.scoring == "digits":
        return int("0" + "".join(map(str, sorted(open))))
    return len(open) if rules.scoring == "count" else sum(open)


def without(open, move):
    return tuple(tile for tile in open if tile not in move)


@cache
def value(rules, goal, open):
    """Perfect play's exact mean penalty ("score") or chance to shut ("shut") before a roll."""
    best = min if goal == "score" else max
    stuck = penalty(rules, open) if goal == "score" else 0

    def after_roll(faces):
        options = [move_value(rules, goal, open, move) for move in moves(rules, open, faces)]
        return best(options, default=stuck)

    return best(Fraction(sum(map(after_roll, rolls(n))), 6**n) for n in dice(rules, open))


def move_value(rules, goal, open, move):
    if left := without(open, move):
        return value(rules, goal, left)
    return int(goal == "shut" and rules.finish_with in (None, *move))


@st.composite
def rule_sets(draw, most_tiles=6):
    """Small boxes under every mixture of rules."""
    tiles = draw(
        st.integers(1, most_tiles).map(lambda count: list(range(1, count + 1)))
        | st.lists(st.integers(1, 13), min_size=1, max_size=most_tiles, unique=True)
    )
    return sb.Rules(
        tiles=tiles,
        one_die=draw(st.sampled_from(["choice", "auto", "never", "always"])),
        moves=draw(st.sampled_from(["sum", "sum", "jackpot", "thai"])),
        max_tiles=draw(st.sampled_from([None, None, 1, 2, 3])),
        unlucky_seven=draw(st.booleans()),
        finish_with=draw(st.none() | st.sampled_from(tiles)),
        start_with=draw(st.none() | st.sampled_from(tiles)),
        scoring=draw(st.sampled_from(["sum", "count", "digits"])),
    )
