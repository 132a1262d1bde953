from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shutbox_widgets as sb
from tests import oracle
from tests.analysis import brute_force

goals = st.sampled_from(["score", "shut"])


def reachable(rules):
    found, waiting = set(), [rules.tiles]
    while waiting:
        if (open := waiting.pop()) and open not in found:
            found.add(open)
            for rolled in brute_force.every_roll(sb.Turn(rules, open)):
                waiting += [oracle.without(open, move) for move in rolled.legal_moves]
    return found


@settings(max_examples=30)
@given(oracle.rule_sets(any_dice=True), goals)
def test_every_costly_move_is_listed_with_its_cost(rules, goal):
    expected = {}
    for open in reachable(rules):
        for faces in oracle.chances(rules, brute_force.usual_dice(rules, open)):
            if moves := oracle.moves(rules, open, faces):
                values = {move: oracle.move_value(rules, goal, open, move) for move in moves}
                best = (min if goal == "score" else max)(values.values())
                if cost := abs(values[min(moves)] - best):
                    expected[open, min(moves), float(cost)] = True
    cases = sb.disagreements(rules, sb.strategies.lowest_first, goal)
    assert {(case.open, case.choice, case.cost) for case in cases if case.faces} == set(expected)
    assert [case.cost for case in cases] == sorted((case.cost for case in cases), reverse=True)
    best = sb.solve(rules, goal)
    for case in cases:
        turn = sb.Turn(rules, case.open)
        assert case.best == (best(turn.roll(*case.faces)) if case.faces else best.dice(turn))


@given(oracle.rule_sets(any_dice=True), goals, st.sampled_from(["random", "most_tiles", "worst"]))
def test_costs_times_chances_add_up_to_the_whole_shortfall(rules, goal, name):
    strategy = getattr(sb.strategies, name)
    odds = sb.evaluate(rules, strategy).exact()
    got = odds.mean if goal == "score" else odds.shut_chance
    total = sum(case.cost * case.chance for case in sb.disagreements(rules, strategy, goal))
    assert total == pytest.approx(float(abs(got - oracle.value(rules, goal, rules.tiles))))


def test_two_goals_can_be_compared():
    rules = sb.Rules(one_die="never")
    cases = sb.disagreements(rules, sb.solve(rules, "score"), goal="shut")
    (case,) = (case for case in cases if case.open == (1, 2, 3, 4))
    assert (sum(case.faces), case.choice, case.best) == (5, (2, 3), (1, 4))
    assert case.cost == float(Fraction(37, 324) - Fraction(1, 9))


def test_perfect_play_agrees_with_itself():
    best = sb.solve(goal="target", target=5)
    assert sb.disagreements(None, best, "target", target=5) == []
    assert sb.agreement(None, best, "target", target=5) == 1
    assert sb.agreement(None, best) < 1


def test_known_agreement_of_highest_first():
    assert f"{sb.agreement(sb.Rules(one_die='auto'), sb.strategies.highest_first):.1%}" == "92.9%"


def test_agreement_counts_ties_and_splits_random_choices():
    # The only real choice is a 3 on the full box, and the two moves differ.
    assert sb.agreement(sb.Rules(3, "never", scoring="count"), sb.strategies.random) == 0.5
    # No move can shut this box, so all are as good as each other.
    assert sb.agreement(sb.Rules((1, 2, 3, 13)), sb.strategies.worst, "shut") == 1
    assert sb.agreement(sb.Rules(1), sb.strategies.worst) == 1
