"""Each generated question is read as a pupil reads it, and answered again by brute force."""

import operator
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product

import pytest

from shutbox_widgets.course.markup import prose
from shutbox_widgets.course.practice.topics import LEVELS, TOPICS, question_set
from shutbox_widgets.text import TEST_LANGUAGE, speaking

SETS = 7  # Of ten questions, at each of thirty levels.
DIE = range(1, 7)
ROLLS = list(product(DIE, DIE))
EVERY_LEVEL = pytest.mark.parametrize(("topic", "level"), list(product(TOPICS, LEVELS)))
PHRASES = {
    r"total is (\d+)[.?]": lambda r, w, n: r + w == n,
    r"total is (\d+) or more": lambda r, w, n: r + w >= n,
    r"total is at least (\d+)": lambda r, w, n: r + w >= n,
    r"total is at most (\d+)": lambda r, w, n: r + w <= n,
    r"total is more than (\d+)": lambda r, w, n: r + w > n,
    r"total is less than (\d+)": lambda r, w, n: r + w < n,
    r"total is odd": lambda r, w: r % 2 != w % 2,
    r"a double": operator.eq,
    r"differ by (\d+)": lambda r, w, n: n in (r - w, w - r),
    r"multiply to (\d+)": lambda r, w, n: r * w == n,
    r"At least one die shows (\d)": lambda r, w, n: r == n or w == n,
    r"red die beats": operator.gt,
    r"white die is even": lambda r, w: w in (2, 4, 6),
    r"red die shows (\d)": lambda r, w, n: r == n,
}
WINNERS = {
    r"An even tile": lambda tile: not tile % 2,
    r"An odd tile": lambda tile: tile % 2,
    r"multiple of (\d)": lambda tile, n: not tile % n,
    r"above (\d)": operator.gt,
    r"below (\d)": operator.lt,
}


@cache
def questions(topic, level):
    return [each for n in range(SETS) for each in question_set(topic, level, str(n), n)]


def numbers(pattern, text):
    return [int(each) for each in re.findall(r"\d+", re.search(pattern, text)[0])]


def pictured(name, question):
    return numbers(rf"\[{name} [^]]*", question.prompt)


def meaning(phrases, text):
    ((test, found),) = [(it, found) for p, it in phrases.items() if (found := re.search(p, text))]
    return lambda *given: test(*given, *map(int, found.groups()))


def rolls_in(text):
    happens = meaning(PHRASES, text)
    return {roll for roll in ROLLS if happens(*roll)}


def events(question):
    return [rolls_in(line) for line in question.prompt.split("\n") if line.startswith("- ")]


def subsets(tiles):
    return [each for size in range(1, len(tiles) + 1) for each in combinations(tiles, size)]


def chance_of_a_move(tiles, rolls):
    makeable = set(map(sum, subsets(tiles)))
    return Fraction(sum(sum(roll) in makeable for roll in rolls), len(rolls))


def bonds(question):
    total, *picked = numbers(r"You need.*\?", question.prompt)
    assert pictured("bond", question) == [total, *picked]
    (tile,) = [n for n in range(1, 10) if n not in picked and sum(picked) + n == total]
    return str(tile)


def moves(question):
    standing = [tile for tile in question.tiles if tile not in question.shut]
    return {each for each in subsets(standing) if sum(each) == sum(pictured("dice", question))}


def ways(question):
    (total,) = numbers(r"make \d+", question.prompt)
    found = [each for each in subsets(pictured("tiles", question)) if sum(each) == total]
    return sum(len(each) == 2 or "exactly two" not in question.prompt for each in found)


def totals(question):
    return Fraction(len(rolls_in(question.prompt)), 36)


def survival(question):
    tiles = pictured("tiles", question)
    one, two = chance_of_a_move(tiles, list(product(DIE))), chance_of_a_move(tiles, ROLLS)
    if "likelier" not in question.prompt:
        return two
    return "one" if one > two else "two" if two > one else "same"


def combined(question):
    a, *rest = events(question)
    if "does not happen" in question.prompt:
        return Fraction(36 - len(a), 36)
    return Fraction(len(a | rest[0] if "A or B" in question.prompt else a & rest[0]), 36)


