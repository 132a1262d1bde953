"""How computers, programs and hints play at a table."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shutbox_widgets as sb
from tests import oracle
from tests.widgets.table_play import (
    COMPUTERS,
    PAIR,
    RECORD,
    opened,
    picked,
    playing,
    record,
    refreshed,
    tick,
)


@settings(max_examples=20)
@given(
    oracle.rule_sets(most_tiles=5, any_dice=True),
    st.sampled_from(["round", "knockout", "golf", "duel"]),
)
def test_computers_finish_any_game_or_the_form_says_why_not(rules, kind):
    table = sb.GameTable(offer=[kind], rules=rules, seed=1)
    for seat, player in enumerate(COMPUTERS[:2]):
        table._act("computer", seat=seat, computer=player.computer)
    table._act("number", text="2")
    table._act("start")
    if table.game is None:
        assert kind == "duel"
        assert "1-on-1" in table._view()["setup"]["error"]
        return
    # Some odd dice keep a duel going for thousands of turns.
    while not table.game.over and len(getattr(table.game, "turns", ())) < 12:
        tick(table)
    assert playing(table)["headline"]["won"] == table.game.over
    refreshed(table, offer=[kind])
    table.close()


def test_a_computer_shows_its_roll_then_its_pick_then_its_move():
    table = sb.GameTable(sb.Match([COMPUTERS[2], "Ada"]).roll(6, 4))
    assert playing(table)["area"]["message"] == "highest_first rolled 10."
    with pytest.raises(sb.IllegalMove):
        table._act("pick", tile=1)
    step = playing(table)["tick"]["step"]
    table._act("tick", step=step)
    table._act("tick", step=step)  # A second view of the widget.
    assert playing(table)["area"]["message"] == "highest_first shuts 1 and 9."
    table._act("pace", pace="paused")
    tick(table)
    assert len(table.game.turn.open) == 9
    table._act("pace", pace="slow")
    tick(table)
    assert table.game.turn.open == (2, 3, 4, 5, 6, 7, 8)


def test_a_tab_that_follows_another_lets_it_move_the_computers():
    leader = sb.GameTable(sb.Match(COMPUTERS[1:]))
    follower = refreshed(leader)
    assert playing(follower)["tick"]["wait"] > playing(leader)["tick"]["wait"]
    tick(follower)
    assert playing(follower)["tick"]["wait"] == playing(leader)["tick"]["wait"]


def test_the_commentary_speaks_of_house_rules():
    rules = sb.Rules([3, 4, 8], "never", combine=("add", "subtract"), free_doubles=True)
    duel = sb.Duel([COMPUTERS[2], "Ada"], rules).roll(1, 1)
    assert "has a free double" in playing(sb.GameTable(duel))["area"]["message"]
    duel = duel.roll(6, 2)
    assert playing(sb.GameTable(duel))["area"]["message"] == "highest_first rolled 8 or 4."
    (told,) = playing(sb.GameTable(duel.shut(4).roll(5, 1)))["story"]["turns"]
    assert told["text"] == "highest_first shut 4, then was stuck on 6 or 4."


def test_a_perfect_computer_with_a_big_box_shows_progress_and_can_be_stopped():
    duel = sb.Duel([COMPUTERS[0], "Ada"], sb.Rules(20, dice=(sb.Die(10), sb.Die(10)))).roll(9, 9)
    table = sb.GameTable(duel)
    assert playing(table)["story"]["chances"] is None
    assert "too big to solve" in playing(table)["notes"][1]
    table._act("tick", step=playing(table)["tick"]["step"])
    assert table._frame["work"]["label"] == "perfect is working out how to play."
    assert playing(table)["tick"]["wait"] == 0
    table._act("stop_work")
    assert (playing(table)["pace"]["value"], table.game) == ("paused", duel)


def test_a_pupils_program_plays_and_one_that_fails_is_named_while_the_game_goes_on():
    def lowest(turn):
        return turn.legal_moves[-1]

    match = sb.Match([sb.Player("Ada", lowest), sb.Player("Bo", lambda turn: 1 / 0)])
    table = sb.GameTable(match.roll(4, 5), seed=1)
    tick(table)
    assert picked(table) == [2, 3, 4]
    table = refreshed(table, match, seed=1)
    while not table.game.over:
        tick(table)
    (failure,) = playing(table)["failures"]
    assert failure.startswith("Bo’s program has failed")
    assert "ZeroDivisionError" in failure
    table._act("setup", on=True)
    table._act("start")
    assert (table.game, playing(table)["failures"]) == (match, [])
    assert opened({RECORD: record(table)}).game == sb.Match(PAIR)


@pytest.mark.parametrize(
    ("game", "move", "aim"),
    [("round", [1, 4], "best chance to win"), ("golf", [2, 3], "lowest penalty on average")],
)
def test_the_hint_and_the_perfect_computer_play_to_win_one_round(game, move, aim):
    def position(second):
        match = sb.Match(["Ada", second], sb.Rules(4, "never"), game, shut_wins=False)
        return sb.GameTable(match.score(0).roll(1, 4))

    person, computer = position("Bo"), position(COMPUTERS[0])
    person._act("hint")
    while person._frame["work"]:
        person._act("work")
    tick(computer)
    for table in (person, refreshed(person), computer):
        assert picked(table) == move
        assert aim in playing(table)["notes"][1]


def test_the_duel_shows_each_side_its_chance():
    table = sb.GameTable(sb.Duel(PAIR).roll(4, 5).shut(9).roll(1, 1).shut(2).roll(1, 1))
    assert playing(table)["story"]["chances"] is None
    tick(table)
    shares = [row["share"] for row in playing(table)["story"]["chances"]["rows"]]
    reopener = sb.solve_duel().value({2, 9})
    assert shares == pytest.approx([1 - reopener, reopener])
    standing = [tile["number"] for tile in playing(table)["area"]["tiles"] if tile["standing"]]
    assert tuple(standing) == table.game.open
