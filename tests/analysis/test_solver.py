import gc
import subprocess
import sys
import weakref
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shutbox_widgets as sb
from tests import oracle
from tests.analysis.brute_force import every_roll, extreme, positions

goals = st.sampled_from(["score", "shut"])


@pytest.mark.parametrize(
    ("tiles", "one_die", "chance", "mean"),
    [
        (9, "never", "0.0714316223", "11.1575084442"),
        (9, "auto", "0.0976137162", "11.0211205462"),
        (9, "choice", "0.0976137162", "11.0092085932"),
        (10, "choice", "0.0538249606", "16.572899"),
        (12, "never", "0.0036221811", "35.081421"),
        (12, "auto", "0.0047499093", "35.075886"),
        (12, "choice", "0.0047499093", "35.075480"),
    ],
)
def test_known_figures(tiles, one_die, chance, mean):
    for goal, figure in (("shut", chance), ("score", mean)):
        best = sb.solve(sb.Rules(tiles, one_die), goal)
        decimals = len(figure.split(".")[1])
        assert f"{best.value():.{decimals}f}" == f"{float(best.exact()):.{decimals}f}" == figure


@pytest.mark.parametrize(
    ("rules", "chance"),
    [
        (sb.Rules(one_die="never"), "466473281/6530347008"),
        (sb.Rules(one_die="auto"), "956177159/9795520512"),
        (sb.Rules(), "956177159/9795520512"),
        (sb.Rules(unlucky_seven=True), "635649029/19591041024"),
        (sb.Rules(finish_with=2), "25203265/544195584"),
    ],
)
def test_known_fractions(rules, chance):
    assert sb.solve(rules, "shut").exact() == Fraction(chance)


@pytest.mark.parametrize(
    ("rules", "chance", "mean"),
    [
        (sb.Rules(12, dice=(sb.Die(8), sb.Die(8))), "0.0486608579", "19.9375269708"),
        (sb.Rules(12, dice=3), "0.0989098640", "12.6948508418"),
        (sb.Rules(combine=("add", "subtract")), "0.1448115614", "9.2809620843"),
        (sb.Rules(12, combine=("add", "subtract", "multiply")), "0.2891365361", "7.6951532682"),
        (sb.Rules(free_doubles=True), "0.1146790942", "10.0795855202"),
        (sb.Rules(6, dice=(sb.Die({1: 3, 2: 2, 3: 1}), sb.Die(4))), "0.1515435113", "6.7422507957"),
    ],
)
def test_known_figures_for_house_rules(rules, chance, mean):
    for goal, figure in (("shut", chance), ("score", mean)):
        best = sb.solve(rules, goal)
        assert f"{best.value():.10f}" == f"{float(best.exact()):.10f}" == figure


def test_free_doubles_are_solved_exactly():
    best = sb.solve(sb.Rules(one_die="never", free_doubles=True), "shut")
    assert (best.exact({7}), best.exact({2})) == (Fraction(1, 5), Fraction(1, 31))


def test_dice_that_nearly_always_match_lose_no_digits():
    loaded = sb.Die({1: 1_000_000, 2: 1})
    rules = sb.Rules((3, 5, 6), "never", dice=[loaded] * 4, free_doubles=True)
    expected = oracle.value(rules, "score", rules.tiles)
    assert sb.solve(rules).exact() == expected
    assert sb.solve(rules).value() == pytest.approx(float(expected), rel=1e-12)


def test_a_box_solved_in_many_steps_gives_one_answer_by_every_method():
    rules = sb.Rules(15, dice=3, free_doubles=True)
    by_totals, by_moves = sb.solve(rules), sb.solve(rules.replace(max_tiles=15))
    odds = sb.evaluate(rules, by_totals)
    answers = [by_totals.value(), by_moves.value(), odds.mean]
    assert answers == pytest.approx([float(by_totals.exact())] * 3, rel=1e-12)


def test_sichermans_dice_give_the_ordinary_figures():
    dice = sb.Die([1, 2, 2, 3, 3, 4]), sb.Die([1, 3, 4, 5, 6, 8])
    best = sb.solve(sb.Rules(one_die="never", dice=dice), "shut")
    assert best.exact() == Fraction("466473281/6530347008")


def test_moves_too_close_for_floats_are_still_told_apart():
    rare = sb.Die({1: 1, 2: 1_000_000})
    rules = sb.Rules(4, "never", dice=[rare] * 4, scoring="count")
    better, worse = (oracle.move_value(rules, "score", rules.tiles, m) for m in [(2, 3), (1, 4)])
    assert better < worse
    assert float(better) == float(worse)
    assert sb.solve(rules).best_move(sb.Turn(rules).roll(1, 1, 1, 2)) == (2, 3)
    assert sb.evaluate(rules, sb.solve(rules)).exact().mean == oracle.value(
        rules, "score", rules.tiles
    )


@given(positions(), goals)
def test_values_match_brute_force(turn, goal):
    best, expected = sb.solve(turn.rules, goal), oracle.value(turn.rules, goal, turn.open)
    assert best.exact(turn.open) == expected
    assert best.value(turn.open) == pytest.approx(float(expected), rel=1e-12, abs=0)
    assert best.rank_dice(turn)[0] == (best.best_dice(turn), float(expected))


