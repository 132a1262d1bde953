import json
from collections import Counter
from pathlib import Path

import pytest

import shutbox_widgets as sb
from shutbox_widgets.ui.play_area.play_area import random_roll

SAMPLES = Path(__file__).parents[1] / "samples"


def send(board, name, /, revision=None, **arguments):
    """An intent as the browser sends it; returns the frame that answers it."""
    revision = board._frame["revision"] if revision is None else revision
    board._receive(
        None, {"id": "t", "name": name, "revision": revision, "arguments": arguments}, []
    )
    return board._frame


def roll(board, *faces):
    board.real_dice = True
    send(board, "dice", count=len(faces))
    for die, face in enumerate(faces):
        send(board, "face", die=die, face=face)
    return send(board, "roll")["view"]


def shut(board, *tiles):
    for tile in tiles:
        send(board, "pick", tile=tile)
    return send(board, "shut")["view"]


def stored(board):
    return {record["format"]: record["text"] for record in board._frame["records"]}


def picked(view):
    return [tile["number"] for tile in view["area"]["tiles"] if tile["picked"]]


def test_turn_is_observable_and_settable():
    board, seen = sb.Board(), []
    board.observe(lambda change: seen.append(change.new.open), "turn")
    board.turn = sb.Turn(sb.Rules(4), {3, 4})
    roll(board, 3, 4)
    view = shut(board, 3, 4)
    assert seen == [(3, 4), (3, 4), ()]
    assert view["area"]["message"] == "Shut the box!"
    send(board, "new_game")
    assert (board.rules, board.turn.open) == (sb.Rules(4), (3, 4))


def test_a_wrong_pick_earns_no_new_roll_and_a_new_roll_clears_the_pick():
    board = sb.Board()
    roll(board, 4, 4)
    assert shut(board, 3)["area"]["message"] == "You picked 3, but you rolled 8."
    assert picked(roll(board, 1, 1)) == [3]
    assert board.turn == sb.Turn().roll(4, 4)
    shut(board, 5)
    assert picked(roll(board, 1, 1)) == []


def test_unseeded_rolls_are_two_faces_and_never_a_uniform_total():
    totals = Counter(sum(random_roll()) for _ in range(20_000))
    assert totals[7] > 4 * totals[2] > 0


def test_a_seed_repeats_and_stray_taps_skip_no_roll():
    steady, jumpy = sb.Board(seed=1), sb.Board(seed=1)
    for board, taps in ((steady, 1), (jumpy, 3)):
        for intent in ("roll", "hint", "shut", "roll"):
            for _ in range(taps):
                send(board, intent)
    assert len(steady.turn.steps) == 2
    assert steady.turn == jumpy.turn


def test_a_double_tap_acts_once():
    board = sb.Board(seed=1)
    before = board._frame["revision"]
    send(board, "new_game")
    send(board, "roll")
    send(board, "new_game", revision=before)
    assert board.turn.faces


@pytest.mark.parametrize(("goal", "move"), [("score", [2, 3]), ("shut", [1, 4])])
def test_the_hint_follows_its_goal_and_opens_into_a_ranking(goal, move):
    board = sb.Board(sb.presets.two_dice, open={1, 2, 3, 4}, goal=goal)
    roll(board, 2, 3)
    assert picked(send(board, "hint")["view"]) == move
    ranking = send(board, "panel", name="ranking")["view"]["ranking"]
    assert [row["badge"] for row in ranking["rows"]] == ["best", ""]
    assert ranking["rows"][0]["choice"] == " + ".join(map(str, move))
    assert board.rules.label in ranking["note"]


def test_the_hint_chooses_the_dice_too():
    assert send(sb.Board(open={3, 4}), "hint")["view"]["area"]["diceChoice"]["value"] == 2
    assert send(sb.Board(open={1}), "hint")["view"]["area"]["diceChoice"]["value"] == 1


