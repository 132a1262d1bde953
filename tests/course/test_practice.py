"""Each generated question is read as a pupil reads it, and answered again by brute force."""

import hashlib
import operator
import re
import statistics
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product

import pytest

from shutbox_widgets.course.markup import prose
from shutbox_widgets.course.practice.topics import LEVELS, TOPICS, question_set
from shutbox_widgets.text import TEST_LANGUAGE, speaking

SETS = 7  # Of ten questions, at each level.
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
AWAY = "bus|coin|school|club|bag|café|race|team"
WINNERS = {
    r"An even tile": lambda tile: not tile % 2,
    r"An odd tile": lambda tile: tile % 2,
    r"multiple of (\d)": lambda tile, n: not tile % n,
    r"above (\d)": operator.gt,
    r"below (\d)": operator.lt,
}
GETTING = {
    r"number above (\d+)": operator.gt,
    r"number below (\d+)": operator.lt,
    r"the number (\d+)": operator.eq,
    r"an even number": lambda n: not n % 2,
    **{f"getting {colour}": colour.__eq__ for colour in ("red", "blue", "green", "yellow")},
}


@cache
def questions(topic, level):
    return [each for n in range(SETS) for each in question_set(topic, level, f"{n}@2", n)]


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


def words(question):
    return re.sub(r"\[.*?\]", "", question.prompt)


def table(question):
    rows = [line.strip("| ").split(" | ") for line in question.prompt.split("\n") if "| " in line]
    return [[cell.replace("%", "e-2") for cell in row] for row in rows]


def things(question):
    """Every equally likely thing that one spin, draw or roll may give."""
    if found := re.search(r"\[(?:bag|spinner) (.*?)\]", question.prompt):
        groups = re.findall(r"([a-z]+) ?(\d*)", found[1])
        return [colour for colour, count in groups for _ in range(int(count or 1))]
    return list(range(1, numbers(r"1 to \d+", question.prompt)[1] + 1))


def sums(question):
    text = words(question)
    first, second = (numbers(r"(?s).*", text) * 2)[:2]
    if "double" in text or "wing" in text:
        return str(first + second)
    (missing,) = [n for n in range(21) if min(first, second) + n == max(first, second)]
    return str(missing)


def single(question):
    if "| ?" in question.prompt:
        cells = dict(zip(*table(question), strict=True))
        assert cells.pop(re.search(r"getting (\w+)", question.prompt)[1]) == "?"
        return 1 - sum(map(Fraction, list(cells.values())[1:]))
    happens, every = meaning(GETTING, question.prompt), things(question)
    negated = "not getting" in question.prompt
    return Fraction(sum(happens(each) != negated for each in every), len(every))


def scale(question):
    if "| A |" in question.prompt:
        chances = dict(zip(*table(question), strict=True))
        return ", ".join(sorted(chances, key=lambda name: Fraction(chances[name])))
    chance = single(question)
    if arrows := re.search(r"\[scale (.*?)\]", question.prompt):
        return "ABCDEF"[list(map(Fraction, arrows[1].split())).index(chance)]
    named = {0: "impossible", 0.5: "even", 1: "certain"}
    return named.get(chance, "likely" if chance > 0.5 else "unlikely")


def frequency(question):
    if question.kind == "choice":
        _, trials, hits = ([int(n) for n in row[1:] if n.isdigit()] for row in table(question))
        samples = [(sum(hits), sum(trials)), *zip(hits, trials, strict=True)]
        written = (f"{some}/{of}" for some, of in sorted(samples, key=lambda it: -it[1]))
        return next(each for each in written if each in question.options)
    trials, hits, *more = numbers(r"(?s).*", question.prompt.replace("1,000", "1000"))
    return Fraction(hits, trials) * (more[0] if more else 1)


def bonds(question):
    total, *picked = numbers(r"(?s).*", words(question))
    assert pictured("bond", question) == [total, *picked]
    (tile,) = [n for n in range(1, 10) if n not in picked and sum(picked) + n == total]
    return str(tile)


def moves(question):
    standing = [tile for tile in question.tiles if tile not in question.shut]
    return {each for each in subsets(standing) if sum(each) == sum(pictured("dice", question))}


def ways(question):
    (total,) = numbers(r"\d+", words(question))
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


def sets(question):
    """How many outcomes there are, and the sets of those in A and in B."""
    if "[venn" not in question.prompt:
        return 36, *events(question)
    regions = zip(["A", "AB", "B", ""], pictured("venn", question), strict=True)
    people = [(region, n) for region, count in regions for n in range(count)]
    return len(people), *({it for it in people if name in it[0]} for name in "AB")


def combined(question):
    size, a, *rest = sets(question)
    if re.search("does not happen|not A", question.prompt):
        return Fraction(size - len(a), size)
    return Fraction(len(a | rest[0] if "A or B" in question.prompt else a & rest[0]), size)


def conditional(question):
    size, a, b = sets(question)
    if known := re.search("(?:You are told that|given) ([AB])", question.prompt):
        return Fraction(len(a & b), len(a if known[1] == "A" else b))
    independent = len(a & b) * size == len(a) * len(b)
    return "independent" if independent else "neither" if a & b else "exclusive"


def draws(question):
    if "[bag" in question.prompt:
        tiles, wins = things(question), meaning(GETTING, question.prompt)
    else:
        tiles, wins = pictured("tiles", question), meaning(WINNERS, question.prompt)
    if "put it back" in question.prompt:
        drawn = list(product(tiles, tiles))
    else:
        drawn = list(permutations(tiles, 2 if "keep it" in question.prompt else 1))
    return Fraction(sum(all(map(wins, each)) for each in drawn), len(drawn))


