import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shutbox_widgets as sb
from tests import oracle

SAMPLES = Path(__file__).parents[1] / "samples"
PAIR = ["Ada", "Bo"]
COMPUTERS = [sb.Player(level, level) for level in ("perfect", "random", "highest_first")]


def tick(table):
    table._act("tick", step=table._view()["tick"]["step"])


def headline(table):
    view = table._view()["headline"]
    return view["title"], view["detail"]


def refreshed(table, **arguments):
    again = sb.GameTable(key="table", **arguments)
    again._act("hello", stored={r["format"]: r["text"] for r in table._frame["records"]})
    return again


def typed(match, *penalties):
    table = sb.GameTable(match, wooden_box=True, key="table")
    for penalty in penalties:
        table._act("score", text=str(penalty))
    return table


def test_the_form_starts_what_was_typed():
    table = sb.GameTable()
    table._act("kind", kind="knockout")
    table._act("add_seat")
    table._act("name", seat=0, name="  Ada ")
    table._act("computer", seat=2, computer="perfect")
    table._act("rule", field="preset", value="Pub digits")
    table._act("start")
    assert "choose the knockout's limit" in table._view()["setup"]["error"]
    table._act("number", text="10,000")
    table._act("start")
    players = ["Ada", "Player 2", sb.Player("Computer", "perfect")]
    assert table.game == sb.Match(players, sb.presets.pub_digits, "knockout", limit=10_000)


def test_the_game_is_kept_until_a_new_one_starts():
    match = sb.Match(PAIR, game="golf", rounds=3).roll(3, 4)
    table = sb.GameTable(match)
    table._act("setup", on=True)
    assert table._view()["setup"]["number"]["value"] == "3"
    table._act("setup", on=False)
    assert (table.game, table._view()["area"]["faces"]) == (match, (3, 4))


@settings(max_examples=25)
@given(oracle.rule_sets(most_tiles=5), st.sampled_from(["round", "knockout", "golf", "duel"]))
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
    while not table.game.over:
        tick(table)
    assert table._view()["tick"]["wait"] == 0
    assert table._view()["headline"]["won"]
    table.close()


def test_a_computer_shows_its_roll_then_its_pick_then_its_move():
    table = sb.GameTable(sb.Match([COMPUTERS[2], "Ada"]).roll(6, 4))
    assert table._view()["area"]["message"] == "highest_first rolled 10."
    with pytest.raises(sb.IllegalMove):
        table._act("pick", tile=1)
    step = table._view()["tick"]["step"]
    table._act("tick", step=step)
    table._act("tick", step=step)  # A second view of the widget.
    assert table._view()["area"]["message"] == "highest_first shuts 1 and 9."
    table._act("pace", pace="paused")
    tick(table)
    assert len(table.game.turn.open) == 9
    table._act("pace", pace="slow")
    tick(table)
    assert table.game.turn.open == (2, 3, 4, 5, 6, 7, 8)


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
    tick(computer)
    for view in (person._view(), computer._view()):
        assert [tile["number"] for tile in view["area"]["tiles"] if tile["picked"]] == move
        assert aim in view["notes"][1]


def test_a_finished_turn_stays_until_the_next_player_takes_over():
    table = sb.GameTable(sb.Match(PAIR, sb.Rules([2, 13])).roll(1, 1), seed=1, key="table")
    table._act("hint")
    table._act("shut")
    table._act("roll")
    for each in (table, refreshed(table)):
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
    table._act("again")
    assert table.game == sb.Match(players, game=game)


def test_a_slip_can_be_corrected_after_it_ended_the_match():
    table = typed(sb.Match(PAIR, game="knockout"), 45, 3)
    table._act("correct", round=1, seat=0)
    table._act("score", text="54")
    assert table._view()["pad"]["error"] == "A penalty in this box is from 0 to 45."
    table._act("score", text="4")
    assert headline(table) == ("Ada’s turn", "Round 2. Total 4; out at 45.")


def test_a_typed_zero_is_no_shut_box_where_the_last_tile_matters():
    table = typed(sb.Match(PAIR, sb.presets.two_to_go), 0)
    table._act("score_shut")
    assert table.game.winners == ("Bo",)


def test_a_computer_can_join_a_real_box():
    table = typed(sb.Match([COMPUTERS[2], "Ada"], game="golf"))
    while table._view()["pad"] is None:
        tick(table)
    assert (table._view()["area"], table._view()["pad"]["label"]) == (None, "Ada’s penalty")


def test_the_duel_shows_each_side_its_chance():
    table = sb.GameTable(sb.Duel(PAIR).roll(4, 5).shut(9).roll(1, 1).shut(2).roll(1, 1))
    shares = [row["share"] for row in table._view()["story"]["chances"]["rows"]]
    reopener = sb.solve_duel().value({2, 9})
    assert shares == pytest.approx([1 - reopener, reopener])
    standing = [tile["number"] for tile in table._view()["area"]["tiles"] if tile["standing"]]
    assert tuple(standing) == table.game.open


def test_two_tabs_keep_their_own_games_and_a_new_tab_takes_the_latest():
    mine, latest = (typed(sb.Match(PAIR), penalty)._frame["records"] for penalty in (1, 2))
    for own, total in ((mine[1]["text"], 1), (None, 2)):
        table = sb.GameTable(key="table")
        table._act(
            "hello", stored={"shutbox-table-latest": latest[0]["text"], "shutbox-table": own}
        )
        assert table.game.totals["Ada"] == total


def test_version_1_records_still_load_and_damaged_ones_give_a_notice():
    text = (SAMPLES / "table-v1.json").read_text(encoding="utf-8")
    table = sb.GameTable(key="table")
    table._act("hello", stored={"shutbox-table": text})
    assert (table.game.totals, table._view()["pad"]["label"]) == (
        {"Ada": 7, "Bo": 0},
        "Bo’s penalty",
    )
    for change in ({"pace": []}, {"options": {"x": 1}}, {"game": {}}, {"rolls_drawn": "1"}):
        table = sb.GameTable(key="table")
        table._act("hello", stored={"shutbox-table": json.dumps(json.loads(text) | change)})
        assert (table.game, "could not be read" in table._frame["notice"]) == (None, True)


def test_a_match_too_long_for_one_page_prints_every_round():
    table = sb.GameTable(sb.Match(PAIR, game="golf", rounds=45))
    pages = table._act("export", kind="print")["pages"]
    assert [row["round"] for page in pages for row in page["rows"]] == list(range(1, 46))
