"""Dice whose faces are words."""

from fractions import Fraction

import pytest

import shutbox_widgets as sb
from shutbox_widgets import facts
from shutbox_widgets.chance.outcomes import COLOURS, label, paints
from shutbox_widgets.text import speaking

SPINNER = sb.Die(["red", "red", "blue"])


def test_events_get_the_words():
    assert SPINNER.chances == {"red": Fraction(2, 3), "blue": Fraction(1, 3)}
    assert sb.Die({" red": 2, "blue": 1}) == SPINNER
    space = sb.SampleSpace.roll(SPINNER, SPINNER)
    assert space.chance(lambda first, second: first == second == "red") == Fraction(4, 9)
    mixed = sb.SampleSpace.roll(SPINNER, sb.Die(6))
    assert mixed.chance(lambda colour, n: colour == "blue" and n > 4) == Fraction(1, 9)


@pytest.mark.parametrize(
    ("faces", "why"),
    [
        (["red", 1], "all numbers or all words"),
        (["red", " "], "1 to 20 letters"),
        (["x" * 21], "1 to 20 letters"),
        (["a\0"], "1 to 20 letters"),
        ("red", "number of sides"),
    ],
)
def test_bad_faces_are_refused(faces, why):
    with pytest.raises(ValueError, match=why):
        sb.Die(faces)


def test_rules_refuse_words_and_show_what_would_do():
    with pytest.raises(sb.RulesError, match="are words") as refused:
        sb.Rules(dice=[sb.Die(6), SPINNER])
    assert "Die({1: 2, 2: 1}, names=['red', 'blue'])" in str(refused.value)


def test_facts_count_words():
    assert facts.chance("red", dice=SPINNER) == Fraction(2, 3)
    assert facts.chance("red", "blue", "red", dice=[SPINNER]) == 1
    assert facts.pairs("blue + red", ("red", "red"), dice=[SPINNER] * 2) == 8
    assert facts.chance(2, 99, dice=[sb.Die(4)] * 2) == Fraction(1, 16)
    with pytest.raises(ValueError, match="'red' or 'blue'"):
        facts.chance("read", dice=SPINNER)
    with pytest.raises(ValueError, match="dice=spinner"):
        facts.chance("red")


def test_a_colour_is_known_in_either_language():
    painted = paints(["Rojo", "BLUE", "cat"])
    assert [painted["Rojo"], painted["BLUE"]] == [COLOURS["red"].paint, COLOURS["blue"].paint]
    assert painted["cat"] not in [colour.paint for colour in COLOURS.values()]
    with speaking("es"):
        assert list(map(label, ["red", "Blue", "rojo", "Undo"])) == ["rojo", "Azul", "rojo", "Undo"]
