import itertools
import random
from collections import Counter
from fractions import Fraction

import pytest

import shutbox_widgets as sb

D6 = sb.Die(6)
TWO = sb.SampleSpace.roll(D6, D6)


def seven(red, white):
    return red + white == 7


def test_textbook_answers():
    assert TWO.chance(seven, given=lambda red, white: red == 3) == Fraction(1, 6)
    assert TWO.independent(seven, lambda red, white: red == 3) is True
    assert not TWO.independent(seven, lambda red, white: red == white)
    differences = TWO.distribution(lambda red, white: abs(red - white))
    assert list(differences.items()) == [
        (gap, Fraction(ways, 36)) for gap, ways in enumerate([6, 10, 8, 6, 4, 2])
    ]
    for replace, both_even in [(False, Fraction(1, 6)), (True, Fraction(16, 81))]:
        tiles = sb.SampleSpace.draw(range(1, 10), 2, replace=replace)
        assert tiles.chance(lambda a, b: a % 2 == b % 2 == 0) == both_even
    sweets = sb.SampleSpace.draw({"red": 3, "blue": 2, "green": 0}, 2)
    assert sweets.outcomes["red", "blue"] == Fraction(3, 10)
    assert (len(sweets), sweets.stages) == (4, 2)


def random_experiment(rng):
    """A space, and the same experiment as a list of equally likely outcomes."""
    stages = rng.randint(1, 3)
    if rng.random() < 0.4:
        dice = [rng.choices(range(5), k=rng.randint(1, 6)) for _ in range(stages)]
        return sb.SampleSpace.roll(*map(sb.Die, dice)), list(itertools.product(*dice))
    bag = rng.choices(range(5), k=rng.randint(stages, 7))
    replace = rng.random() < 0.4
    every = itertools.product(*[bag] * stages) if replace else itertools.permutations(bag, stages)
    return sb.SampleSpace.draw(rng.choice([bag, Counter(bag)]), stages, replace), list(every)


def random_event(rng, every):
    stage = rng.choice([slice(None), slice(1), slice(-1, None)])
    members = {outcome[stage] for outcome in rng.choices(every, k=rng.randint(1, 8))}
    return lambda *outcome: outcome[stage] in members


def test_agrees_with_brute_force():
    rng = random.Random(14)
    verdicts = Counter()
    for _ in range(400):
        space, every = random_experiment(rng)
        first, second = random_event(rng, every), random_event(rng, every)
        known = [outcome for outcome in every if second(*outcome)]
        firsts, both = sum(first(*o) for o in every), sum(first(*o) for o in known)
        assert space.outcomes == {o: Fraction(n, len(every)) for o, n in Counter(every).items()}
        assert space.chance(first) == Fraction(firsts, len(every))
        assert space.chance(first, given=second) == Fraction(both, len(known))
        assert list(space.distribution(lambda *o: sum(o), given=second).items()) == [
            (total, Fraction(n, len(known)))
            for total, n in sorted(Counter(map(sum, known)).items())
        ]
        independent = both * len(every) == firsts * len(known)
        assert space.independent(first, second) is independent
        verdicts[independent] += 1
    assert min(verdicts[True], verdicts[False]) > 50


def test_results_that_have_no_order_keep_the_order_of_the_outcomes():
    assert list(sb.SampleSpace.draw(["ace", 2, None]).distribution(lambda x: x)) == ["ace", 2, None]


def test_trials_follow_the_chances_and_a_seed_repeats_them():
    spinner = sb.SampleSpace.roll(sb.Die({1: 3, 2: 1}))
    trials = spinner.sample(4000, seed=1)
    assert trials == spinner.sample(4000, seed=1) != spinner.sample(4000, seed=2)
    assert 2900 < trials.count((1,)) < 3100


def test_the_limit_counts_different_outcomes():
    assert len(sb.SampleSpace.draw({"red": 500, "blue": 1}, 20)) == 21


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda: sb.SampleSpace.roll(*[D6] * 8), "1,679,616 outcomes.*at most 300,000"),
        (lambda: sb.SampleSpace.draw(range(52), 5), "311,875,200 outcomes"),
        (lambda: sb.SampleSpace.draw(range(1000), 20, replace=True), "at most 300,000"),
        (lambda: sb.SampleSpace.draw(itertools.count(), 2), "from 1 to 1,000 things"),
        (lambda: sb.SampleSpace.draw({"red": 0}), "from 1 to 1,000 things"),
        (lambda: sb.SampleSpace.draw([1], 10**9, replace=True), "from 1 to 20"),
        (lambda: sb.SampleSpace.draw([1, 2], 3), "A bag of 2 cannot give 3"),
        (lambda: sb.SampleSpace.draw("red", 2), "bag must be a list"),
        (lambda: sb.SampleSpace.draw([[1], [2]]), "cannot be counted"),
        (lambda: sb.SampleSpace.draw([1, 2], replace="no"), "replace must be True or False"),
        (lambda: sb.SampleSpace.roll(), "number of dice"),
        (lambda: sb.SampleSpace.roll(6, 6), "must be a Die, not 6"),
        (lambda: sb.SampleSpace([1, 2]), "SampleSpace.roll or"),
        (lambda: TWO.chance(seven, given=lambda a, b: a > 6), "cannot happen"),
        (lambda: TWO.chance(lambda pair: pair[0] == 1), "2 arguments, one for each stage"),
        (lambda: TWO.chance(7), "7 is not"),
        (lambda: TWO.distribution(sum), "sum is not"),
        (lambda: TWO.distribution(lambda a, b: [a, b]), "cannot be counted"),
        (lambda: TWO.independent(lambda a, b: False, lambda a: True), "2 arguments"),
    ],
)
def test_a_slip_is_explained(slip, message):
    with pytest.raises(ValueError, match=message):
        slip()


def test_a_mistake_inside_an_event_is_not_disguised():
    with pytest.raises(TypeError, match="unsupported operand"):
        TWO.chance(lambda red, white: red + "one")