@given(positions(), goals)
def test_moves_are_ranked_as_brute_force_ranks_them(turn, goal):
    best = sb.solve(turn.rules, goal)
    for rolled in every_roll(turn):
        moves = oracle.moves(turn.rules, turn.open, rolled.faces)
        if values := {m: float(oracle.move_value(turn.rules, goal, turn.open, m)) for m in moves}:
            ranked = best.rank_moves(rolled)
            assert dict(ranked) == values
            assert [r.value for r in ranked] == sorted(values.values(), reverse=goal == "shut")
            assert best.best_move(rolled) == best(rolled) == ranked[0].move


@given(positions(), st.integers(0, 15))
def test_target_matches_brute_force(turn, target):
    best = sb.solve(turn.rules, "target", target=target)
    expected = extreme(turn.rules, turn.open, lambda penalty: penalty <= target, max)
    assert best.exact(turn.open) == expected
    assert best.value(turn.open) == pytest.approx(float(expected), rel=1e-12, abs=0)
    assert sb.evaluate(turn.rules, best, open=turn.open).exact().at_most(target) == expected


def test_two_dice_can_beat_one_on_low_tiles():
    best = sb.solve(goal="shut")
    assert best.rank_dice(sb.Turn(open={3, 4})) == ((2, 41 / 216), (1, 1 / 18))
    assert best.best_dice(sb.Turn(open={4})) == 1


def test_the_goals_can_disagree():
    rules = sb.Rules(one_die="never")
    turn = sb.Turn(rules, {1, 2, 3, 4}).roll(1, 4)
    assert sb.solve(rules, "shut").rank_moves(turn) == (((1, 4), 37 / 324), ((2, 3), 1 / 9))
    assert sb.solve(rules, "score").best_move(turn) == (2, 3)


def test_a_tie_for_the_goal_goes_to_the_lower_mean():
    rules = sb.Rules((1, 2, 3, 4, 13), one_die="never")
    ranked = sb.solve(rules, "shut").rank_moves(sb.Turn(rules).roll(1, 4))
    assert ranked == (((2, 3), 0), ((1, 4), 0))


def test_a_full_tie_goes_to_the_highest_tiles():
    rules = sb.Rules((1, 2, 3, 4), one_die="always", max_tiles=2, scoring="count")
    ranked = sb.solve(rules).rank_moves(sb.Turn(rules).roll(5))
    assert [option.move for option in ranked] == [(1, 4), (2, 3)]
    assert ranked[0].value == ranked[1].value


def test_a_tie_for_the_mean_goes_to_the_better_chance_to_shut():
    rules = sb.Rules((1, 4), moves="jackpot", start_with=1)
    assert sb.solve(rules).rank_dice(sb.Turn(rules)) == ((2, 85 / 18), (1, 85 / 18))
    assert sb.evaluate(rules, sb.solve(rules)).exact().shut_chance == Fraction(1, 18)


def test_an_empty_box_is_valued_as_the_game_scores_it():
    assert sb.solve(goal="shut").value(()) == 1
    assert sb.solve(sb.Rules(finish_with=2), "shut").exact(()) == 0
    assert sb.solve().exact(()) == 0


def test_digit_scores_beyond_64_bits_stay_exact():
    rules = sb.Rules((1, 2, 3, *range(87, 100)), scoring="digits")
    best, small = sb.solve(rules), sb.Rules((1, 2, 3), "never", scoring="digits")
    stuck = rules.penalty(range(87, 100))
    assert best.exact() == oracle.value(small, "score", (1, 2, 3)) * 10**26 + stuck
    assert best.value() == pytest.approx(float(best.exact()), rel=1e-12)


@pytest.mark.parametrize(("tiles", "kept"), [(3, 12), (19, 3), (20, 2)])
def test_fewer_solutions_are_kept_the_larger_they_are(tiles, kept):
    made = [weakref.ref(sb.solve(sb.Rules(tiles), "target", target=n)) for n in range(12)]
    gc.collect()
    assert sum(solution() is not None for solution in made) == kept


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sb.solve(goal="win"), "goal must be 'score', 'shut' or 'target', not 'win'"),
        (lambda: sb.solve(goal="target"), "target must be a whole number"),
        (lambda: sb.solve(goal="target", target=-1), "0 or more, not -1"),
        (lambda: sb.solve(target=3), "use goal='target'"),
        (lambda: sb.solve(9), "Expected rules"),
        (lambda: sb.solve().value({10}), "There is no tile 10"),
        (lambda: sb.solve().best_move(sb.Turn()), "Roll first"),
        (lambda: sb.solve().best_move({3, 4}), "Expected a turn"),
        (lambda: sb.solve().best_dice(sb.Turn(open={9}).roll(1, 1)), "This turn is over"),
        (lambda: sb.solve().best_dice(sb.Turn(sb.Rules(10))), r"is for Rules\(tiles=9\)"),
        (lambda: sb.evaluate(sb.Rules(10), sb.solve()), r"not Rules\(tiles=10\)"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_numpy_loads_only_when_needed():
    code = (
        "import sys, shutbox_widgets as sb, shutbox_widgets.analysis.counting;"
        "assert 'numpy' not in sys.modules; sb.strategies.highest_first;"
        "assert 'numpy' in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
