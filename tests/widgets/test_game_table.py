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
RECORD = "shutbox-table-latest"


def playing(table):
    return table._view()["playing"]


def tick(table):
    table._act("tick", step=playing(table)["tick"]["step"])
    while table._frame["work"]:
        table._act("work")


def headline(table):
    view = playing(table)["headline"]
    return view["title"], view["detail"]


def picked(table):
    return [tile["number"] for tile in playing(table)["area"]["tiles"] if tile["picked"]]


def record(table):
    return table._keeper.texts()[RECORD]


def opened(stored, *game, **arguments):
    table = sb.GameTable(*game, key="table", **arguments)
    table._act("hello", stored=stored)
    return table


def refreshed(table, *game, **arguments):
    again = opened({RECORD: record(table)}, *game, **arguments)
    assert (again.game, again._frame["notice"]) == (table.game, "")
    return again


def typed(match, *penalties):
    table = sb.GameTable(match, wooden_box=True, key="table")
    for penalty in penalties:
        table._act("score", text=str(penalty))
    return table


def with_real_dice(kind, **arguments):
    table = sb.GameTable(offer=[kind], **arguments)
    table._act("option", name="real_dice", on=True)
    table._act("start")
    return table


def tap_dice(table, *faces):
    for die, face in enumerate(faces):
        table._act("face", die=die, face=face)
    table._act("roll")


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


@pytest.mark.parametrize(
    "taps",
    [
        [("again", {})],
        [("setup", {"on": True}), ("start", {})],
        [("open", {"data": sb.save_game(sb.Match(PAIR)).encode()})],
    ],
)
def test_a_game_that_is_replaced_can_be_had_back_at_once_or_later(taps):
    table = typed(sb.Match(PAIR), 5, 9)
    finished = table.game

    def replace():
        for name, arguments in taps:
            table._act(name, **arguments)
        assert table.game == sb.Match(PAIR)

    replace()
    table._act("put_back")
    assert table.game == finished
    replace()
    table._act("score", text="3")
    table = refreshed(table)
    for wanted in (finished, sb.Match(PAIR).score(3), finished):
        table._act("earlier")
        assert table.game == wanted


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


@pytest.mark.parametrize("kind", ["round", "duel", "lucky7"])
def test_a_mistapped_die_is_corrected_even_when_it_ended_the_turn(kind):
    table = with_real_dice(kind, rules=sb.Rules([7, 8], "never"))
    fresh = table.game
    tap_dice(table, 3, 3)
    assert table.game.seat != 0 or kind == "duel"
    table._act("correct_roll")
    tap_dice(table, 3, 4)
    assert table.game == fresh.roll(3, 4)


def test_a_score_from_real_dice_can_be_corrected_on_the_sheet_later():
    table = with_real_dice("golf", rules=sb.Rules([7, 8], "never"))
    tap_dice(table, 3, 3)
    table._act("next")
    table._act("correct", round=1, seat=0)
    table = refreshed(table, offer=["golf"])
    table._act("score", text="8")
    assert (table.game.totals["Player 1"], table.game.seat) == (8, 1)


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
    ("tiles", "scoring", "text", "penalty"),
    [
        (9, "count", "7", 1),
        (9, "count", "3 4", 2),
        (9, "count", "34", 2),
        (9, "count", "0", 0),
        (12, "count", "12", 1),
        (9, "sum", "7", 7),
        (9, "sum", "3 4", 7),
        (9, "sum", "34", 34),
        (12, "digits", "11 3", 311),
        (20, "digits", "1920", 1920),
    ],
)
def test_the_pad_reads_open_tiles_under_every_scoring(tiles, scoring, text, penalty):
    table = typed(sb.Match(PAIR, sb.Rules(tiles, scoring=scoring)), text)
    assert table.game.totals["Ada"] == penalty


@pytest.mark.parametrize(("text", "why"), [("34", "no tile 34"), (" ", "Tap the tiles left open")])
def test_the_pad_says_why_it_cannot_count_tiles(text, why):
    table = typed(sb.Match(PAIR, sb.Rules(12, scoring="count")), text)
    assert why in playing(table)["pad"]["error"]


