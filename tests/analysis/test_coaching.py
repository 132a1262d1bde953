import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shutbox_widgets as sb
from tests import oracle
from tests.analysis.brute_force import every_roll, positions

TWO_DICE = sb.Rules(one_die="never")


def play_out(turn, chance, strategy=None):
    while not turn.over:
        dice = strategy.dice(turn) if strategy else chance.choice(turn.dice_choices)
        turn = turn.roll(*chance.choice(list(oracle.chances(turn.rules, dice))))
        if turn.legal_moves:
            turn = turn.shut(strategy(turn) if strategy else chance.choice(turn.legal_moves))
    return turn


@given(positions(), st.randoms(use_true_random=True))
def test_a_review_splits_the_penalty_as_brute_force_does(start, chance):
    turn, rules = play_out(start, chance), start.rules
    report = sb.review(turn)
    assert turn.penalty == report.expected + report.luck + report.mistakes
    assert report.expected == oracle.value(rules, "score", start.open)
    assert [(s.open, s.faces, s.move) for s in report.steps] == list(turn.steps)
    for step in report.steps:

        def worth(faces, open=step.open):
            if oracle.again(rules, open, faces):
                return oracle.value(rules, "score", open)
            moves = oracle.moves(rules, open, faces)
            values = [oracle.move_value(rules, "score", open, move) for move in moves]
            return min(values, default=oracle.penalty(rules, open))

        rolls = oracle.chances(rules, len(step.faces))
        on_rolling = sum(chance * worth(faces) for faces, chance in rolls.items())
        assert step.dice_cost == on_rolling - oracle.value(rules, "score", step.open)
        assert step.luck == worth(step.faces) - on_rolling
        if step.move:
            played = oracle.move_value(rules, "score", step.open, step.move)
            assert step.move_cost == played - worth(step.faces)
        else:
            assert (step.move_cost, step.best_move) == (0, None)


@given(positions(), st.randoms(use_true_random=True))
def test_perfect_play_makes_no_mistakes(start, chance):
    report = sb.review(play_out(start, chance, sb.solve(start.rules)))
    assert report.mistakes == 0
    assert all((s.best_dice, s.best_move) == (len(s.faces), s.move) for s in report.steps)


def test_a_tied_move_costs_nothing():
    rules = sb.Rules(4, "always", max_tiles=2, scoring="count")
    step = sb.review(sb.Turn(rules).roll(5).shut(2, 3).roll(6)).steps[0]
    assert (step.best_move, step.move_cost) == ((1, 4), 0)


def test_a_review_reads_as_a_sum():
    report = sb.review(sb.Turn(open={4}).roll(2, 2).shut(4))
    assert repr(report) == "<Review: penalty 0 = expected 3.33 - luck 3.67 + mistakes 0.33>"


def test_only_a_finished_turn_is_reviewed():
    with pytest.raises(ValueError, match="not over yet"):
        sb.review(sb.Turn().roll(1, 2))


@given(positions(), st.sampled_from(["score", "shut"]))
def test_advice_gives_the_odds_of_each_option(turn, goal):
    best = sb.solve(turn.rules, goal)
    for option in sb.advise(turn, goal).options:
        odds = sb.evaluate(turn.rules, best, open=turn.open, dice=option.choice).exact()
        assert (option.mean, option.shut_chance) == (float(odds.mean), float(odds.shut_chance))
    for rolled in every_roll(turn)[::5]:
        if rolled.over:
            continue
        advice, ranked = sb.advise(rolled, goal), best.rank_moves(rolled)
        assert re.fullmatch(r"Shutting (?:[^.!]|\.\d)+[.!]", advice.why)
        for option, (move, value) in zip(advice.options, ranked, strict=True):
            assert (option.choice, option.best) == (move, value == ranked[0].value)
            after = rolled.shut(move)
            odds = sb.evaluate(turn.rules, best, open=after.open)
            assert option.mean == pytest.approx(odds.mean)
            assert option.shut_chance == pytest.approx(
                1 if after.shut_the_box else odds.shut_chance
            )


@pytest.mark.parametrize(
    ("turn", "goal", "why"),
    [
        (sb.Turn(), "score", "Rolling two dice is the only choice that the rules give you here."),
        (
            sb.Turn(sb.presets.spinner, {1}),
            "shut",
            "Rolling one die is best: the chance that you can move next is 50% (0% after rolling "
            "two dice), and you can still shut the box.",
        ),
        (sb.Turn(open={3, 4}).roll(3, 4), "score", "Shutting 3 and 4 shuts the box!"),
        (
            sb.Turn(open={4}),
            "score",
            "Rolling one die is best: 1 of the 6 rolls will let you move next (3 of 36 after "
            "rolling two dice), and your penalty ends up about 0.3 lower on average.",
        ),
        (
            sb.Turn(TWO_DICE, {1, 2, 3, 4}).roll(2, 3),
            "shut",
            "Shutting 1 and 4 is best: compared with shutting 2 and 3, you will shut the box "
            "about 114 times in 1,000 instead of 111.",
        ),
        (
            sb.Turn(TWO_DICE, {1, 2, 3}).roll(1, 2),
            "shut",
            "Shutting 3 is best for a low penalty, and shutting 1 and 2 shuts the box "
            "just as often.",
        ),
        (
            sb.Turn(sb.Rules(13)).roll(2, 3),
            "shut",
            "Shutting 5 is best for a low penalty, and shutting 2 and 3 cannot shut the box "
            "either.",
        ),
        (
            sb.Turn(sb.Rules(4, "always", max_tiles=2, scoring="count")).roll(5),
            "score",
            "Shutting 1 and 4 is just as good as shutting 2 and 3, so pick either.",
        ),
    ],
)
def test_the_reason_fits_the_position(turn, goal, why):
    assert sb.advise(turn, goal).why == why
