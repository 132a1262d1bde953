import math
import random
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shutbox_widgets as sb
from shutbox_widgets.text import TEST_LANGUAGE, speaking
from tests import oracle
from tests.analysis import brute_force
from tests.analysis.brute_force import positions

thumbs = st.sampled_from(list(brute_force.RULES_OF_THUMB))


def assert_odds(odds, found):
    shut_chance, mean, distribution = brute_force.summary(found)
    exact = odds.exact()
    assert (exact.shut_chance, exact.mean, exact.distribution) == (shut_chance, mean, distribution)
    assert list(odds.distribution) == sorted(distribution)
    assert odds.distribution == pytest.approx({k: float(v) for k, v in distribution.items()})
    assert (odds.shut_chance, odds.mean) == pytest.approx((float(shut_chance), float(mean)))


def one_by_one(strategy):
    return lambda rules, open: strategy.dice(sb.Turn(rules, open))


@given(positions(), thumbs)
def test_rules_of_thumb_match_brute_force(turn, name):
    odds = sb.evaluate(turn.rules, getattr(sb.strategies, name), open=turn.open)
    assert_odds(odds, brute_force.endings_by_thumb(turn.rules, turn.open, name))


@settings(max_examples=40)
@given(positions(), st.data())
def test_odds_describe_the_moves_that_a_strategy_makes_when_called(turn, data):
    rules, named = turn.rules, sb.strategies
    order = data.draw(st.permutations(rules.tiles))
    players = [named.perfect_score, named.perfect_shut, named.worst, named.priority(order)]
    strategy = data.draw(st.sampled_from([*players, named.lowest_first, sb.solve(rules)]))

    def pick(open, faces):
        return [strategy(sb.Turn(rules, open).roll(*faces))]

    found = brute_force.endings(rules, turn.open, pick, one_by_one(strategy))
    assert_odds(sb.evaluate(rules, strategy, open=turn.open), found)


@given(positions())
def test_perfect_and_worst_play_reach_the_extremes(turn):
    def odds(strategy):
        return sb.evaluate(turn.rules, strategy, open=turn.open).exact()

    rules, open = turn.rules, turn.open
    assert odds(sb.strategies.perfect_score).mean == oracle.value(rules, "score", open)
    assert odds(sb.strategies.perfect_shut).shut_chance == oracle.value(rules, "shut", open)
    assert odds(sb.strategies.worst).mean == brute_force.extreme(rules, open, int, max)


@settings(max_examples=15)
@given(positions())
def test_a_function_may_tell_the_two_faces_apart(turn):
    def by_first_face(moves, faces):
        return sorted(moves)[faces[0] % len(moves)]

    def pick(open, faces):
        return [by_first_face(oracle.moves(turn.rules, open, faces), faces)]

    odds = sb.evaluate(turn.rules, lambda t: by_first_face(t.legal_moves, t.faces), open=turn.open)
    assert_odds(odds, brute_force.endings(turn.rules, turn.open, pick))


def test_known_figures_for_highest_first():
    odds = sb.evaluate(sb.Rules(one_die="auto"), sb.strategies.highest_first)
    assert (f"{odds.shut_chance:.6f}", f"{odds.mean:.5f}") == ("0.094766", "11.24039")
    assert odds.rules.label in repr(odds)


def test_priority_follows_its_order_then_highest_first():
    turn, priority = sb.Turn().roll(4, 5), sb.strategies.priority
    assert priority([5, 3])(turn) == (1, 3, 5)
    assert priority([12, 2])(turn) == (2, 7)
    assert priority([])(turn) == (9,)
    assert priority([5, 3]).name == "Priority 5 3"


def test_a_strategy_keeps_its_id_while_its_name_is_translated():
    for id, strategy in sb.strategies.by_id.items():
        english = strategy.name
        with speaking(TEST_LANGUAGE):
            assert strategy.name != english
            assert strategy.id == id
    assert len(sb.strategies.by_id) == 8


def test_random_makes_every_legal_move():
    turn = sb.Turn().roll(2, 3)
    assert {sb.strategies.random(turn) for _ in range(300)} == set(turn.legal_moves)


def test_the_first_roll_can_be_fixed():
    def chance(dice):
        return sb.evaluate(None, sb.solve(goal="shut"), open={3, 4}, dice=dice).exact().shut_chance

    assert (chance(1), chance(2)) == (Fraction(1, 18), Fraction(41, 216))
    with pytest.raises(sb.IllegalMove, match="you must roll two dice, not 1"):
        sb.evaluate(None, sb.solve(), dice=1)


