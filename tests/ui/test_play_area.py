import random

import pytest

import shutbox_widgets as sb
from shutbox_widgets.ui.play_area.play_area import PlayArea
from tests.widgets.player import picked, reopened, roll, send, shut, view_of

COIN = sb.Die([0, 1], names=["tails", "heads"])
HOUSE = [
    sb.Rules(6, dice=1),
    sb.Rules(9, dice=(sb.Die(8), sb.Die(4)), combine=("add", "subtract"), free_doubles=True),
    sb.Rules(8, dice=(COIN, sb.Die({1: 3, 2: 2, 3: 1}), sb.Die(4)), moves="jackpot"),
    sb.Rules(10, dice=4, combine="multiply", free_doubles=True, max_tiles=3),
]


def message(board):
    return view_of(board)["area"]["message"]


@pytest.mark.parametrize("rules", [sb.Rules(6), *HOUSE], ids=repr)
def test_a_refresh_after_any_tap_shows_the_same_board(rules):
    fingers, board = random.Random(1), sb.Board(rules, seed=2, key="a")
    for _ in range(50):
        die = fingers.randrange(len(rules.dice))
        taps = {
            "dice": {"count": fingers.choice([1, len(rules.dice)])},
            "face": {"die": die, "face": fingers.choice(rules.dice[die].faces)},
            "pick": {"tile": fingers.choice(rules.tiles)},
            "real_dice": {"on": fingers.random() < 0.3},
            "panel": {"name": fingers.choice(["ranking", "review", "options"])},
        }
        name = fingers.choice([*taps, "correct_roll", "take_back", *["roll", "hint", "shut"] * 3])
        if board.turn.over and fingers.random() < 0.4:
            name = "new_game"
        assert not send(board, name, **taps.get(name, {}))["error"]
        assert view_of(reopened(board, sb.Board(rules, seed=2, key="a"))) == view_of(board)


def test_a_refresh_keeps_the_choice_of_one_die_a_tapped_face_picked_tiles_and_the_hint():
    def refreshed(board):
        return reopened(board, sb.Board(sb.Rules(6), key="a"))

    board = sb.Board(sb.Rules(6), key="a", real_dice=True)
    send(board, "dice", count=1)
    send(board, "face", die=0, face=5)
    board = refreshed(board)
    send(board, "roll")
    assert board.turn.faces == (5,)
    send(board, "pick", tile=2)
    assert picked(view_of(refreshed(board))) == [2]
    send(board, "hint")
    assert message(refreshed(board)) == "Shut 5, for the lowest penalty on average."


@pytest.mark.parametrize("saved", [None, 7, {"dice": 9, "picked": [99, "x", None], "note": "hint"}])
def test_what_does_not_fit_the_turn_is_not_taken_up(saved):
    area = PlayArea(sb.Turn().roll(3, 4), print, print)
    before = area.view()
    area.load(saved)
    assert area.view() == before


def test_a_mistapped_real_die_is_corrected_even_where_moves_cannot_be_taken_back():
    board = sb.Board(take_back=False)
    roll(board, 4, 3)
    send(board, "correct_roll")
    send(board, "face", die=1, face=5)
    send(board, "roll")
    assert board.turn == sb.Turn().roll(4, 5)


def test_a_roll_on_the_screen_always_stands():
    board = sb.Board(seed=1)
    assert not send(board, "roll")["view"]["area"]["correct"]
    send(board, "correct_roll")
    assert board.turn.faces


def test_each_way_to_use_a_roll_is_shown():
    board = sb.Board(sb.Rules(dice=(sb.Die(4), sb.Die(8)), combine=("add", "subtract", "multiply")))
    area = roll(board, 2, 7)["area"]
    assert area["dice"]["workings"] == ["2 + 7 = 9", "7 − 2 = 5", "2 × 7 = 14"]
    assert [die["shape"] for die in area["dice"]["dice"]] == ["d4", "d8"]
    assert area["message"] == "Pick tiles that make 9, 5 or 14."
    shut(board, 1, 4)
    assert board.turn.steps[-1].move == (1, 4)


def test_a_real_coin_may_show_nothing_and_a_die_only_its_own_faces():
    board = sb.Board(sb.Rules(dice=(COIN, sb.Die(4))), real_dice=True)
    rows = view_of(board)["area"]["entry"]
    assert [face["label"] for face in rows[0]] == ["Coin 1: tails", "Coin 1: heads"]
    assert send(board, "face", die=1, face=5)["error"]
    assert roll(board, 0, 4)["area"]["dice"]["label"] == "tails and 4"


def test_a_free_double_stays_on_the_tray_and_is_rolled_again():
    board = sb.Board(sb.Rules([7], free_doubles=True))
    area = roll(board, 2, 2)["area"]
    assert area["message"] == "No move, but doubles are free. Roll again!"
    assert (area["faces"], area["roll"]["enabled"]) == ((2, 2), True)
    assert not area["takeBack"]["enabled"]
    roll(board, 3, 3)
    send(board, "correct_roll")
    assert board.turn == sb.Turn(board.rules).roll(2, 2)


def test_three_dice_offer_one_or_all():
    choice = view_of(sb.Board(sb.Rules(6, dice=3)))["area"]["diceChoice"]
    assert [each["label"] for each in choice["options"]] == ["One die", "Three dice"]
    assert choice["value"] == 3


def test_switches_start_off_and_every_board_on_the_device_follows_them():
    board = sb.Board()
    area = view_of(board)["area"]
    assert (area["pips"], area["large"], area["cue"]) == (False, False, None)
    for name in ("pips", "large", "sound"):
        send(board, "switch", name=name, on=True)
    area = send(reopened(board, sb.Board(seed=1)), "roll")["view"]["area"]
    assert (area["pips"], area["large"], area["cue"]["sound"]) == (True, True, "roll")
