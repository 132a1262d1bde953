"""The two-player solvers against brute force, which shares no logic with them, and simulation."""

from fractions import Fraction
from functools import cache
from math import sqrt
from random import Random

import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

import shutbox_widgets as sb
from shutbox_widgets.analysis.pacing.slices import finish
from shutbox_widgets.analysis.solving import duel
from shutbox_widgets.analysis.solving.graph import graph_of
from shutbox_widgets.analysis.solving.winning import Induction
from tests import oracle


def best_chance(rules, ending):
    """open -> the best mean of `ending(open, shut)`, exactly."""

    @cache
    def before_roll(open):
        def after(faces):
            moves = oracle.moves(rules, open, faces)
            return max(map(after_move, moves)) if moves else ending(open, False)

        def after_move(move):
            left = oracle.without(open, move)
            return before_roll(left) if left else ending((), rules.finish_with in (None, *move))

        return oracle.best_mean(rules, open, max, after)

    return before_roll


def brute_head_to_head(rules, shut_wins):
    @cache
    def second(target):
        def ending(open, shut):
            mine = oracle.penalty(rules, open)
            return 1 if (shut and shut_wins) or mine < target else Fraction(mine == target, 2)

        return best_chance(rules, ending)(rules.tiles)

    def ending(open, shut):
        return 1 if shut and shut_wins else 1 - second(oracle.penalty(rules, open))

    return best_chance(rules, ending)(rules.tiles), second


def brute_duel(rules):
    """{(side, tiles it may flip): the shutter's chance}, by strategy iteration on both sides.

    It assumes no symmetry, and solves each pair of strategies as linear equations.
    """

    def successors(side, tiles, faces):
        moves = sorted(oracle.moves(rules, tiles, faces))
        if moves:
            return [(side, oracle.without(tiles, move)) for move in moves]
        theirs = oracle.without(rules.tiles, tiles)
        return [(1 - side, theirs) if theirs else (side, tiles)]

    choices, unseen = {}, [(0, rules.tiles)]
    while unseen:
        if (state := unseen.pop()) not in choices and state[1]:
            dice = oracle.dice(rules, state[1])
            choices[state] = [
                [
                    (float(p), successors(*state, f))
                    for f, p in oracle.standing(rules, state[1], n).items()
                ]
                for n in dice
            ]
            unseen += [end for rolls in choices[state] for _, ends in rolls for end in ends]
    index = {state: at for at, state in enumerate([(0, ()), (1, ()), *choices])}
    values = dict.fromkeys(index, 0.5) | {(0, ()): 1, (1, ()): 0}

    def mean(ends):
        return sum(chance * values[end] for chance, end in ends)

    def greedy(state):
        pick = min if state[0] else max
        return pick(
            ([(p, pick(e, key=values.get)) for p, e in rolls] for rolls in choices[state]), key=mean
        )

    def improve(side):
        better = {s: greedy(s) for s in choices if s[0] == side}
        better = {s: ends for s, ends in better.items() if abs(mean(ends) - values[s]) > 1e-12}
        plan.update(better)
        return better

    plan = {state: greedy(state) for state in choices}
    while True:
        equations = np.eye(len(index))
        for state, ends in plan.items():
            for chance, end in ends:
                equations[index[state], index[end]] -= chance
        values.update(zip(index, np.linalg.solve(equations, np.eye(len(index))[0]), strict=True))
        if not improve(1) and not improve(0):
            return {state: values[state] for state in choices}


@settings(max_examples=40)
@given(oracle.rule_sets(4, any_dice=True), st.booleans())
@example(sb.Rules(5, scoring="digits"), True)
@example(sb.Rules((1, 2, 3, 13), finish_with=2), True)
@example(sb.Rules(3, finish_with=2), False)
def test_head_to_head_agrees_with_brute_force(rules, shut_wins):
    solution = sb.solve_head_to_head(rules, shut_wins=shut_wins)
    first, second = brute_head_to_head(rules, shut_wins)
    assert solution.value() == pytest.approx(first, abs=1e-12)
    for target in (0, 3, rules.penalty(rules.tiles)):
        assert solution.reply(target).value() == pytest.approx(second(target), abs=1e-12)


