from fractions import Fraction

import pytest

import shutbox_widgets as sb
from shutbox_widgets.analysis.pacing import limits, slices
from shutbox_widgets.ui import work
from shutbox_widgets.widgets.house_rules.odds import Outlook, odds_view
from tests.widgets.player import picked, reopened, roll, samples, send, view_of


def odds_of(house, guess="easier"):
    send(house, "predict", guess=guess)
    return send(house, "stage", stage="odds")["view"]["odds"]


@pytest.fixture
def slow(monkeypatch):
    """Every box counts as large, and work stops after each of its steps."""
    monkeypatch.setattr(limits, "_QUICK_EFFORT", 0)
    monkeypatch.setattr(work, "SLICE_SECONDS", -1)
    monkeypatch.setattr(slices, "_SLICE_SECONDS", -1)


def wait(widget):
    while widget._frame["work"]:
        send(widget, "work")
    return view_of(widget)


@pytest.mark.parametrize(
    ("rules", "chance", "mean", "verdict"),
    [
        (sb.Rules(12, dice=[sb.Die(8)] * 2), "4.9%", "19.9", "harder"),
        (sb.Rules(12, dice=3), "9.9%", "12.7", "about as hard"),
        (sb.Rules(combine=("add", "subtract")), "14.5%", "9.3", "easier"),
        (sb.Rules([2, 50]), "0%", "51.9", "harder"),
    ],
)
def test_the_odds_stand_beside_the_classic_games(rules, chance, mean, verdict):
    odds = odds_of(sb.HouseRules(rules))
    ours, classic = odds["games"]
    assert (ours["chance"], ours["figures"][0]) == (chance, mean)
    assert (classic["exact"], classic["figures"][0]) == ("956177159/9795520512", "11.0")
    assert (ours["rules"], classic["rules"]) == (f"{rules.label}.", f"{sb.Rules().label}.")
    assert verdict in odds["verdict"]
    assert (odds["prediction"] == "Just as you predicted!") == (verdict == "easier")


@pytest.mark.parametrize("scoring", ["sum", "count", "digits"])
def test_the_bands_hold_every_score(scoring):
    bands = odds_of(sb.HouseRules(sb.Rules(12, scoring=scoring)))["bands"]
    for game in (0, 1):
        shares = [float(band["bars"][game]["text"].rstrip("%")) for band in bands]
        assert sum(shares) == pytest.approx(100, abs=0.5)
    assert bands[0]["penalty"] == "0"
    assert len(bands) <= 12


def test_a_rare_huge_penalty_does_not_lump_the_usual_ones_together():
    ours = Outlook(0.5, 3.6, {0: 0.5, 7: 0.499, 105: 0.001})
    penalties = [band["penalty"] for band in odds_view(sb.Rules(14), ours, "", "same")["bands"]]
    assert penalties[:3] == ["0", "1–5", "6–10"]
    assert penalties[-1] == "36–105"


def test_a_box_that_can_be_worked_out_by_hand():
    # A coin of 1 or 2 shuts one tile, and then the other half of the time.
    odds = odds_of(sb.HouseRules(sb.Rules(2, dice=[sb.Die(2)])))
    assert Fraction(odds["games"][0]["exact"]) == Fraction(1, 2)
    assert odds["games"][0]["figures"] == ["0.8", "0.5", "0–1.5"]


def test_no_odds_before_a_prediction_and_no_new_prediction_after_them():
    house = sb.HouseRules(sb.Rules(6))
    frame = send(house, "stage", stage="odds")
    assert (frame["error"], frame["view"]["odds"]) == ("Make your prediction first.", None)
    missed = odds_of(house, "harder")["prediction"]
    assert odds_of(house, "easier")["prediction"] == missed
    house.rules = sb.Rules(7)
    assert view_of(house)["predict"]["choice"]["value"] is None


def test_a_spinner_is_made_part_by_part():
    house = sb.HouseRules(sb.Rules(dice=(sb.Die(6), sb.Die(2))))
    for face, add in [(0, True), (2, True), (1, False)]:
        send(house, "spinner_part", index=1, face=face, add=add)
    assert house.rules.dice == (sb.Die(6), sb.Die({0: 1, 2: 2}))
    errors = [send(house, "spinner_part", index=1, face=n, add=False)["error"] for n in (0, 2, 2)]
    assert errors == ["", "", "A spinner needs at least one part."]


def test_a_later_steps_rule_does_not_block_an_earlier_choice():
    house = sb.HouseRules(sb.Rules(combine=("subtract", "multiply"), finish_with=9))
    send(house, "dice_count", value=3)
    send(house, "tile_count", value=6)
    send(house, "tile_number", number=36)
    assert house.rules == sb.Rules([1, 2, 3, 4, 5, 6, 36], dice=3, combine="multiply")
    assert "at least one way" in send(house, "operation", operation="multiply", on=False)["error"]


