import math
import statistics
import tracemalloc
from itertools import count
from unittest import mock

import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

import shutbox_widgets as sb
from shutbox_widgets.analysis.pacing import progress_bar as progress
from shutbox_widgets.analysis.pacing.slices import finish
from shutbox_widgets.analysis.simulating import by_table, race_in_progress
from shutbox_widgets.analysis.simulating.by_asking import AskingSimulator
from shutbox_widgets.analysis.simulating.by_turns import TurnSimulator
from shutbox_widgets.analysis.simulating.seeded_dice import SeededDice
from shutbox_widgets.analysis.solving.graph import graph_of
from shutbox_widgets.analysis.solving.plan import planning
from tests import oracle
from tests.analysis import brute_force

HIGHEST, LOWEST = sb.strategies.highest_first, sb.strategies.lowest_first
SPINNER = sb.Die({1: 31, 2: 20, 4: 14, 5: 35})


def assert_near(observed, chance, turns):
    """Within five standard errors, with room for a few of a very rare event."""
    assert abs(observed - chance) <= 5 * math.sqrt(chance * (1 - chance) / turns) + 3 / turns


@given(brute_force.positions(), st.sampled_from(list(brute_force.RULES_OF_THUMB)))
def test_simulation_matches_brute_force(turn, name):
    run = sb.simulate(turn.rules, getattr(sb.strategies, name), 30_000, 1, open=turn.open)
    found = brute_force.endings_by_thumb(turn.rules, turn.open, name)
    shut_chance, _, distribution = brute_force.summary(found)
    assert sum(run.counts.values()) == run.turns == 30_000
    assert set(run.distribution) <= set(distribution)
    assert_near(run.shut_chance, shut_chance, run.turns)
    for penalty, chance in distribution.items():
        assert_near(run.distribution.get(penalty, 0), chance, run.turns)


@pytest.mark.parametrize(
    "rules", [sb.Rules(), sb.Rules(12, moves="thai"), sb.Rules(16, scoring="digits")]
)
def test_long_turns_match_the_exact_odds(rules):
    best = sb.solve(rules)
    run, odds = sb.simulate(rules, best, 500_000, seed=2), sb.evaluate(rules, best)
    assert abs(run.mean - odds.mean) < 4 * run.mean_error
    assert run.mean_error == pytest.approx(odds.stdev / 500_000**0.5, rel=0.1)
    assert set(run.counts) <= set(odds.distribution)
    assert_near(run.shut_chance, odds.shut_chance, run.turns)


@settings(max_examples=25)
@given(oracle.rule_sets(most_tiles=12, any_dice=True), st.sampled_from([0, 2**11, 2**21]))
@example(sb.Rules(dice=[SPINNER] * 2), 2**21)
@example(sb.Rules(12, dice=[SPINNER] * 3), 2**21)
def test_every_simulator_ends_each_turn_where_the_game_does(rules, most_cells):
    assume(not rules.free_doubles or max(oracle.chances(rules, len(rules.dice)).values()) < 0.3)
    graph, best, generator = graph_of(rules), sb.solve(rules), np.random.default_rng(0)
    seeded = SeededDice(rules)
    (dice,) = seeded.batches(3, 60, 60)
    plan = finish(planning(rules, best, rules.tiles), rules)
    with mock.patch.object(by_table, "_MOST_CELLS", most_cells):
        table = by_table.TableSimulator(plan, seeded, generator)
    asking = AskingSimulator(graph, best, graph.full, seeded, generator)
    real = TurnSimulator(graph, best, rules.tiles, seeded, generator)
    endings = (each.play(*dice) for each in (table, asking, real))
    first, second, third = (penalties[indices].tolist() for penalties, indices in endings)
    assert first == second == third