def test_review_adds_up_and_a_retried_move_is_only_practice():
    board = sb.Board()
    roll(board, 4, 5)
    shut(board, 1, 2, 6)
    roll(board, 1, 1)
    review = send(board, "panel", name="review")["view"]["review"]
    *parts, _ = (float(part["value"].strip("= ").replace("−", "-")) for part in review["parts"])
    assert sum(parts) == pytest.approx(board.turn.penalty)
    assert "Shutting 9 was better" in review["steps"][0]["slips"][0]["text"]
    send(board, "retry", step=0, reroll=False)
    assert board.turn == sb.Turn().roll(4, 5)
    shut(board, 2, 7)
    assert roll(board, 1, 1)["best"] == "Your best penalty: 36 in 1 game"


def test_what_the_teacher_turns_off_cannot_be_reached():
    board = sb.Board(hint=False, take_back=False, picker=False)
    roll(board, 4, 4)
    assert send(board, "hint")["error"] == "Hints are turned off."
    assert send(board, "panel", name="ranking")["view"]["ranking"] is None
    shut(board, 8)
    assert send(board, "take_back")["error"]
    assert send(board, "rule", field="tiles", value=12)["error"]
    assert board.turn == sb.Turn().roll(4, 4).shut(8)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("close", {}),
        ("pick", {}),
        ("pick", {"tile": "8"}),
        ("pick", {"tile": True}),
        ("face", {"die": 2, "face": 1}),
        ("roll", {"faces": [6, 6]}),
        ("panel", {"name": "x" * 100_000}),
        ("rule", {"field": "tiles", "value": 10**9}),
        ("rule", {"field": "__class__", "value": 1}),
        ("retry", {"step": 0, "reroll": False}),
    ],
)
def test_a_bad_message_is_refused_and_changes_nothing(name, arguments):
    board = sb.Board(seed=1)
    before = send(board, "roll")["view"]
    frame = send(board, name, **arguments)
    assert frame["error"]
    assert frame["view"] == before


def test_the_browser_cannot_write_traits():
    board = sb.Board()
    before = board.get_state()
    board.set_state({"_frame": {}, "_esm": "", "hint": False})
    assert board.get_state() == before


def test_a_seeded_game_carries_on_after_a_restore():
    first, second = sb.Board(seed=3, key="a"), sb.Board(seed=3, key="a")
    send(first, "roll")
    send(second, "hello", stored=stored(first))
    for board in (first, second):
        for intent in ("hint", "shut", "roll"):
            send(board, intent)
    assert len(second.turn.steps) == 2
    assert second.turn == first.turn


def test_version_1_records_open():
    board = sb.Board(key="a")
    samples = {f"shutbox-{name}": SAMPLES / f"{name}-v1.json" for name in ("board", "bests")}
    frame = send(board, "hello", stored={name: file.read_text() for name, file in samples.items()})
    assert board.turn == sb.Turn(sb.Rules(10)).roll(4, 5).shut(9).roll(6, 2)
    assert (board.goal, board.real_dice) == ("shut", True)
    assert frame["view"]["best"] == "Your best penalty: 0 in 7 games · box shut 1 time"


@pytest.mark.parametrize(
    "change",
    [
        {"turn": {"start": [1, 2], "steps": [{"roll": [1, 1], "shut": [1]}]}},
        {"turn": None},
        {"rules": {"tiles": 99}},
        {"goal": []},
        {"rolls_drawn": "x"},
        {"version": 0},
    ],
)
def test_a_damaged_record_gives_a_notice_and_a_fresh_game(change):
    board, record = sb.Board(key="a"), json.loads((SAMPLES / "board-v1.json").read_text())
    frame = send(board, "hello", stored={"shutbox-board": json.dumps(record | change)})
    assert "could not be read" in frame["notice"]
    assert board.turn == sb.Turn()


def test_a_newer_record_is_never_overwritten():
    board = sb.Board()
    newer = json.dumps({"format": "shutbox-bests", "version": 2})
    assert "newer version" in send(board, "hello", stored={"shutbox-bests": newer})["notice"]
    assert stored(board) == {"shutbox-bests": None}


def test_records_are_per_rule_set_and_merge_between_boards():
    one, other = sb.Board(sb.Rules([7])), sb.Board(sb.Rules([8]))
    for board in (one, other):
        roll(board, 1, 1)
    send(one, "hello", stored=stored(other))
    assert send(other, "hello", stored=stored(one))["view"]["best"].endswith("8 in 1 game")
    assert stored(one) == stored(other)
