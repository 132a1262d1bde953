"""A brute-force Shut the Box, written from the rules page and sharing no logic with the package."""

from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod

from hypothesis import strategies as st

import shutbox_widgets as sb


def dice(rules, open):
    every, top = len(rules.dice), max(rules.dice[0].faces)
    if rules.one_die == "always" or every == 1:
        return (1,)
    if rules.one_die == "auto":
        return (1,) if sum(open) <= top else (every,)
    if rules.one_die == "choice" and all(tile <= top for tile in open):
        return (1, every)
    return (every,)


def rolls(count):
    """Of ordinary dice."""
    return list(product(range(1, 7), repeat=count))


@cache
def chances(rules, count):
    """{faces: chance} for the rules' own dice."""
    found = {(): Fraction(1)}
    for die in rules.dice[:count]:
        found = {
            (*faces, face): chance * weight / sum(die.weights)
            for faces, chance in found.items()
            for face, weight in zip(die.faces, die.weights, strict=True)
        }
    return found


def results(rules, faces):
    if len(faces) == 1:
        return set(faces)
    made = {"add": sum(faces), "subtract": abs(faces[0] - faces[1]), "multiply": prod(faces)}
    return {made[operation] for operation in rules.combine}


@cache
def moves(rules, open, faces):
    made = results(rules, faces)

    def allowed(move):
        if rules.unlucky_seven and sum(faces) == 7:
            return False
        if rules.max_tiles is not None and len(move) > rules.max_tiles:
            return False
        if rules.start_with is not None and open == rules.tiles and rules.start_with not in move:
            return False
        if rules.moves == "thai":
            return len(move) == 1 and move[0] in (*faces, *made)
        if rules.moves == "jackpot":
            return move == tuple(sorted(faces)) or (len(move) == 1 and move[0] in made)
        return sum(move) in made

    return {m for size in range(1, len(open) + 1) for m in combinations(open, size) if allowed(m)}


def again(rules, open, faces):
    """Whether this is a free double."""
    double = len(faces) > 1 and min(faces) == max(faces)
    return rules.free_doubles and double and not moves(rules, open, faces)


@cache
def standing(rules, open, count):
    """{faces: chance} for the first roll that is not rolled again."""
    kept = {f: chance for f, chance in chances(rules, count).items() if not again(rules, open, f)}
    total = sum(kept.values())
    return {faces: chance / total for faces, chance in kept.items()}


def best_mean(rules, open, best, after_roll):
    """The `best` (min or max) over the numbers of dice of the mean of `after_roll(faces)`."""
    return best(
        sum(chance * after_roll(faces) for faces, chance in standing(rules, open, count).items())
        for count in dice(rules, open)
    )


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

    return best_mean(rules, open, best, after_roll)


def move_value(rules, goal, open, move):
    if left := without(open, move):
        return value(rules, goal, left)
    return int(goal == "shut" and rules.finish_with in (None, *move))


def any_die(most_faces):
    weights = st.sampled_from([1, 1, 2, 3, 1000])
    return st.integers(1, most_faces).map(sb.Die) | st.dictionaries(
        st.integers(0, 9), weights, min_size=1, max_size=most_faces
    ).map(sb.Die)


@st.composite
def house_fields(draw):
    count = draw(st.sampled_from([1, 2, 2, 2, 3, 4]))
    dice = draw(st.lists(any_die([8, 6, 3, 2][count - 1]), min_size=count, max_size=count))
    operations = ["add", "multiply", "subtract"][: 3 if count == 2 else 2]
    varied = len({face for die in dice for face in die.faces}) > 1
    return {
        "dice": dice,
        "combine": sorted(draw(st.sets(st.sampled_from(operations), min_size=1))),
        "free_doubles": varied and draw(st.booleans()),
    }


@st.composite
def rule_sets(draw, most_tiles=6, any_dice=False):
    """Small boxes under every mixture of rules: with ordinary dice, added, unless `any_dice`."""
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
        **(draw(house_fields()) if any_dice and draw(st.integers(0, 3)) else {}),
    )
