import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shutbox_widgets as sb

SAMPLES = Path(__file__).parents[1] / "samples"


def sample(game):
    return (SAMPLES / f"game-v1-{game}.json").read_text(encoding="utf-8")


def test_version_1_files_still_open():
    match = sb.open_game(sample("knockout"))
    assert (match.totals, match.out) == ({"Ada": 45, "李明": 12, "Robo": 34}, ("Ada",))
    assert (match.player, match.turn.faces) == (sb.Player("Robo", "perfect"), (6, 2))
    assert match.correct(1, "Ada", 4).totals["Ada"] == 11
    assert sb.open_game(sample("duel")).winners == ("Bo",)
    assert sb.open_game(sample("lucky7")).winners == ("Bo",)


@pytest.mark.parametrize("game", ["knockout", "duel", "lucky7"])
def test_a_version_1_game_is_saved_whole_in_the_latest(game):
    opened = sb.open_game(sample(game))
    old, new = json.loads(sample(game)), json.loads(sb.save_game(opened))
    assert new == old | {"version": 3, "rules": new["rules"] | old["rules"]}
    assert sb.open_game(sb.save_game(opened)) == opened


@pytest.mark.parametrize(
    "content", [b"", " \n", "Round,Player\n1,Ada", b"\x89PNG\xff", "[1, 2", '{"cells": []}', "7"]
)
def test_a_file_that_is_no_saved_game_is_not_called_damaged(content):
    with pytest.raises(sb.RecordError, match="not a saved game") as refusal:
        sb.open_game(content)
    assert "damaged" not in str(refusal.value)


def test_a_program_is_saved_as_a_seat_and_never_as_code():
    def secret_plan(turn):
        return turn.legal_moves[0]

    match = sb.Match([sb.Player("Ada", secret_plan), "Bo"]).roll(4, 5).shut(9)
    text = sb.save_game(match)
    assert "secret_plan" not in text
    assert sb.open_game(text) == sb.Match(["Ada", "Bo"]).roll(4, 5).shut(9)
    assert sb.open_game(text, programs={"Ada": secret_plan}) == match
    with pytest.raises(ValueError, match="No program plays as 'Bo'"):
        sb.open_game(text, programs={"Bo": secret_plan})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_a_text_editor_opens(encoding):
    text = sample("knockout").replace("\n", "\r\n")
    assert sb.open_game(text.encode(encoding)) == sb.open_game("\ufeff" + text)


@pytest.mark.parametrize(
    ("game", "old", "new", "why"),
    [
        ("duel", '"version": 1', '"version": 4', "newer"),
        ("duel", "shutbox-game", "shopping", "not a saved game"),
        ("duel", "]\n}", "", "damaged"),
        ("duel", '"turns"', '"turnz"', "part of it is missing"),
        ("duel", '"shut": [9]', '"shut": [8]', "You picked 8, but you rolled 9"),
        ("duel", '"roll": [4, 5]', '"roll": [2, 7]', "1 to 6"),
        ("duel", '"start": [2, 9]', '"start": [1, 2, 9]', "must begin with tiles 2 and 9"),
        ("duel", '"player": "Bo"', '"player": "Ada"', "out of turn"),
        ("duel", '"duel"', '"darts"', "no game called"),
        ("lucky7", '"never"', '"always"', "tile 7 and two dice"),
        ("knockout", '"penalty": 12', '"penalty": 99', "0 to 45"),
        ("knockout", '"limit": 45', '"limit": 20', "after the game was won"),
        ("knockout", '"start": [1, ', '"start": [', "full box"),
        ("knockout", '"round": 2, "player": "Ada"', '"round": 1, "player": "Ada"', "no place"),
        ("knockout", '"round": 2, "player": "Robo"', '"round": 3, "player": "Robo"', "out of turn"),
        ("knockout", '"perfect"', '"psychic"', "A computer plays"),
    ],
)
def test_a_changed_file_is_refused_with_the_reason(game, old, new, why):
    assert old in sample(game)
    with pytest.raises(sb.RecordError, match=why):
        sb.open_game(sample(game).replace(old, new))


def test_the_size_limit_is_two_megabytes():
    padded = sample("duel").ljust(2_000_000)
    assert sb.open_game(padded).over
    with pytest.raises(sb.RecordError, match="over 2 MB"):
        sb.open_game(padded + " ")


def test_a_file_of_endless_turns_is_refused_unplayed():
    data = json.loads(sample("lucky7"))
    with pytest.raises(sb.RecordError, match="at most 5,000 turns"):
        sb.open_game(json.dumps(data | {"turns": [{}] * 5001}))


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@settings(max_examples=400)
@given(
    st.sampled_from(["knockout", "duel", "lucky7"]),
    st.integers(0, 10_000),
    st.sampled_from([None, True, -1, 0, 1.5, 10**40, "", "x", "\ud800", [], [[]], {}, {"a": 1}]),
)
def test_any_wrong_value_gives_a_record_error_or_a_legal_game(game, where, value):
    data = json.loads(sample(game))
    spots = list(places(data))
    holder, key = spots[where % len(spots)]
    holder[key] = value
    try:
        opened = sb.open_game(json.dumps(data))
    except sb.RecordError:
        return
    assert sb.open_game(sb.save_game(opened)) == opened


def test_version_2_holds_house_rules_a_program_and_the_tables_options():
    match = sb.open_game((SAMPLES / "game-v2-house-rules.json").read_bytes(), programs={"Ada": max})
    coin = sb.Die([0, 1], names=["tails", "heads"])
    assert (match.rules.dice[1], match.rules.combine) == (coin, ("add", "multiply"))
    assert (match.totals, match.player) == ({"Ada": 16, "Bo": 5}, sb.Player("Ada", max))


def test_version_3_holds_a_turn_that_classmates_skipped():
    text = (SAMPLES / "game-v3-skipped.json").read_text(encoding="utf-8")
    game = sb.open_game(text)
    assert (game.player.name, game.turn.faces) == ("Bo", (3, 4))
    assert json.loads(sb.save_game(game))["turns"] == json.loads(text)["turns"]