@settings(max_examples=40)
@given(oracle.rule_sets(5, any_dice=True).map(lambda rules: rules.replace(finish_with=None)))
@example(sb.Rules(6))
@example(sb.Rules((1, 7, 9, 11, 12), one_die="auto", max_tiles=1))
@example(sb.Rules(5, one_die="never", start_with=2, unlucky_seven=True))
def test_the_duel_agrees_with_brute_force(rules):
    assume(oracle.value(rules, "shut", rules.tiles))
    solution = sb.solve_duel(rules)
    for (side, tiles), shutter in brute_duel(rules).items():
        mover = 1 - shutter if side else shutter
        assert solution.value(tiles) == pytest.approx(mover, abs=solution.tolerance)


def test_values_that_can_be_worked_out_by_hand():
    one_tile = sb.Rules(1, one_die="always")
    # A 1 wins at once; failing that, the second player wins with a 1 and otherwise ties.
    assert sb.solve_head_to_head(one_tile).value() == pytest.approx(1 / 6 + (5 / 6) ** 2 / 2)
    assert sb.solve_head_to_head(sb.presets.one_die).value({1}) > 1 / 6
    assert sb.solve_duel(one_tile).value() == 1
    assert sb.solve_duel(sb.Rules(13)).value() == 0


@pytest.mark.parametrize("error", [3e-9, -3e-9])
def test_a_value_off_by_more_than_the_tolerance_fails_the_check(monkeypatch, error):
    monkeypatch.setattr(duel, "_MOST_SWEEPS", 400)
    rules = sb.Rules(4)
    induction = finish(Induction(graph_of(rules)).making(), rules)
    values = finish(duel._solve(induction), rules)[:16, None]
    finish(duel._prove(induction, values), rules)
    values[5] += error
    with pytest.raises(sb.RulesError):
        finish(duel._prove(induction, values), rules)


def assert_near(wins, games, chance):
    assert abs(wins / games - chance) < 3.5 * 0.5 / sqrt(games)


def test_head_to_head_agrees_with_simulation_on_nine_tiles():
    rules, games = sb.Rules(), 400_000
    first = sb.solve_head_to_head(rules)
    wins = 0
    for target, share in sb.simulate(rules, first, turns=games, seed=1).distribution.items():
        turns = round(share * games)
        if target == 0:
            wins += turns
            continue
        replies = sb.simulate(rules, first.reply(target), turns=turns, seed=target).distribution
        wins += turns * sum(p * ((s > target) + (s == target) / 2) for s, p in replies.items())
    assert_near(wins, games, first.value())


def test_the_duel_agrees_with_simulation_on_nine_tiles():
    rules, random, games = sb.Rules(), Random(1), 50_000
    solution = sb.solve_duel(rules)

    @cache
    def results(tiles):
        """For each equally likely roll: whether the turn passes, and the tiles then in play."""
        turn = sb.Turn(rules, open=tiles)
        rolled = map(turn.roll, oracle.rolls(solution.best_dice(turn)))
        theirs = oracle.without(rules.tiles, tiles)
        return [(1, theirs) if t.over else (0, t.shut(solution(t)).open) for t in rolled]

    wins = 0
    for _ in range(games):
        side, tiles = 0, rules.tiles
        while tiles:
            passes, tiles = random.choice(results(tiles))
            side ^= passes
        wins += side == 0
    assert_near(wins, games, solution.value())


def test_playing_to_win_is_not_playing_for_the_lowest_mean():
    rules = sb.Rules(one_die="never")
    turn = sb.Turn(rules, open={1, 2, 3, 4}).roll(1, 4)
    assert sb.solve(rules).best_move(turn) == (2, 3)
    assert sb.solve_head_to_head(rules).reply(0).best_move(turn) == (1, 4)


def test_digit_scores_beyond_64_bits_keep_their_order():
    huge = sb.Rules((1, 2, 3, *range(90, 100)), scoring="digits")
    small = sb.Rules((1, 2, 3, 99), scoring="digits")
    assert sb.solve_head_to_head(huge).value() == pytest.approx(
        sb.solve_head_to_head(small).value()
    )


def test_questions_with_no_answer_are_refused():
    with pytest.raises(sb.RulesError, match="neither won nor lost"):
        sb.solve_duel(sb.presets.two_to_go)
    with pytest.raises(sb.RulesError, match="always open"):
        sb.solve_head_to_head(sb.Rules(13)).value({1, 2})
    with pytest.raises(sb.RulesError, match="This solution is for"):
        sb.solve_duel().best_move(sb.Turn(sb.Rules(5)).roll(3))
    with pytest.raises(sb.RulesError, match="0 or more"):
        sb.solve_head_to_head().reply(-1)
