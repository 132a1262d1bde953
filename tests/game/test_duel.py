from fractions import Fraction

import pytest
from hypothesis import given

import shutbox_widgets as sb
from tests import oracle

PAIR = ["Ada", "Bo"]


def test_the_second_player_reopens_what_the_first_shut():
    duel = sb.Duel(PAIR).roll(4, 5).shut(9).roll(1, 1).shut(2).roll(1, 1)
    assert (duel.player.name, duel.turn.open, duel.open) == ("Bo", (2, 9), (1, 3, 4, 5, 6, 7, 8))
    duel = duel.roll(6, 3).shut(9)
    assert (duel.open, duel.turn.dice_choices) == ((1, 3, 4, 5, 6, 7, 8, 9), (1, 2))
    assert duel.roll(5).player.name == "Ada"
    won = duel.roll(2).shut(2)
    assert (won.winners, won.open) == (("Bo",), sb.Rules().tiles)


def test_the_first_player_wins_by_shutting_every_tile():
    duel = sb.Duel(PAIR, sb.Rules(3)).roll(3).shut(3).roll(6).roll(1).roll(3).shut(1, 2)
    assert (duel.winners, duel.open, duel.turn) == (("Ada",), (), None)


def test_with_nothing_shut_the_second_player_passes_instead_of_winning():
    duel = sb.Duel(PAIR, sb.Rules(unlucky_seven=True)).roll(3, 4)
    assert (duel.over, duel.player.name, duel.turn.steps) == (False, "Ada", ())
    assert sb.open_game(sb.save_game(duel.roll(1, 2))) == duel.roll(1, 2)


def test_a_duel_that_makes_no_sense_is_refused_with_the_reason():
    with pytest.raises(sb.RulesError, match="two players, not 3"):
        sb.Duel([*PAIR, "Cy"])
    with pytest.raises(sb.RulesError, match="neither won nor lost"):
        sb.Duel(PAIR, sb.presets.two_to_go)
    with pytest.raises(sb.RulesError, match="could never win"):
        sb.Duel(PAIR, sb.Rules(13))


@given(oracle.rule_sets())
def test_a_duel_is_allowed_just_when_the_box_can_be_shut(rules):
    rules = rules.replace(finish_with=None)
    if oracle.value(rules, "shut", rules.tiles):
        assert sb.Duel(PAIR, rules).open == rules.tiles
    else:
        with pytest.raises(sb.RulesError):
            sb.Duel(PAIR, rules)


def test_lucky_seven_goes_round_until_the_first_seven():
    game = sb.LuckySeven([*PAIR, "Cy"]).roll(1, 2).roll(6, 6).roll(4, 4).roll(2, 3)
    assert game.player.name == "Bo"
    assert game.roll(3, 4).shut(7).winners == ("Bo",)
    with pytest.raises(sb.IllegalMove, match="two dice"):
        game.roll(6)


def test_lucky_seven_favours_the_first_player():
    assert sb.LuckySeven(PAIR).chances == {"Ada": Fraction(6, 11), "Bo": Fraction(5, 11)}
    assert sb.LuckySeven(["Ada"]).chances == {"Ada": 1}
    assert sum(sb.LuckySeven(list("ABCDEFGH")).chances.values()) == 1
