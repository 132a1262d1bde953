"""A little play on a large box costs little. Work is counted, never timed."""

from itertools import count
from unittest import mock

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import shutbox_widgets as sb
from shutbox_widgets.analysis.pacing import slices
from shutbox_widgets.analysis.solving import costs, offers, plan
from shutbox_widgets.analysis.solving.offers import Offers
from shutbox_widgets.game import cache
from tests import oracle

HUGE = sb.Rules(20, dice=4)
RANDOM = sb.strategies.random


@pytest.fixture
def weighed(monkeypatch):
    """How many positions each call looked at. Solving the whole box counts as all of them."""
    sizes, options, sweep = [], Offers.options, costs.sweep

    def counting(self, positions):
        sizes.append(len(positions))
        return options(self, positions)

    def counting_all(graph, *rest, **named):
        sizes.append(graph.size)
        return sweep(graph, *rest, **named)

    cache.shared.clear()
    monkeypatch.setattr(Offers, "options", counting)
    monkeypatch.setattr(costs, "sweep", counting_all)
    return sizes


@pytest.mark.parametrize("strategy", [RANDOM, sb.strategies.lowest_first])
def test_a_few_turns_look_only_at_the_positions_that_they_meet(weighed, strategy):
    assert sb.simulate(HUGE, strategy, 1000, seed=1).turns == 1000
    assert 1000 < sum(weighed) < 10_000


def test_a_function_is_not_asked_about_a_whole_box_for_one_turn():
    asked = []
    sb.simulate(
        sb.Rules(14, dice=[sb.Die(7)] * 2), lambda t: asked.append(t) or t.legal_moves[0], 1
    )
    assert len(asked) < 5000


def test_a_function_can_be_evaluated_late_in_a_turn_on_any_box():
    odds = sb.evaluate(HUGE, lambda turn: turn.legal_moves[0], open={4, 20})
    assert odds.mean == sb.evaluate(HUGE, sb.strategies.highest_first, open={4, 20}).mean


def test_the_end_of_a_turn_solves_only_its_own_tiles(weighed):
    turn = sb.Turn(HUGE, open={3, 4, 9, 20})
    assert sb.solve(HUGE).exact(turn.open) == oracle.value(HUGE, "score", turn.open)
    assert sb.solve(HUGE).value(turn.open) == float(sb.solve(HUGE).exact(turn.open))
    assert sb.advise(turn.roll(1, 2, 2, 2), "shut").options[0].choice == (3, 4)
    assert sb.review(turn.roll(1, 1, 1, 2)).mistakes == 0
    explorer = sb.PositionExplorer(HUGE, open=turn.open, roll=(1, 2, 2, 2))
    while explorer._working:
        explorer._act("work")
    assert explorer._view()["outlook"]["moves"]
    assert sum(weighed) < 1000


def test_a_box_solved_in_part_can_be_solved_whole():
    rules = sb.Rules(17, dice=3, one_die="never")
    cache.shared.clear()
    whole = sb.solve(rules).exact()
    cache.shared.clear()
    assert sb.solve(rules).value(range(1, 13)) < sb.solve(rules).value()
    assert sb.solve(rules).exact() == whole


@settings(max_examples=30)
@given(oracle.rule_sets(most_tiles=6, any_dice=True), st.sampled_from(["score", "shut"]))
def test_the_short_cuts_for_large_boxes_match_the_oracle(rules, goal):
    cache.shared.clear()
    with (
        mock.patch.object(costs, "_MOST_BRANCHES", 0),
        mock.patch.multiple(offers, STEP=1, _LEAST_IN_A_STEP=1, _MANY_OPTIONS=0),
    ):
        best = sb.solve(rules, goal)
        for open in rules.tiles[1:] or rules.tiles, rules.tiles:
            assert best.exact(open) == oracle.value(rules, goal, open)
        odds = sb.evaluate(rules, best).exact()
        assert best.exact() == (odds.mean if goal == "score" else odds.shut_chance)


def test_a_large_plan_is_not_kept_and_gives_the_same_answers(monkeypatch):
    rules = sb.Rules(8, free_doubles=True)

    def answers():
        cache.shared.clear()
        odds = sb.evaluate(rules, RANDOM, open=range(1, 7), dice=1)
        found = odds.exact(), sb.simulate(rules, RANDOM, 500, seed=1), sb.agreement(rules, RANDOM)
        return found, len(odds._plan.kept)

    before, kept = answers()
    monkeypatch.setattr(plan, "_MOST_KEPT", 10)
    assert kept
    assert answers() == (before, 0)


def test_disagreements_share_their_tiles_and_come_in_order():
    cases = sb.disagreements(sb.Rules(), RANDOM)
    assert len({id(case.choice) for case in cases}) < 100 < len(cases) / 10
    assert cases == sorted(cases, key=lambda case: (-case.cost, case.open, case.faces))


def test_the_lab_plays_a_large_box_in_slices_and_without_odds_that_it_hides(weighed, monkeypatch):
    monkeypatch.setattr(slices, "monotonic", count().__next__)
    monkeypatch.setattr("shutbox_widgets.ui.work.SLICE_SECONDS", -1)
    lab = sb.StrategyLab(HUGE, ["Random", "Highest first"], answers=False, seed=1)
    lab.play(1)
    assert lab._working
    while lab._working:
        lab._act("work")
    assert len(lab._view()["comparison"]["race"]["seen"]["rows"]) == 2
    assert sum(weighed) < 100


@settings(max_examples=40)
@given(oracle.rule_sets(most_tiles=6, any_dice=True))
@example(sb.Rules(5))
@example(sb.Rules((30,), "never", dice=[sb.Die(9)] * 2))
@example(sb.Rules(4, dice=[sb.Die(9)] * 2))
def test_no_chance_is_above_1_or_below_0(rules):
    sure = sb.solve(rules, "target", target=rules.penalty(rules.tiles))
    odds = sb.evaluate(rules, RANDOM)
    first = sb.solve_head_to_head(rules, shut_wins=False)
    reply, turn = first.reply(10**30), sb.Turn(rules)
    chances = [
        *(each.value() for each in (sure, sb.solve(rules, "shut"), first, reply)),
        *(ranked.value for ranked in reply.rank_dice(turn)),
        *odds.distribution.values(),
        odds.shut_chance,
        sb.agreement(rules, sb.strategies.worst),
        *(case.chance for case in sb.disagreements(rules, sb.strategies.worst)),
    ]
    assert 0 <= min(chances) <= max(chances) <= 1
