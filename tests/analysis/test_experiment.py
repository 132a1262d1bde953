from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import prod
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shutbox_widgets as sb
from shutbox_widgets.analysis.experiment import alike_ways, checked_experiment, examples
from shutbox_widgets.analysis.simulating.sampling import Run

RESULTS = {
    "sum": lambda *faces: sum(faces),
    "difference": lambda *faces: max(faces) - min(faces) if faces[1:] else faces[0],
    "product": lambda *faces: prod(faces),
    "largest": lambda *faces: max(faces),
}
DIE = st.lists(st.integers(0, 9), min_size=1, max_size=5).map(sb.Die)


@given(st.lists(DIE, min_size=1, max_size=3), st.sampled_from(list(RESULTS)))
def test_chances_agree_with_the_sample_space(dice, result):
    experiment, space = checked_experiment(dice, result), sb.SampleSpace.roll(*dice)
    assert list(experiment.chances.items()) == list(space.distribution(RESULTS[result]).items())
    alike = Fraction(sum(alike_ways(experiment).values()), sum(experiment.ways.values()))
    assert alike == space.chance(lambda *faces: len(set(faces)) == 1)


def test_ignoring_order_counts_sets_of_faces():
    counts, first = examples(checked_experiment(3), ordered=False)
    assert counts == Counter(map(sum, combinations_with_replacement(range(1, 7), 3)))
    assert first[5] == [(1, 1, 3), (1, 2, 2)]


@pytest.mark.parametrize(("dice", "sides"), [(0, 6), (7, 6), (2, 3), (2, 21), ("2", 6), (2.5, 6)])
def test_dice_beyond_the_limits_are_refused(dice, sides):
    with pytest.raises(ValueError, match="must be a whole number from"):
        checked_experiment(dice, sides=sides)


@pytest.mark.parametrize(
    "arguments",
    [
        (2,),
        (2, "sum", (0, 1, 1, 1, 1, 4)),
        ([sb.Die({1: 3, 2: 1}), sb.Die(4)], "difference"),
        ([sb.Die(20), sb.Die(20)], "product"),
        ([sb.Die(8), sb.Die(8), sb.Die(10)], "largest", (9, 1, 1, 1, 1, 1, 1, 0)),
    ],
)
def test_rolls_follow_their_chances_and_their_faces(arguments):
    experiment = checked_experiment(*arguments)
    run = Run(experiment, Random(1))
    run.roll(100_000)
    counts, value = run.counts(), RESULTS[experiment.result]
    assert Counter(value(*faces) for faces in run.faces) == Counter(counts)
    for result, chance in experiment.chances.items():
        assert counts[result] / 100_000 == pytest.approx(chance, abs=0.005)
