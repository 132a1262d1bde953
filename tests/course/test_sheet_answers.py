"""The answers on our support and extension sheets, each found again by listing every case."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, count, permutations, product
from statistics import mean, median, pvariance, quantiles

import pytest

import shutbox_widgets as sb
from shutbox_widgets.course.paper import sheets as paper
from shutbox_widgets.course.questions.kinds import Choice, TilePick
from tests import oracle
from tests.course.pupil import NOTEBOOKS, content_of

DIE, TILES = range(1, 7), range(1, 10)
TWO = list(product(DIE, DIE))
TWO_DICE = sb.Rules(one_die="never")
FROM_AGE_EIGHT = [path for path in NOTEBOOKS if not content_of(path).outline.young]


def share(cases, works):
    return mean(Fraction(bool(works(case))) for case in cases)


def total(*wanted, dice=(DIE, DIE)):
    return share(product(*dice), lambda roll: sum(roll) in wanted)


def subsets(tiles):
    return [it for size in range(len(tiles) + 1) for it in combinations(tiles, size)]


def ways(wanted, tiles=TILES):
    return [it for it in subsets(tiles) if sum(it) == wanted]


def survives(*tiles):
    return total(*map(sum, subsets(tiles)))


def best(goal, *tiles, rules=TWO_DICE):
    return oracle.value(rules, goal, frozenset(tiles))


def only(cases):
    (case,) = cases
    return case


def spread(scores):
    lower, _, upper = quantiles(scores)
    return upper - lower


def no_seven(rolls):
    return share(product(DIE, repeat=rolls), lambda differences: 6 not in differences)


def first(works):
    return next(filter(works, count(1)))


def bag(**colours):
    return list(Counter(colours).elements())


def sevens_in(rolls):
    """In how many ways each number of sevens can come, at one face in six."""
    found = Counter({0: 1})
    for _ in range(rolls):
        found = Counter({n: 5 * found[n] + found[n - 1] for n in range(len(found) + 1)})
    return found


def variance(**shares):
    return pvariance(Fraction(it == "yes") for it in bag(**shares))


PETS = bag(c=6, cd=3, d=5, x=6)
PUPILS = [(10, True)] * 6 + [(10, False)] * 14 + [(11, True)] * 9 + [(11, False)]

# By lesson: its support sheet's answers in order, its extension's, and any others that are new.
ANSWERS = {
    2: lambda: [
        only(way[1:] for way in ways(6) if len(way) == 2 and 1 in way),
        sum(len(way) == 2 for way in ways(7)),
        only(tile for tile in TILES if 1 + 2 + tile == 8),
        len(ways(6)),
        len(ways(11)),
        sum(not ways(roll, (1, 3, 5, 7, 9)) for roll in range(2, 13)),
        only(it for it in combinations(TILES, 4) if all(ways(n, it) for n in range(1, 16))),
    ],
    3: lambda: [
        36 * total(6),
        total(9),
        str(max(3, 8, key=total)),
        share(TWO, lambda roll: roll[0] * roll[1] % 2 == 0),
        Counter(max(roll) - min(roll) for roll in TWO).most_common(1)[0][0],
        total(7, dice=([1, 2, 2, 3, 3, 4], [1, 3, 4, 5, 6, 8])),
        432 * total(5, dice=[DIE] * 3),
    ],
    4: lambda: [
        90 * total(7),
        share(bag(seven=3, other=17), "seven".__eq__),
        f"{min(15, 24, 41, key=sevens_in(120).get)} sevens",
        total(7),
        Fraction(sevens_in(10)[0], 6**10),
        first(lambda rolls: no_seven(rolls) < 1 / 2),
        total(7, dice=([1, 2, 3, 4, 5, 6, 6, 6, 6, 6], DIE)),
    ],
    5: lambda: [
        tuple(roll for roll in range(2, 13) if ways(roll, (2, 3))),
        survives(1, 5),
        share(bag(move=10, none=26), "none".__eq__),
        str(max(1, 2, key=lambda dice: total(3, dice=[DIE] * dice))),
        survives(2, 3, 7),
        (max((2, 3, 5, 6, 7, 8, 9), key=lambda tile: survives(1, 4, tile)),),
        best("shut", 3, 4),
        total(5, 8, dice=[range(1, 5)] * 2),
    ],
    6: lambda: [
        sum(sum(roll) != 4 for roll in TWO),
        best("score", 4),
        mean([0, 0, 4, 8]),
        best("score", 3, 5),
        best("score", 8) - 8 * share(product(TWO, TWO), lambda it: 8 not in map(sum, it)),
        max(mean(Fraction(a if a in kept else b) for a, b in TWO) for kept in subsets(DIE)),
    ],
    7: lambda: [
        mean([0, 18, 9, 21, 12]),
        first(lambda luck: 11 + luck + 2 == 20),
        share(product(range(10), repeat=2), all),
        "many",
        first(lambda turns: 10 * 19**turns <= 20**turns),
        share(product("WWWLL", repeat=5), lambda games: games.count("L") >= 3),
        first(lambda turns: 2**2 * Fraction(8**2 + 8**2, turns) <= Fraction(1, 2) ** 2),
    ],
    8: lambda: [
        share(product(TWO, TWO), lambda rolls: list(map(sum, rolls)) == [4, 5]),
        best("shut", 4, 5),
        mean([0, 10, 10, 10, 10]),
        "bold",
        best("shut", 1, 2, 4),
        Fraction(first(lambda n: mean([-12] * n + [8] * (100 - n)) == 3), 100),
        share(product([2, 4, 9], [1, 6, 8]), lambda roll: roll[0] > roll[1]),
        30 - mean([400] + [0] * 19),
    ],
    9: lambda: [
        PETS.count("c"),
        share(PETS, "x".__ne__),
        share(TWO, lambda roll: roll[0] == roll[1] or sum(roll) == 4),
        share(TWO, lambda roll: roll[0] == roll[1] or sum(roll) == 6 or roll[0] == 3),
        len({n for step in (2, 3, 5) for n in range(step, 101, step)}),
        Fraction(min(len({*range(7)} & {*it}) for it in combinations(range(10), 6)), 10),
        share(product(DIE, repeat=4), lambda roll: 6 in roll),
        share(range(40), lambda who: who not in {*range(22), *range(22 - 7, 22 - 7 + 15)}),
    ],
    10: lambda: [
        share([walks for year, walks in PUPILS if year == 10], bool),
        share([year for year, walks in PUPILS if walks], lambda year: year == 10),
        share(permutations("rrrbb", 2), lambda drawn: drawn == ("r", "r")),
        share([roll for roll in TWO if 6 in roll], lambda roll: roll == (6, 6)),
        share(
            [who for who, luck in product(range(100), repeat=2) if luck < (5 if who else 90)],
            lambda who: who == 0,
        ),
        share(
            [die for die in (DIE, (1, 2, 3, 6, 6, 6)) for it in product(die, die) if it == (6, 6)],
            lambda die: die is DIE,
        ),
        share(bag(night=5, day=3), "night".__eq__),
    ],
    11: lambda: [
        len(list(product("abc", "wxyz"))),
        len(subsets(DIE)),
        len({order[:2] for order in permutations("ABCDE")}),
        len({frozenset(order[:2]) for order in permutations("ABCDE")}),
        len(set(permutations("BANANA"))),
        sum(route.count("N") == 4 for route in product("EN", repeat=9)),
        sum(b - a > 1 < c - b for a, b, c in combinations(TILES, 3)),
    ],
    12: lambda: [
        median([12, 3, 20, 8, 0, 15, 6]),
        spread([1, 4, 5, 9, 11, 14, 22]),
        "b",
        max(50 - sum(it) for it in combinations_with_replacement(range(13), 4) if it[2] == 8),
        spread([2 * score + 3 for score in (0, 5, 6, 9, 12, 16, 30)]),
        share(product([0, 10, 11], [7, 8, 30]), lambda turns: turns[1] < turns[0]),
        spread([25, 8, 12, 40, 15, 10, 20]),
    ],
    15: lambda: [
        sum(face > 2 for face in DIE),
        "likely",
        share("rbbb", "r".__eq__),
        "ABC"[[1, 3, 5].index(6 * total(5, dice=[DIE]))],
        share(range(1, 21), lambda card: 1 in divmod(card, 10)),
        first(lambda more: share(bag(r=2 + more, b=6), "r".__eq__) == 3 / 4),
        share(product("HT", repeat=2), lambda tosses: tosses.count("H") == 1),
    ],
    16: lambda: [
        share("rbrbr", "b".__eq__),
        share("rrbgggg", "g".__ne__),
        Fraction(first(lambda green: 2 + 5 + green == 10), 10),
        first(lambda sectors: sectors % 4 == sectors % 6 == 2 * sectors % 5 == 0),
        Fraction(3 * first(lambda green: 40 + 3 * green + green == 100), 100),
        only(r + n for r, n in product(range(1, 50), repeat=2) if 3 * r == r + n and r + 4 == n),
        share(bag(milk=7, dark=4, white=9), "dark".__ne__),
    ],
    17: lambda: [
        share(bag(side=7, end=3), "side".__eq__),
        (bag(grows=4, fails=6) * 20).count("grows"),
        share(bag(up=6, down=4) + bag(up=13, down=27), "up".__eq__),
        "about",
        first(lambda fish: Fraction(60, fish) == Fraction(12, 80)),
        first(lambda later: round(0.35 * 40) + later == 41),
        sum(2 - 9 * (go == "wins") for go in bag(wins=30, loses=170) * 5),
    ],
    18: lambda: [
        best("shut", 1, 2, 3),
        20 + 2 * round(100 * (variance(yes=1, no=4) / 400) ** 0.5),
        best("shut", 1, 2, 3, rules=sb.Rules(one_die="always")),
        first(lambda rolls: 12 * rolls >= sum(TILES)),
        variance(yes=1, no=9) / Fraction(1, 2000) ** 2,
        str(max(2, 4, 9, key=lambda tiles: best("shut", *range(1, tiles + 1)))),
        best("shut", 1, 2),
        round(100 * (variance(yes=1, no=9) / 900) ** 0.5, 6),
        "five",
        "board",
        first(lambda turns: Fraction(1, turns) <= Fraction(1, 500) / 2**2),
        round(100 * (variance(yes=1, no=1) / 400) ** 0.5, 6),
    ],
}


def answer_of(question):
    if isinstance(question, TilePick):
        return only(question.answers)
    return question.answer if isinstance(question, Choice) else pytest.approx(question.answer)


@pytest.mark.parametrize("path", FROM_AGE_EIGHT, ids=lambda path: path.stem)
def test_every_answer_agrees_with_brute_force(path):
    content, number = content_of(path), int(path.name[:2])
    outline = content.outline
    on_screen = [it for it in outline.questions if it.name == "exit-away" or number == 18]
    parts = [*outline.support, *outline.extension, *on_screen]
    marked = [it for it in parts if it.kind == "question" and it.form != "written"]
    assert [answer_of(content.question(part)) for part in marked] == ANSWERS[number]()


@pytest.mark.parametrize("path", FROM_AGE_EIGHT, ids=lambda path: path.stem)
def test_support_has_hints_and_neither_sheet_repeats_the_worksheet(path):
    content = content_of(path)
    outline = content.outline
    assert paper.available(outline) == tuple(paper.RENDERERS)
    usual, easier, harder = (
        [content.question(it).prompt for it in parts if it.kind == "question"]
        for parts in (outline.questions, outline.support, outline.extension)
    )
    assert 3 <= len(easier) <= 4 >= len(harder) >= 3
    assert sum("\n> " in prompt for prompt in easier) >= 2
    assert not {prompt.partition("\n")[0] for prompt in easier + harder} & set(usual)
    for sheet in (paper.support(content), paper.extension(content)):
        assert "sb-handout-answer" not in sheet