def test_a_score_meant_for_a_square_that_another_tab_has_filled_goes_to_nobody():
    table = typed(sb.Match(PAIR, game="golf"), 5)
    table._act("score", text="9", square=[1, 0])
    assert table.game.totals == {"Ada": 5, "Bo": 0}
    assert "had just changed" in playing(table)["pad"]["error"]


def test_a_slip_can_be_corrected_after_it_ended_the_match():
    table = typed(sb.Match(PAIR, game="knockout"), 45, 3)
    table._act("correct", round=1, seat=0)
    table._act("score", text="54")
    assert playing(table)["pad"]["error"] == "A penalty in this box is from 0 to 45."
    table._act("score", text="4")
    assert headline(table) == ("Ada’s turn", "Round 2. Total 4; out at 45.")
    table._act("correct", round=1, seat=1)
    table._act("rub_out")
    assert table.game.totals == {"Ada": 4, "Bo": 0}
    table._act("put_back")
    assert table.game.totals == {"Ada": 4, "Bo": 3}


def test_a_typed_zero_is_no_shut_box_where_the_last_tile_matters():
    table = typed(sb.Match(PAIR, sb.presets.two_to_go), 0)
    table._act("score_shut")
    assert table.game.winners == ("Bo",)


def test_a_computer_can_join_a_real_box():
    table = typed(sb.Match([COMPUTERS[2], "Ada"], game="golf"))
    while playing(table)["pad"] is None:
        tick(table)
    assert (playing(table)["area"], playing(table)["pad"]["label"]) == (None, "Ada’s penalty")


def test_the_duel_shows_each_side_its_chance():
    table = sb.GameTable(sb.Duel(PAIR).roll(4, 5).shut(9).roll(1, 1).shut(2).roll(1, 1))
    assert playing(table)["story"]["chances"] is None
    tick(table)
    shares = [row["share"] for row in playing(table)["story"]["chances"]["rows"]]
    reopener = sb.solve_duel().value({2, 9})
    assert shares == pytest.approx([1 - reopener, reopener])
    standing = [tile["number"] for tile in playing(table)["area"]["tiles"] if tile["standing"]]
    assert tuple(standing) == table.game.open


def test_a_saved_game_keeps_its_table_options():
    table = with_real_dice("golf")
    table._act("pace", pace="quick")
    other = sb.GameTable(wooden_box=True)
    other._act("open", data=table._act("saved_game").encode())
    assert (other.game, other._sitting.options) == (table.game, table._sitting.options)


def test_version_1s_two_records_both_open_and_the_tabs_own_is_taken_only_once():
    own = (SAMPLES / "table-v1.json").read_text("utf-8")
    latest = (SAMPLES / "table-latest-v1.json").read_text("utf-8")
    assert opened({RECORD: latest}).game.players[0].name == "Cy"
    table = opened({RECORD: latest, "shutbox-table": own})
    assert (table.game.totals, playing(table)["pad"]["label"]) == (
        {"Ada": 7, "Bo": 0},
        "Bo’s penalty",
    )
    table._act("score", text="9")
    table = opened({RECORD: record(table), "shutbox-table": own})
    assert table.game.totals == {"Ada": 7, "Bo": 9}
    table._act("earlier")
    assert table.game.players[0].name == "Cy"


@pytest.mark.parametrize("sample", ["table-latest-v1.json", "table-latest-v2.json"])
def test_each_version_of_the_record_loads_and_a_damaged_one_gives_a_notice(sample):
    data = json.loads((SAMPLES / sample).read_text("utf-8"))
    assert opened({RECORD: json.dumps(data)}).game.totals == {"Cy": 12, "Di": 0}
    for change in ({"options": {"x": 1}}, {"game": {}}, {"rolls_drawn": "1"}):
        table = opened({RECORD: json.dumps(data | change)})
        assert (table.game, "could not be read" in table._frame["notice"]) == (None, True)


def test_a_match_too_long_or_too_wide_for_one_page_prints_every_score():
    rules = sb.Rules(20, scoring="digits")
    match = sb.Match(list("ABCDEFGH"), rules, "golf", rounds=45).score(rules.tiles)
    pages = sb.GameTable(match)._act("pages")
    squares = {(name, row["round"]) for it in pages for name in it["names"] for row in it["rows"]}
    assert (len(pages), len(squares)) == (4, 8 * 45)
    assert pages[0]["rows"][0]["cells"][0]["penalty"] == "".join(map(str, range(1, 21)))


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
