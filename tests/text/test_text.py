from fractions import Fraction

import pytest

from shutbox_widgets import arguments
from shutbox_widgets.text import (
    TEST_LANGUAGE,
    decimal,
    number,
    percent,
    speaking,
    tr,
    tr_plural,
)

POLISH = """
msgid ""
msgstr ""
"Language: pl\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n<12 || n>14) ? 1 : 2);\\n"

msgid "{count} roll"
msgid_plural "{count} rolls"
msgstr[0] "{count} rzut"
msgstr[1] "{count} rzuty"
msgstr[2] "{count} rzutów"
"""


def test_a_catalogue_gives_its_own_plurals_and_numbers_and_english_for_the_rest(
    tmp_path, monkeypatch
):
    (tmp_path / "pl.po").write_text(POLISH, "utf-8")
    monkeypatch.setenv("SHUTBOX_LOCALE", str(tmp_path))
    with speaking("pl"):
        rolls = [tr_plural("{count} roll", "{count} rolls", n) for n in (1, 3, 5)]
        assert rolls == ["1 rzut", "3 rzuty", "5 rzutów"]
        assert (number(Fraction(28, 3), 2), percent(Fraction(1, 6))) == ("9,33", "16,7%")
        assert tr("Tile {n}", n=4) == "Tile 4"


def test_the_test_language_is_longer_and_leaves_slots_alone():
    with speaking(TEST_LANGUAGE):
        assert tr("Roll {name}", name="{a}") == "[Ŕóółł {a}]"


@pytest.mark.parametrize(
    ("chance", "as_decimal", "as_percent"),
    [
        (0, "0", "0%"),
        (1, "1", "100%"),
        (Fraction(1, 6), "0.167", "16.7%"),
        (Fraction(1, 8), "0.125", "12.5%"),
        (Fraction(1, 16), "0.063", "6.3%"),
        (Fraction(2999, 10000), "0.300", "30.0%"),
        (0.0047499, "0.0047", "0.47%"),
        (Fraction(99999, 100000), "0.99999", "99.999%"),
    ],
)
def test_only_the_impossible_is_nought_and_only_the_certain_one(chance, as_decimal, as_percent):
    assert (decimal(chance), percent(chance)) == (as_decimal, as_percent)
    assert (percent(chance, 0) in ("0%", "100%")) == (chance in (0, 1))


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda: arguments.flag("hint", "no"), "hint must be True or False, not 'no'"),
        (lambda: arguments.one_of("goal", "Scor", ("score", "shut")), "Did you mean 'score'"),
        (lambda: arguments.several("tiles", "123"), "tiles must be a list, not '123'"),
        (lambda: arguments.within("dice", True, range(1, 5)), "from 1 to 4, not True"),
        (lambda: arguments.refuse_unknown("f", ["zz"], ["a", "b"]), "It takes a and b"),
    ],
)
def test_a_slip_is_explained(slip, message):
    with pytest.raises(arguments.ArgumentError, match=message):
        slip()