def test_every_game_to_start_from_can_be_shut():
    house = sb.HouseRules()
    for game in view_of(house)["ready"]:
        send(house, "open_game", text=game["code"], stage="dice")
        assert odds_of(house)["games"][0]["share"] > 0.01, game["name"]


def test_opening_another_game_and_removing_a_kept_one_can_be_undone():
    house = sb.HouseRules(sb.Rules(5))
    before = send(house, "keep", name="  Five\n alive ")["view"]
    assert before["name"] == "Five alive"
    taps = {"open_game": {"text": "#rules=6&name=Six", "stage": "predict"}, "forget": {"code": "5"}}
    for name, arguments in taps.items():
        assert send(house, name, **arguments)["view"]["name"] != "Five alive"
        assert send(house, "put_back")["view"] == before


def test_a_game_that_links_replace_is_kept_as_an_earlier_game():
    house = sb.HouseRules(key="a")
    send(house, "tile_count", value=12)
    own = house.rules
    for link in ("#rules=6&name=Six", "#rules=5", "#rules=4"):
        send(house, "open_game", text=link, stage="predict")
        send(house, "predict", guess="same")
    house = reopened(house, sb.HouseRules(key="a"))
    games = send(house, "stage", stage="dice")["view"]["ready"][-3:]
    assert [game["name"] for game in games] == ["Earlier game 1", "Six", "Earlier game 3"]
    send(house, "open_game", text=games[0]["code"], stage="dice")
    assert (house.rules, view_of(house)["earlier"]) == (own, "4")
    assert send(house, "open_game", text="6", stage="dice")["view"]["name"] == "Six"
    assert send(house, "forget", code=own.id)["view"]["earlier"] == "4"


def test_a_typed_name_needs_no_keeping_and_no_link_replaces_it():
    house = sb.HouseRules(sb.Rules(5), key="a")
    send(house, "keep", name="Old")
    send(house, "name", name=" Five  alive\ud83c")
    send(house, "open_game", text="#rules=5&name=Theirs", stage="share")
    shared = view_of(reopened(house, sb.HouseRules(key="a")))["share"]
    assert (shared["name"], shared["kept"]) == ("Five alive", "")
    assert "Five alive" in str(shared["card"])


def test_a_kept_game_is_offered_at_a_table():
    house = sb.HouseRules(sb.Rules(5))
    send(house, "keep", name="Five alive")
    table = reopened(house, sb.GameTable(), "shutbox-kept-games")
    assert "{'value': '5', 'label': 'Five alive'}" in str(view_of(table))


def test_a_refresh_keeps_the_step_the_prediction_and_the_game():
    house = sb.HouseRules(key="a")
    send(house, "open_game", text="#rules=7-d4-d8-sub&name=Mine", stage="predict")
    send(house, "predict", guess="same")
    send(house, "stage", stage="play")
    roll(house, 1, 8)
    assert view_of(reopened(house, sb.HouseRules(key="a"))) == view_of(house)


def test_version_2_records_open():
    house = sb.HouseRules(key="a")
    stored = samples(2, "board", "bests") | samples(1, "switches", "kept-games", "earlier-games")
    view = send(house, "hello", stored=stored)["view"]
    assert house.rules.id == "10-d6-d8-add-sub"
    assert (view["stage"], view["name"], picked(view)) == ("play", "Zoë's box", [5])
    assert (view["area"]["large"], view["best"]) == (True, "Your best penalty: 53 in 1 game")
    assert view["earlier"] == "6"


def test_slow_odds_show_progress_and_can_be_stopped(slow):
    house = sb.HouseRules(sb.Rules(11, dice=(sb.Die(5), sb.Die(7))))
    assert odds_of(house) is None
    assert house._frame["work"]["label"] == "Working out the odds"
    assert send(house, "stop_work")["view"]["workOut"]
    send(house, "stage", stage="odds")
    assert wait(house)["odds"]["games"][0]["share"] == sb.solve(house.rules, "shut").value()


def test_a_slow_hint_can_be_stopped_and_is_dropped_if_the_player_moves_on(slow):
    board = sb.Board(sb.Rules(11, dice=(sb.Die(5), sb.Die(9))))
    roll(board, 4, 5)
    assert send(board, "hint")["work"]
    assert not picked(send(board, "stop_work")["view"])
    assert send(board, "hint")["work"]
    send(board, "new_game")
    assert wait(board)["area"]["tone"] == "plain"
    roll(board, 4, 5)
    send(board, "hint")
    assert tuple(picked(wait(board))) == sb.solve(board.rules).best_move(board.turn)