def test_a_function_may_choose_its_dice():
    mine = sb.strategies.custom(lambda turn: turn.legal_moves[0], "Two dice", dice=lambda turn: 2)
    odds = sb.evaluate(sb.Rules(5), mine)
    two_dice = sb.evaluate(sb.Rules(5, "never"), sb.strategies.highest_first)
    assert (odds.name, odds.distribution) == ("Two dice", two_dice.distribution)


def test_summaries():
    odds = sb.evaluate(None, sb.strategies.random, open={7})
    assert odds.exact().mean == Fraction(35, 6)
    assert [odds.stdev, odds.exact().stdev] == pytest.approx([7 * 5**0.5 / 6] * 2)
    assert [odds.exact().at_most(n) for n in (-1, 6, 7)] == [0, Fraction(1, 6), 1]


def test_an_empty_box_has_already_ended():
    odds = sb.evaluate(None, sb.strategies.random, open=())
    assert (odds.shut_chance, odds.exact().distribution) == (1, {0: 1})


def test_digit_scores_are_exact_keys_and_equal_ones_merge():
    rules = sb.Rules((1, 2, 12, *range(87, 100)), scoring="digits")
    odds = sb.evaluate(rules, sb.strategies.highest_first)
    tail = "".join(map(str, range(87, 100)))
    heads = ["", "1", "2", "12", "112", "212", "1212"]
    assert set(odds.distribution) <= {int(head + tail) for head in heads}
    assert int("1212" + tail) in odds.distribution
    assert sum(odds.exact().distribution.values()) == 1


@pytest.mark.parametrize("shape", [list, set, iter, lambda move: move[::-1], sum])
def test_a_move_may_come_in_any_natural_shape(shape):
    rules = sb.Rules(4, max_tiles=1 if shape is sum else None)
    odds = sb.evaluate(rules, lambda turn: shape(turn.legal_moves[0]))
    assert odds.distribution == sb.evaluate(rules, sb.strategies.highest_first).distribution


@pytest.mark.parametrize("run", [sb.evaluate, sb.simulate, sb.disagreements, sb.agreement])
@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (lambda: 1 / 0, "raised ZeroDivisionError"),
        (lambda: (1,), r"returned \(1,\)\. .*you rolled 3"),
        (lambda: None, "returned None"),
        (lambda: "three", "returned 'three'"),
    ],
)
def test_a_failure_names_the_position_and_roll(run, answer, message):
    def careless(turn):
        return answer() if (turn.open, turn.faces) == ((1, 2, 3), (2, 1)) else turn.legal_moves[0]

    where = r"With 1, 2 and 3 open and a roll of 3 \(2 \+ 1\), careless "
    with pytest.raises(sb.StrategyError, match=where + message):
        run(sb.Rules(3, "never"), careless)


def test_a_wrong_number_of_dice_names_the_position():
    mine = sb.strategies.custom(sb.strategies.highest_first, "Mine", dice=lambda turn: 3)
    with pytest.raises(sb.StrategyError, match="With 1 and 2 open, Mine returned 3"):
        sb.evaluate(sb.Rules(2), mine)


@pytest.mark.parametrize(
    "fickle",
    [lambda turn: random.choice(turn.legal_moves), lambda t: t.legal_moves[-(len(t.steps) > 1)]],
)
def test_chance_or_history_is_refused_rather_than_misjudged(fickle):
    with pytest.raises(sb.StrategyError, match=r"does not always make the same move.*simulate"):
        sb.evaluate(None, fickle)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sb.evaluate(None, "highest_first"), "A strategy is a function"),
        (lambda: sb.evaluate(None, sb.solve()).at_most(math.nan), "must be a number, not nan"),
        (lambda: sb.simulate(None, sb.solve(), 9).at_most("5"), "must be a number, not '5'"),
        (lambda: sb.simulate(None, sb.solve(), progress="no"), "progress must be True or False"),
        (lambda: sb.solve_head_to_head(shut_wins="no"), "shut_wins must be True or False"),
        (lambda: sb.advise(sb.Turn(), "scroe"), "Did you mean 'score'"),
        (lambda: sb.strategies.custom(min, name=max), "name must be"),
        (lambda: sb.evaluate(sb.Rules(12, dice=[sb.Die(20)] * 4), min), "too many choices"),
        (lambda: sb.strategies.priority({1, 2}), "List the tiles in order"),
        (lambda: sb.strategies.priority([1, 1]), "there twice"),
        (lambda: sb.strategies.highest_first(sb.Turn()), "Roll first"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(ValueError, match=message):
        call()