def conditional(question):
    a, b = events(question)
    if "You are told that B" in question.prompt:
        return Fraction(len(a & b), len(b))
    independent = len(a & b) * 36 == len(a) * len(b)
    return "independent" if independent else "neither" if a & b else "exclusive"


def draws(question):
    tiles, wins = pictured("tiles", question), meaning(WINNERS, question.prompt)
    if "put it back" in question.prompt:
        drawn = list(product(tiles, tiles))
    else:
        drawn = list(permutations(tiles, 2 if "keep it" in question.prompt else 1))
    return Fraction(sum(all(map(wins, each)) for each in drawn), len(drawn))


def counting(question):
    if "[dice" in question.prompt:
        return len(list(product(DIE, repeat=len(pictured("dice", question)))))
    tiles = pictured("tiles", question)
    if "open or shut" in question.prompt:
        return len([(), *subsets(tiles)])
    rows = list(permutations(tiles, *numbers(r"\d of these", question.prompt)))
    return len(rows if "in a row" in question.prompt else set(map(frozenset, rows)))


def means(question):
    tiles = pictured("tiles", question)
    rolls = ROLLS if "two fair" in question.prompt else list(product(DIE))
    makeable = set(map(sum, subsets(tiles)))
    left = [sum(tiles) - sum(roll) * (sum(roll) in makeable) for roll in rolls]
    return Fraction(sum(left), len(left))


def brute_force(topic, question):
    return (combined if topic == "events" else globals()[topic])(question)


@EVERY_LEVEL
def test_the_answer_is_right_and_no_usual_mistake_is(topic, level):
    for question in questions(topic, level):
        truth = brute_force(topic, question)
        if question.kind == "tiles":
            assert set(question.answers) == truth, question.prompt
            truth = " ".join(map(str, min(truth)))
        assert question.mark(str(truth)).right, question.prompt
        if question.kind == "choice":
            assert set(question.options) == {truth, *question.wrong}
        assert question.wrong, question.prompt
        for slip, mark in question.wrong.items():
            assert slip != str(truth)
            assert mark.feedback
            assert question.mark(slip) == mark
            assert not mark.right


@EVERY_LEVEL
def test_each_has_a_picture_and_a_working_whose_sums_are_true(topic, level):
    for question in questions(topic, level)[:20]:
        assert "<svg" in prose.html(question.prompt)
        assert "[" not in prose.html(question.why)
        words = " ".join([question.why, *(mark.feedback for mark in question.wrong.values())])
        for equation in re.findall(r"\d[\d,/ +−×÷]*(?:= [\d,/]*\d ?)+", words):
            plain = equation.translate(str.maketrans("−×÷", "-*/", ","))
            exact = re.sub(r"\d+", r"Fraction(\g<0>)", plain)
            assert len({eval(side) for side in exact.split("=")}) == 1, equation
        if question.kind in ("number", "probability"):
            assert str(question.answer) in question.why.replace(",", ""), question.why


@pytest.mark.parametrize(("topic", "level"), [("bonds", 1), ("survival", 3), ("conditional", 3)])
def test_always_tapping_in_one_place_does_not_pay(topic, level):
    places = Counter(list(it.options).index(it.answer) for it in questions(topic, level))
    assert max(places.values()) < 0.7 * places.total()


def test_a_seed_gives_the_same_set_in_every_language_and_release():
    for topic, level in product(TOPICS, LEVELS):
        with speaking(TEST_LANGUAGE):
            translated = question_set(topic, level, "0", 0)
        english = questions(topic, level)[:10]
        assert [list(it.wrong) for it in translated] == [list(it.wrong) for it in english]
        assert [it.prompt for it in english] != [it.prompt for it in questions(topic, level)[10:20]]
    # A sheet that was printed last term must still match its key.
    assert [str(it.answer) for it in question_set("conditional", 2, "7b", 0)[:4]] == [
        "2/5",
        "4/7",
        "1/6",
        "4/15",
    ]