@settings(max_examples=25)
@given(oracle.rule_sets(most_tiles=9, any_dice=True))
def test_random_moves_follow_a_seed_with_or_without_a_table(rules):
    assume(not rules.free_doubles or max(oracle.chances(rules, len(rules.dice)).values()) < 0.3)
    with_table = sb.simulate(rules, sb.strategies.random, 600, seed=3)
    with mock.patch.object(race_in_progress, "_POSITIONS_PER_TURN", 0):
        assert sb.simulate(rules, sb.strategies.random, 600, seed=3) == with_table


def test_words_that_would_bias_the_dice_are_drawn_again():
    words = SeededDice(sb.Rules()).draw(np.random.SFC64(1), 100_001)
    assert len(words) == 100_001
    assert 70 * 36**5 < words.max() < 71 * 36**5


@pytest.mark.parametrize(("faces", "count"), [(3, 3), (9, 3), (10, 4)])
def test_weighted_throws_have_their_chances_in_every_place_of_a_word(faces, count):
    dice = [sb.Die({f: 7 + f**power for f in range(1, faces + 1)}) for power in (1, 3, 4, 2)]
    seeded, rolls = SeededDice(rules := sb.Rules(dice=dice[:count])), rules.rolls(count)
    words, total = seeded.draw(np.random.SFC64(1), 400_000), sum(rolls.values())
    for place in range(seeded.per_word):
        counts = np.bincount(seeded.throws(lambda _: words, place), minlength=len(rolls))
        for seen, weight in zip(counts, rolls.values(), strict=True):
            assert_near(seen / len(words), weight / total, len(words))


def test_a_roll_too_rare_to_fill_a_cell_keeps_its_chance():
    seeded = SeededDice(sb.Rules(dice=[sb.Die({1: 100_000, 2: 1})]))
    words = seeded.draw(np.random.SFC64(1), 6_000_000)
    for place in range(seeded.per_word):
        assert_near(seeded.throws(lambda _: words, place).mean(), 1 / 100_001, len(words))


def test_a_seed_keeps_its_released_dice():
    run = sb.simulate(sb.Rules(12), HIGHEST, 100_000, seed=1)
    assert (run.shuts, run.mean) == (433, 35.36293)

    short = sb.Rules((1, 2, 3, 5, 14), max_tiles=2, scoring="count")
    assert sb.simulate(short, sb.strategies.random, 70_000, seed=2).mean == 3.4145857142857143


@pytest.mark.parametrize(
    ("strategy", "turns"),
    [(HIGHEST, 20_000), (lambda turn: turn.legal_moves[-(len(turn.steps) > 99)], 100)],
)
def test_dice_that_nearly_always_match_do_not_hold_up_a_run(strategy, turns):
    dice = sb.Die({1: 1_000_000, 2: 1, 4: 2}), sb.Die({1: 1_000_000, 3: 1})
    rules = sb.Rules((3, 4, 5), "never", dice=dice, free_doubles=True)
    run = sb.simulate(rules, strategy, turns, seed=1)
    for penalty, chance in sb.evaluate(rules, HIGHEST).distribution.items():
        assert_near(run.distribution.get(penalty, 0), chance, turns)


@pytest.mark.parametrize("seed", range(5))
def test_a_long_run_of_free_doubles_ends_alike_with_or_without_a_table(seed):
    rules = sb.Rules((3, 4, 5), "never", dice=[sb.Die({1: 15, 2: 1})] * 2, free_doubles=True)
    with_table = sb.simulate(rules, HIGHEST, 50_000, seed=seed)
    with mock.patch.object(race_in_progress, "_POSITIONS_PER_TURN", 0):
        assert sb.simulate(rules, HIGHEST, 50_000, seed=seed) == with_table


def test_a_seed_repeats_a_run():
    first = sb.simulate(None, sb.strategies.random, 1000)
    assert sb.simulate(None, sb.strategies.random, 1000, first.seed) == first
    assert sb.simulate(None, sb.strategies.random, 1000, first.seed + 1).counts != first.counts


