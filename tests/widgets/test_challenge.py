import pytest

import shutbox_widgets as sb
from shutbox_widgets.classroom.store import ClassStore
from tests.pupils import PupilPage, link_to, sit_down
from tests.widgets.player import reopened, send, shut, view_of


@pytest.fixture
def store(tmp_path, monkeypatch):
    """A class that has begun its first challenge, and a pupil in it."""
    store = ClassStore(tmp_path / "class.sqlite")
    store.advance("challenge", dice="first")
    sit_down(store, monkeypatch)
    return store


def finish(challenge):
    while not challenge.turn.over:
        send(challenge, "roll")
        if challenge.turn.legal_moves:
            shut(challenge, *challenge.turn.legal_moves[0])
    return challenge._frame


def test_a_second_tab_plays_the_same_turn_and_so_cannot_look_ahead():
    first, second = sb.Challenge(1), sb.Challenge(1)
    assert {record["scope"] for record in first._frame["records"]} == {"page", "device"}
    finish(second)
    reopened(second, first)
    for name in ("roll", "new_game", "take_back", "correct_roll", "put_back"):
        send(first, name)
    assert first.turn == second.turn


def test_a_page_that_missed_the_new_challenge_says_so_and_is_not_called_saved(store):
    stale = sb.Challenge()
    assert not view_of(stale)["newer"]
    store.advance("challenge", dice="second")
    assert send(stale, "nudge")["view"]["newer"]
    assert finish(stale)["classroom"]["failed"]
    assert finish(sb.Challenge())["classroom"]["text"] == "✓ Saved to your class"


def test_help_cannot_be_turned_on():
    with pytest.raises(TypeError, match="Challenge has no argument 'hint'"):
        sb.Challenge(hint=True)


def test_a_challenge_cannot_be_played_again_on_another_device(store):
    link = link_to(store, store.join())
    first = PupilPage(link, "sb.Challenge()")
    with first.session.entered():
        assert not finish(first.widget)["classroom"]["failed"]
    assert PupilPage(link, "sb.Challenge()").widget.turn == first.widget.turn
    elsewhere = PupilPage(link, "sb.Challenge()", "lessons/own.ipynb")
    with elsewhere.session.entered():
        told = finish(elsewhere.widget)["classroom"]
    assert told["failed"]
    assert told["text"] == "Not counted in your class. Only your first turn in a challenge counts."
