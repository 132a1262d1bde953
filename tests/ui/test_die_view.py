import pytest

from shutbox_widgets.chance.die import Die
from shutbox_widgets.ui.look.die import die_view


@pytest.mark.parametrize(
    ("die", "face", "drawn"),
    [
        (Die(6), 5, ("d6", "5", 5)),
        (Die(6), None, ("d6", "", 0)),
        (Die(8), 5, ("d8", "5", 0)),
        (Die([1, 2, 2, 3, 3, 4]), 2, ("d6", "2", 2)),
        (Die([1, 3, 4, 5, 6, 8]), 3, ("d6", "3", 0)),
        (Die([0, 1], names=["tails", "heads"]), 0, ("coin", "tails", 0)),
        (Die({1: 3, 2: 2, 3: 1}), 2, ("spinner", "2", 0)),
        (Die(7), 7, ("spinner", "7", 0)),
    ],
)
def test_each_kind_is_drawn_as_itself(die, face, drawn):
    view = die_view(die, face)
    assert (view["shape"], view["text"], view["pips"]) == drawn


def test_a_spinner_shows_its_weights_and_where_it_landed():
    sectors = die_view(Die({1: 3, 2: 2, 3: 1}), 2)["sectors"]
    assert sectors[0]["path"].endswith(" 100.0 192.0z")  # Half a turn.
    assert [each["landed"] for each in sectors] == [None, round(1 / 2 + 1 / 12, 4), None]
