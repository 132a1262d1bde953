"""Setting a table up, and passing the box round it."""

import pytest

import shutbox_widgets as sb
from tests.widgets.table_play import PAIR, headline, picked, refreshed, typed


def test_the_form_starts_what_was_typed_even_after_a_refresh():
    table = sb.GameTable()
    table._act("kind", kind="knockout")
    table._act("add_seat")
    table._act("name", seat=0, name="  Ada ")
    table._act("computer", seat=2, computer="perfect")
    table._act("rule", field="game", value=sb.presets.pub_digits.id)
    table._act("option", name="shut_wins", on=True)
    table._act("start")
    assert "choose the knockout's limit" in table._view()["setup"]["error"]
    table._act("number", text="10,000")
    table = refreshed(table)
    table._act("start")
    players, rules = ["Ada", "Player 2", sb.Player("Computer", "perfect")], sb.presets.pub_digits
    assert table.game == sb.Match(players, rules, "knockout", limit=10_000, shut_wins=True)


def test_the_game_and_the_form_each_keep_their_own_until_a_new_game_starts():
    match = sb.Match(PAIR, game="golf", rounds=3).roll(3, 4)
    table = sb.GameTable(match)
    table._act("pick", tile=2)
    table._act("setup", on=True)
    assert table._view()["setup"]["number"]["value"] == "3"
    table._act("name", seat=1, name="Cy")
    table = refreshed(table)
    table._act("setup", on=False)
    assert (table.game, picked(table)) == (match, [2])
    table._act("setup", on=True)
    assert [seat["name"] for seat in table._view()["setup"]["seats"]] == ["Ada", "Cy"]


def test_a_removed_player_can_be_put_back():
    table = sb.GameTable()
    table._act("name", seat=0, name="Ada")
    table._act("remove_seat", seat=0)
    assert table._frame["undo"] == "Ada has left the table."
    table._act("put_back")
    assert [seat["name"] for seat in table._view()["setup"]["seats"]] == ["Ada", ""]


def test_a_finished_turn_stays_until_the_next_player_takes_over():
    table = sb.GameTable(sb.Match(PAIR, sb.Rules([2, 13])).roll(1, 1), seed=1, key="table")
    table._act("pick", tile=2)
    table._act("shut")
    table._act("roll")
    for each in (refreshed(table), table):
        assert headline(each) == ("Ada scored 13", "Bo is next.")
        each._act("roll")
        each._act("next")
        assert headline(each) == ("Bo’s turn", "Score to beat: 13.")
        assert each.game.turn.steps == ()


@pytest.mark.parametrize(
    ("players", "game", "penalties", "title", "detail"),
    [
        (PAIR, "round", [5, 5], "Ada and Bo share the win!", "The lowest penalty: 5."),
        (PAIR, "round", [5, 0], "Bo wins!", "A shut box wins at once."),
        (PAIR, "knockout", [45, 3], "Bo wins!", "The last player left, on 3 after 1 round."),
        (PAIR, "knockout", [40, 40, 9, 8], "Bo wins!", "went out together"),
        (["Ada"], "knockout", [40, 9], "Ada finished on 49", "That took 2 rounds."),
    ],
)
def test_the_result_says_why(players, game, penalties, title, detail):
    table = typed(sb.Match(players, game=game), *penalties)
    assert headline(table)[0] == title
    assert detail in headline(table)[1]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ({"offer": ["knokout"]}, "Did you mean 'knockout'"),
        ({"offer": 3}, "A table can offer"),
        ({"offer": []}, "A table can offer"),
        ({"wooden_box": "no"}, "wooden_box must be True or False"),
        ({"game": PAIR}, "Expected a Match"),
        ({"rulez": None}, "Did you mean 'rules'"),
    ],
)
def test_a_slip_in_python_says_what_was_wrong(arguments, why):
    with pytest.raises(ValueError, match=why):
        sb.GameTable(**arguments)