def test_strategies_in_a_race_get_the_very_same_dice():
    players = [HIGHEST, sb.strategies.random, lambda turn: turn.legal_moves[0]]
    race = sb.race(sb.Rules(6), players, 70_000, seed=4)
    assert race.versus(0, 2) == (0, 70_000, 0, 0, 0)
    assert race.results[1] == sb.simulate(sb.Rules(6), players[1], 70_000, seed=4)


def test_errors_and_pairs_match_the_single_turns():
    # A longer run begins with a shorter one, so differences of totals give each turn's penalty.
    rules, turns = sb.Rules(5), 40
    races = [sb.race(rules, [HIGHEST, LOWEST], n, seed=5) for n in range(1, turns + 1)]
    totals = [[round(run.mean * run.turns) for run in race.results] for race in races]
    ours, theirs = np.diff([[0, 0], *totals], axis=0).T.tolist()
    gaps = [a - b for a, b in zip(ours, theirs, strict=True)]
    versus, run = races[-1].versus(0, 1), races[-1].results[0]
    assert versus[:3] == (sum(g < 0 for g in gaps), gaps.count(0), sum(g > 0 for g in gaps))
    assert versus.wins > 0
    assert versus.mean_difference == pytest.approx(statistics.mean(gaps))
    assert versus.error == pytest.approx(statistics.stdev(gaps) / turns**0.5)
    assert run.mean_error == pytest.approx(statistics.stdev(ours) / turns**0.5)
    shuts = [penalty == 0 for penalty in ours]
    assert run.shut_error == pytest.approx(statistics.pstdev(shuts) / turns**0.5)
    assert (run.at_most(0), run.distribution_error[0]) == (run.shut_chance, run.shut_error)


def test_a_function_with_a_memory_plays_real_turns():
    seen = []

    def moody(turn):
        seen.append(len(turn.steps))
        return turn.legal_moves[-(len(turn.steps) > 1)]

    def same_by_position(turn):
        return turn.legal_moves[-(len(turn.open) < 6)]

    race = sb.race(sb.Rules(6), [moody, same_by_position, HIGHEST], 600, seed=6)
    assert race.versus(0, 1).ties == 600 > race.versus(0, 2).ties
    assert max(seen) > 2


def test_one_turn_and_an_empty_box():
    assert "± nan" in repr(sb.simulate(None, HIGHEST, 1))
    assert sb.simulate(None, HIGHEST, 1e3, open=()).shuts == 1000
    run = sb.simulate(sb.Rules(finish_with=2), HIGHEST, 10, open=())
    assert (run.shuts, run.counts) == (0, {0: 10})


def test_memory_does_not_grow_with_the_turns():
    def peak(turns):
        tracemalloc.start()
        sb.simulate(None, HIGHEST, turns, seed=1, progress=False)
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(4_000_000) < 1.2 * peak(200_000)


def test_progress_can_go_to_a_function():
    calls = []
    sb.simulate(None, HIGHEST, 100_000, progress=lambda *call: calls.append(call))
    assert calls == [(65_536, 100_000), (100_000, 100_000)]


@pytest.mark.parametrize(("tick", "wanted", "shown"), [(9, 1, True), (0, 1, False), (9, 0, False)])
def test_the_bar_shows_only_on_long_runs(monkeypatch, capsys, tick, wanted, shown):
    monkeypatch.setattr(progress, "monotonic", count(step=tick).__next__)
    sb.simulate(None, HIGHEST, 200_000, progress=bool(wanted))
    printed = capsys.readouterr().err
    assert printed.endswith("#] 100% of 200,000 turns\n") if shown else not printed


@pytest.mark.parametrize(
    ("options", "message"),
    [
        *[({"turns": bad}, "turns must be") for bad in (0, 2.5, "9", math.inf, 10**13)],
        *[({"seed": bad}, "seed must be") for bad in (-1, 0.5, "x")],
        ({"strategies": []}, "1 to 40 strategies"),
        ({"strategies": HIGHEST}, "a list of strategies"),
    ],
)
def test_bad_input_is_explained(options, message):
    with pytest.raises(ValueError, match=message):
        sb.race(None, **{"strategies": [HIGHEST], **options})
