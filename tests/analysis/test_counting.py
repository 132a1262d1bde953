from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shutbox_widgets as sb
from shutbox_widgets.analysis import counting, sampling
from tests import oracle


@pytest.mark.parametrize(("dice", "sides"), [(1, 4), (2, 6), (2, 20), (3, 6), (4, 8), (6, 4)])
def test_counts_match_listing_every_outcome(dice, sides):
    faces = range(1, sides + 1)
    ordered = Counter(map(sum, product(faces, repeat=dice)))
    unordered = list(combinations_with_replacement(faces, dice))
    assert counting.ways_to_roll(dice, sides) == ordered
    assert counting.ways_to_roll(dice, sides, ordered=False) == Counter(map(sum, unordered))
    for total, ways in ordered.items():
        rolls = list(counting.unordered_rolls(total, dice, sides))
        assert rolls == [roll for roll in unordered if sum(roll) == total]
        assert sum(map(counting.orders, rolls)) == ways


@pytest.mark.parametrize(("dice", "sides"), [(0, 6), (7, 6), (2, 3), (2, 21), ("2", 6), (2.5, 6)])
def test_dice_beyond_the_limits_are_refused(dice, sides):
    with pytest.raises(ValueError, match="must be a whole number from"):
        counting.ways_to_roll(dice, sides)


def test_chances_of_totals():
    assert counting.chance_of([7, 7, 99]) == Fraction(1, 6)
    loaded = counting.total_chances([0.1, 0.1, 0.1, 0.1, 0.1, 0.5])
    assert (loaded[12], loaded[2], sum(loaded.values())) == (Fraction(1, 4), Fraction(1, 100), 1)


@pytest.mark.parametrize(
    "weights", [[1] * 5, [0] * 6, [-1] + [1] * 5, "123456", [float("nan")] * 6, 3]
)
def test_impossible_weights_are_refused(weights):
    with pytest.raises(ValueError, match="six numbers"):
        counting.total_chances(weights)


def test_ways_to_shut_a_full_box():
    ways = [len(counting.ways_to_shut(total)) for total in range(1, 13)]
    assert ways == [1, 1, 2, 2, 3, 4, 5, 6, 8, 9, 10, 12]
    assert counting.ways_to_shut(8) == ((8,), (1, 7), (2, 6), (3, 5), (1, 2, 5), (1, 3, 4))
    assert counting.ways_to_shut(45) == (tuple(range(1, 10)),)


@given(oracle.rule_sets(), st.data())
def test_ways_and_survival_match_the_oracle(rules, data):
    open = tuple(sorted(data.draw(st.sets(st.sampled_from(rules.tiles), min_size=1))))
    by_total = {}
    for dice in oracle.dice(rules, open):
        moves = {faces: oracle.moves(rules, open, faces) for faces in oracle.rolls(dice)}
        alive = sum(map(bool, moves.values()))
        assert counting.survival_chance(rules, open, dice) == Fraction(alive, 6**dice)
        for faces, found in moves.items():
            by_total.setdefault(sum(faces), set()).update(found)
    for total, moves in by_total.items():
        assert set(counting.ways_to_shut(total, rules, open)) == moves


def test_survival_counts_outcomes_rather_than_totals():
    assert counting.survival_chance(sb.Rules(), {3, 4}, 2) == Fraction(11, 36)


def test_a_quarter_or_more_sevens_is_likelier_in_a_small_sample():
    assert round(float(counting.chance_of_at_least(3, 12, Fraction(1, 6))), 2) == 0.32
    assert round(float(counting.chance_of_at_least(30, 120, Fraction(1, 6))), 3) == 0.013


@pytest.mark.parametrize("trials", [1, 2, 12, 120, 700])
@pytest.mark.parametrize("chance", [Fraction(1, 36), Fraction(1, 6), Fraction(9, 10)])
def test_the_ordinary_range_is_the_tightest_that_cuts_small_tails(trials, chance):
    low, high = counting.ordinary_range(trials, float(chance))

    def at_least(hits):
        return counting.chance_of_at_least(hits, trials, chance)

    assert 1 - at_least(low) <= 0.025 < 1 - at_least(low + 1)
    assert at_least(high + 1) <= 0.025 < at_least(high)


@pytest.mark.parametrize("weights", [counting.FAIR, (0, 1, 1, 1, 1, 4)])
def test_rolls_follow_their_weights(weights):
    run = sampling.Run(Random(1), weights)
    run.roll(100_000)
    assert sum(run.last) == run.totals[-1]
    for total, chance in counting.total_chances(weights).items():
        assert sampling.tally(run.totals)[total] / 100_000 == pytest.approx(chance, abs=0.004)


def test_a_run_refuses_to_pass_a_million_rolls_and_keeps_what_it_has():
    run = sampling.Run(Random(1))
    run.roll(5)
    with pytest.raises(ValueError, match="at most 1,000,000"):
        run.roll(999_996)
    assert len(run.totals) == 5
