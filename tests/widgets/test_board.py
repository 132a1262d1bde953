import json
from collections import Counter

import pytest

import shutbox_widgets as sb
from shutbox_widgets.classroom.reports import Retraction, Rolls, Score
from shutbox_widgets.ui.play_area.play_area import random_roll
from tests.widgets.player import picked, reopened, roll, samples, send, shut, stored, view_of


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
    totals = Counter(sum(random_roll(sb.Rules())) for _ in range(20_000))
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
    frame = send(board, "hello", stored=samples(1, "board", "bests"))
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
        {"real_rolls": [1]},
        {"panel": "x"},
        {"version": 0},
    ],
)
def test_a_damaged_record_gives_a_notice_and_a_fresh_game(change):
    board, record = sb.Board(key="a"), json.loads(samples(1, "board")["shutbox-board"])
    frame = send(board, "hello", stored={"shutbox-board": json.dumps(record | change)})
    assert "could not be read" in frame["notice"]
    assert board.turn == sb.Turn()


def test_a_newer_record_is_never_overwritten():
    board = sb.Board()
    newer = json.dumps({"format": "shutbox-bests", "version": 3})
    assert "newer version" in send(board, "hello", stored={"shutbox-bests": newer})["notice"]
    assert stored(board)["shutbox-bests"] is None


def test_bests_are_per_rule_set_and_add_up_across_tabs():
    one, other = sb.Board(sb.Rules([7])), sb.Board(sb.Rules([7]))
    for playing, following in [(one, other), (other, one), (one, other)]:
        send(playing, "new_game")
        roll(playing, 1, 1)
        reopened(playing, following)
    assert view_of(other)["best"] == "Your best penalty: 7 in 3 games"
    other.rules = sb.Rules([8])
    assert roll(other, 1, 1)["best"] == "Your best penalty: 8 in 1 game"
    assert view_of(reopened(other, one))["best"] == "Your best penalty: 7 in 3 games"


@pytest.mark.parametrize(
    ("name", "arguments"),
    [("new_game", {}), ("rule", {"field": "tiles", "value": 12}), ("code", {"text": "6-d4"})],
)
def test_leaving_a_game_in_mid_turn_can_be_undone(name, arguments):
    board = sb.Board(seed=1)
    send(board, "roll")
    before = send(board, "hint")["view"]
    assert send(board, name, **arguments)["undo"]
    assert not board.turn.steps
    assert send(board, "put_back")["view"] == before


def listening(board):
    reports = []
    board._report = lambda *sent: reports.extend(sent)
    return reports


def test_correcting_the_roll_that_ended_a_turn_takes_back_all_that_it_counted():
    board = sb.Board(sb.Rules([4, 7]), key="a")
    roll(board, 1, 1)
    send(board, "new_game")
    reports = listening(board)
    roll(board, 3, 4)
    shut(board, 7)
    assert roll(board, 1, 2)["badge"] == "New record!"
    _, mistaken, score = reports
    board = reopened(board, sb.Board(sb.Rules([4, 7]), key="a"))
    reports = listening(board)
    view = send(board, "correct_roll")["view"]
    assert (view["badge"], view["best"]) == ("", "Your best penalty: 11 in 1 game")
    assert reports == [Retraction(mistaken.id), Retraction(score.id)]
    roll(board, 2, 2)
    assert shut(board, 4)["best"] == "Your best penalty: 0 in 2 games · box shut 1 time"
    assert reports[-1] == Score(reports[-1].id, board.rules.id, 0)


@pytest.mark.parametrize(
    ("dice", "faces", "pooled"),
    [
        (2, (1, 2), "2d6"),
        (2, (3,), "1d6"),
        (3, (1, 1, 1), "3d6"),
        ((sb.Die(6), sb.Die(8)), (1, 2), "1d6-1d8"),
    ],
)
def test_a_roll_goes_to_the_pool_of_the_dice_that_were_thrown(dice, faces, pooled):
    board = sb.Board(sb.Rules(6, dice=dice))
    reports = listening(board)
    roll(board, *faces)
    assert board.turn.faces == faces
    assert [(it.dice, it.counts) for it in reports if isinstance(it, Rolls)] == [(pooled, {3: 1})]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [({"tilez": 12}, "tilez"), ({"turn": "mine"}, "must be a Turn"), ({"rules": 9}, "Expected")],
)
def test_a_slip_is_named(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        sb.Board(**arguments)
