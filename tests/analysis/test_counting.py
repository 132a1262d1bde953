from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shutbox_widgets as sb
from shutbox_widgets.analysis import counting
from shutbox_widgets.analysis.experiment import checked_experiment
from tests import oracle


def test_chances_of_totals():
    assert sb.facts.chance(7, 7, 99) == Fraction(1, 6)
    loaded = checked_experiment(2, "sum", [0.1, 0.1, 0.1, 0.1, 0.1, 0.5]).chances
    assert (loaded[12], loaded[2], sum(loaded.values())) == (Fraction(1, 4), Fraction(1, 100), 1)


@pytest.mark.parametrize(
    "weights", [[1] * 5, [0] * 6, [-1] + [1] * 5, "123456", [float("nan")] * 6, 3]
)
def test_impossible_weights_are_refused(weights):
    with pytest.raises(ValueError, match="6 numbers"):
        checked_experiment(2, "sum", weights)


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


def test_a_roll_with_two_results_gives_each_its_own_ways():
    rules = sb.Rules(combine=("add", "subtract"))
    assert counting.ways_to_shut(4, rules) == ((4,), (1, 3))
    assert counting.survival_chance(rules, {1}, 2) == Fraction(10, 36)
    spinner = sb.Rules(dice=(sb.Die({1: 3, 2: 1}), sb.Die(2)))
    assert counting.survival_chance(spinner, {2}, 2) == Fraction(3, 8)