def counting(question):
    if "[" not in question.prompt:
        sizes = sorted(numbers(r".*", question.prompt))
        if len(sizes) == 3:
            return len(list(product(*map(range, sizes))))
        rows = list(permutations(range(sizes[1]), sizes[0]))
        ordered = re.search("places|line up|one after another", question.prompt)
        return len(rows if ordered else set(map(frozenset, rows)))
    if "[dice" in question.prompt:
        return len(list(product(DIE, repeat=len(pictured("dice", question)))))
    tiles = pictured("tiles", question)
    if "open or shut" in question.prompt:
        return len([(), *subsets(tiles)])
    rows = list(permutations(tiles, *numbers(r"\d of these", question.prompt)))
    return len(rows if "in a row" in question.prompt else set(map(frozenset, rows)))


def means(question):
    if "|" in question.prompt:
        values, chances = (map(Fraction, row[1:]) for row in table(question))
        pairs = zip(values, chances, strict=True)
        tenths = [value for value, chance in pairs for _ in range(int(10 * chance))]
        assert len(tenths) == 10
        return sum(tenths) / 10
    tiles = pictured("tiles", question)
    rolls = ROLLS if "two fair" in question.prompt else list(product(DIE))
    makeable = set(map(sum, subsets(tiles)))
    left = [sum(tiles) - sum(roll) * (sum(roll) in makeable) for roll in rolls]
    return Fraction(sum(left), len(left))


def medians(question):
    scores = sorted(numbers(r"(?s).*", question.prompt))
    half = len(scores) // 2
    if "interquartile" not in question.prompt:
        return Fraction(statistics.median(scores))
    if "[boxes" in question.prompt:
        return scores[3] - scores[1]
    return statistics.median(scores[-half:]) - statistics.median(scores[:half])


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
def test_each_draws_its_pictures_and_has_a_working_whose_sums_are_true(topic, level):
    for question in questions(topic, level)[:20]:
        assert "[" not in prose.html(question.prompt) + prose.html(question.why)
        said = " ".join([question.why, *(mark.feedback for mark in question.wrong.values())])
        for equation in re.findall(r"\d(?:[\d,/ +−×÷()]|\.\d)*(?:= [\d,./]*\d ?)+", said):
            plain = equation.translate(str.maketrans("−×÷", "-*/", ","))
            exact = re.sub(r"\d+(\.\d+)?", r"Fraction('\g<0>')", plain)
            assert len({eval(side) for side in exact.split("=")}) == 1, equation
        if question.kind in ("number", "probability"):
            written = re.findall(r"\d+(?:[./]\d+)?", question.why.replace(",", ""))
            assert question.answer in map(Fraction, written), question.why


@EVERY_LEVEL
def test_no_wording_comes_over_three_times_in_ten_and_some_leave_the_game(topic, level):
    for at in range(0, 10 * SETS, 10):
        asked = [words(each) for each in questions(topic, level)[at : at + 10]]
        bare = (re.sub(r"\|.*|red|blue|green|yellow|[\W\d]", "", each) for each in asked)
        assert max(Counter(bare).values()) <= 3
    assert any(re.search(AWAY, each.prompt) for each in questions(topic, level))


@pytest.mark.parametrize(
    ("topic", "level"),
    [
        ("bonds", 1),
        ("survival", 3),
        ("conditional", 3),
        ("frequency", 3),
        *product(["sums", "scale"], LEVELS),
    ],
)
def test_always_tapping_in_one_place_does_not_pay(topic, level):
    places = Counter(list(it.options).index(it.answer) for it in questions(topic, level))
    assert max(places.values()) < 0.7 * places.total()


def test_a_seed_gives_the_same_set_in_every_language():
    for topic, level in product(TOPICS, LEVELS):
        with speaking(TEST_LANGUAGE):
            translated = question_set(topic, level, "0@2", 0)
        english = questions(topic, level)[:10]
        assert [list(it.wrong) for it in translated] == [list(it.wrong) for it in english]
        assert [it.prompt for it in english] != [it.prompt for it in questions(topic, level)[10:20]]


def digest(topics, seeds):
    """Of every word and number of these seeds' sets, at every level."""
    found = hashlib.sha256()
    for topic, level, (seed, number) in product(topics.split(), LEVELS, seeds):
        for it in question_set(topic, level, seed, number):
            slips = [(id, mark.feedback) for id, mark in it.wrong.items()]
            found.update(repr([it.prompt, it.answer_label, it.why, slips]).encode())
    return found.hexdigest()[:16]


FIRST_TOPICS = "bonds moves ways totals survival events draws counting means conditional"


# A sheet that was printed last term must still match its key, so a change needs a new edition.
@pytest.mark.parametrize(
    ("language", "of_release_0_2"), [("en", "d759104b83a5a55f"), ("es", "7317180b79e37af8")]
)
def test_a_bare_seed_gives_the_first_editions_questions(language, of_release_0_2):
    with speaking(language):
        assert digest(FIRST_TOPICS, [("9b", 0), ("4821", 3)]) == of_release_0_2


def test_the_second_editions_questions_never_change():
    topics = f"{FIRST_TOPICS} sums scale single frequency medians"
    assert digest(topics, [("9b@2", 0), ("4821@2", 3)]) == "a3f0a890dd5f46cb"
