"""Quartiles, tests of significance and pandas tables, against numpy and scipy."""

import sys
from collections import Counter
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from scipy import stats

import shutbox_widgets as sb

TWO = sb.SampleSpace.roll(sb.Die(6), sb.Die(6)).distribution(lambda red, white: red + white)
RULES = sb.Rules(tiles=6)


def test_data_have_the_schools_quartiles_and_chances_have_numpys():
    random = Random(1)
    for size in range(2, 60):
        values = sorted(random.randint(-5, 20) for _ in range(size))
        school = tuple(map(np.median, (values[: size // 2], values, values[-(size // 2) :])))
        random.shuffle(values)
        counts = Counter(values)
        kinds = [map(kind, values) for kind in (int, float, Fraction, np.int8)]
        for given in (*kinds, np.array(values), counts, {0.5: 0, **counts}):
            assert sb.quartiles(given) == school
        right = tuple(np.quantile(values, [0.25, 0.5, 0.75], method="averaged_inverted_cdf"))
        shares = {value: count / size for value, count in counts.items()}
        assert sb.quartiles(shares) == sb.quartiles(shares | {0.5: 0}) == right
    assert sb.quartiles([7]) == sb.quartiles({7: 1.0}) == (7, 7, 7)
    assert sb.read_rolls(text="2 3 4 5 6").quartiles == (2.5, 4, 5.5)


def test_results_know_their_own_quartiles():
    assert sb.quartiles(TWO) == (5, 7, 9)
    assert sb.read_rolls(text="3 4 8 12").median == 6
    odds = sb.evaluate(RULES, sb.solve(RULES))
    assert odds.quartiles == odds.exact().quartiles
    assert odds.at_most(odds.median - 1) < 0.5 < odds.at_most(odds.median)
    run = sb.simulate(RULES, sb.solve(RULES), 100, seed=1)
    assert run.median == np.median(list(Counter(run.counts).elements()))


@pytest.mark.parametrize("values", [2, 3, 6, 11, 300])
def test_chi_squared_agrees_with_scipy(values):
    random = Random(values)
    weights = [random.randint(2, 9) for _ in range(values)]
    for bias in (0, 1, 8):
        rolls = random.choices(range(values), [weight + bias for weight in weights], k=60 * values)
        ours = sb.chi_squared_test(rolls, dict(enumerate(weights)))
        expected = np.array(weights) * len(rolls) / sum(weights)
        theirs = stats.chisquare(np.bincount(rolls, minlength=values), expected)
        assert (ours.statistic, ours.p_value) == pytest.approx(tuple(theirs), rel=1e-9, abs=0)
        assert (ours.degrees_of_freedom, ours.warning) == (values - 1, "")


def test_small_expected_counts_warn_and_say_how_many_would_do():
    with pytest.warns(sb.SmallCountsWarning, match="at least 180 results"):
        assert sb.chi_squared_test(sb.read_rolls(text="7 " * 179), TWO).warning
    perfect = sb.chi_squared_test({total: 180 * chance for total, chance in TWO.items()}, TWO)
    assert (perfect.p_value, perfect.warning) == (1, "")


@pytest.mark.parametrize("alternative", ["two-sided", "greater", "less"])
def test_the_binomial_test_agrees_with_scipy(alternative):
    cases = [(k, 12, p) for k in range(13) for p in (0, Fraction(1, 6), 0.5, 0.93, 1)]
    for k, n, p in [*cases, (0, 1, 0.3), (250, 1080, 1 / 6), (16_500, 100_000, 1 / 6)]:
        theirs = stats.binomtest(k, n, float(p), alternative).pvalue
        assert sb.binomial_test(k, n, p, alternative).p_value == pytest.approx(theirs, 1e-9, 0)


@pytest.mark.parametrize(
    ("slip", "reason"),
    [
        (lambda: sb.median([]), "above 0"),
        (lambda: sb.median({1: -1, 2: 3}), "none below 0"),
        (lambda: sb.median(["heads"]), "needs numbers"),
        (lambda: sb.median([1, float("nan")]), "needs numbers"),
        (lambda: sb.median([[1], [2]]), "single values"),
        (lambda: sb.quartiles(7), "must be a list"),
        (lambda: sb.chi_squared_test([7, 13], TWO), "13 was observed"),
        (lambda: sb.chi_squared_test(TWO, TWO), "whole counts"),
        (lambda: sb.chi_squared_test([1], {1: 1}), "two possible values"),
        (lambda: sb.binomial_test(13, 12, 0.5), "successes must be"),
        (lambda: sb.binomial_test(3, 12, 17), "from 0 to 1"),
        (lambda: sb.binomial_test(3, 12, 0.5, "grater"), "Did you mean 'greater'"),
        (lambda: sb.evaluate(RULES, sb.solve(RULES)).at_most(float("nan")), "penalty"),
        (lambda: sb.simulate(RULES, sb.solve(RULES), 10).at_most("3"), "penalty"),
    ],
)
def test_a_slip_says_what_was_wrong(slip, reason):
    with pytest.raises(ValueError, match=reason):
        slip()


def test_results_become_pandas_tables():
    def broken(open, roll):
        raise KeyError

    best = sb.solve(RULES)
    odds, race = sb.evaluate(RULES, best), sb.race(RULES, [best, broken], 200, seed=1)
    table = odds.exact().to_frame()
    assert (table.penalty * table.chance).sum() == odds.exact().mean
    assert race.results[0].to_frame()["count"].sum() == 200
    assert race.to_frame()["mean"][0] == race.results[0].mean
    assert race.to_frame().failure.notna().tolist() == [False, True]
    assert sb.read_rolls(text="7 7 8 9").to_frame().set_index("total").share[7] == 0.5
    fit = sb.chi_squared_test({"heads": 30, "tails": 10}, ["heads", "tails"])
    assert fit.to_frame().contribution.tolist() == [5, 5]
    assert sb.binomial_test(3, 3, 0.5, "greater").to_frame().p_value[0] == 0.125


def test_without_pandas_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ImportError, match="pip install pandas"):
        sb.read_rolls(text="7").to_frame()
