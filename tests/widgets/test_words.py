"""Outcomes that are words, in each explorer."""

import json
from fractions import Fraction

import pytest

import shutbox_widgets as sb
from shutbox_widgets.chance.outcomes import COLOURS
from shutbox_widgets.classroom.dice_ids import dice_id, experiment_of
from shutbox_widgets.text import speaking
from tests.widgets.player import samples

SPINNER = sb.Die(["red", "red", "blue"])
RED, BLUE = COLOURS["red"].paint, COLOURS["blue"].paint


def test_the_lab_counts_and_charts_words():
    lab = sb.RollingLab(dice=[SPINNER], seed=1, watch="blue")
    lab.roll(3000)
    assert lab.counts["red"] == lab.faces().count(("red",)) == pytest.approx(2000, abs=100)
    view = lab._view()
    bars = view["totals"]["figure"]["data"][1]
    assert (bars["x"], bars["marker"]["color"]) == (["red", "blue"], [RED.fill, BLUE.fill])
    assert (view["totals"]["title"], view["watch"]["text"]) == ("Results of 3,000 spins", "blue")
    landed = [it["text"] for it in view["tray"]["dice"][0]["sectors"] if it["landed"]]
    assert [(word,) for word in landed] == lab.faces()[-1:]
    lab._act("watch", value=view["watch"]["allowed"][0])
    assert lab.watch == "red"


def test_many_dice_with_words_are_counted_in_any_order():
    lab = sb.RollingLab(dice=[sb.Die(list("abcdefg"))] * 3, seed=1)
    lab.roll(2000)
    assert lab.counts["a + b + c"] == sum(sorted(roll) == list("abc") for roll in lab.faces()) > 0


def test_words_stay_text_in_charts():
    lab = sb.RollingLab(dice=sb.Die(["<b>x</b>", "a&amp;b"]), show=["roll", "running", "samples"])
    view = lab._view()
    assert [row[0] for row in view["totals"]["rows"]] == ["<b>x</b>", "a&amp;b"]
    assert "<b>x</b>" in view["totals"]["assumes"]
    assert "<b>" not in json.dumps([view[it]["figure"] for it in ("totals", "running")])


def test_real_spins_are_tapped_and_pasted():
    lab = sb.RollingLab(dice=SPINNER, show=["real"])
    lab._act("tap", total=lab._view()["real"]["pad"][1]["total"])
    lab._import._on_read(None, b"red, Rojo, blue")
    lab._act("use")
    assert lab.counts == {"red": 2, "blue": 2}


def test_the_grid_picks_words():
    sums = sb.DiceSums([SPINNER] * 2, totals=("red + red",), unfolded=["chart", "listing"])
    assert sums.probability == Fraction(4, 9)
    sums._act("square", faces=["blue", "red"])
    assert (sums.totals, sums.probability) == (("red + red", "red + blue"), Fraction(8, 9))
    with pytest.raises(ValueError, match="'exactly' or 'doubles'"):
        sums.event = "at least"


def test_typing_words_leaves_behind_what_needs_numbers():
    sums = sb.DiceSums(result="product", event="at least")
    sums._act("die_faces", index=None, text="2 red, blue×1")
    assert (sums.dice, sums.result, sums.event) == ((SPINNER,) * 2, "sum", "exactly")


def test_venn_tokens_differ_in_more_than_colour():
    events = sb.Events(sb.Die(["blue", "black", "red"]), "blue", ["blue", "red"], find="B")
    assert events.probability == Fraction(2, 3)
    tokens = [token["faces"][0] for token in events._view()["venn"]["tokens"]]
    assert [text for text, *_ in tokens] == ["blu", "bla", "r"]
    assert tokens[2][1] == RED.style


@pytest.mark.parametrize("die", [SPINNER, sb.Die([1, 1, 2], ["red", "blue"])])
def test_a_tree_paints_red_red(die):
    branches = sb.Tree([die] * 2)._view()["diagram"]["branches"]
    assert {it["name"]: it["look"] for it in branches} == {"red": RED.style, "blue": BLUE.style}


def test_a_pool_of_words_has_one_id_in_any_order_and_language():
    with speaking("es"):
        pool = dice_id([sb.Die(["blue", "red", "red"])])
    assert pool == dice_id([SPINNER]) == "1f1.2x2nmjwhkzjcfqrhezle"
    assert experiment_of(pool).outcome(1) == "red"
    assert dice_id([sb.Die({1: 1, 2: 2}, ["blue", "red"])]) == "1f1.2x2"


@pytest.mark.parametrize(
    ("coin", "code"),
    [
        (sb.Die([0, 1], ["tails", "heads"]), "3-2coins"),
        (sb.Die([0, 1], ["cruz", "cara"]), "3-2monedas"),
        (sb.Die([1, 2], ["lose", "win"]), "3-2coins.lose1.win2"),
    ],
)
def test_a_coin_game_has_a_code_to_type(coin, code):
    rules = sb.Rules(3, dice=[coin] * 2)
    assert rules.code == code
    assert sb.Rules.from_id(code.upper()) == sb.Rules.from_id(rules.id) == rules


def test_a_coin_game_keeps_the_id_that_it_had():
    assert sb.Rules.from_id("3-2coins").id == "3-2f0.1norqws3dteiwce2dfmfshg"


def test_a_spinner_is_spun():
    assert sb.Rules(4, dice=[sb.Die([1, 1, 2])] * 2).describe() == (
        "With tiles 1 to 4, spin two spinners (1, 1, 2) and shut tiles that add up to the total "
        "shown; once no open tile is above 2, you may use just one; your penalty is the total of "
        "the tiles left open."
    )


def test_stored_words_open():
    lab = sb.RollingLab(dice=SPINNER, key="k")
    lab._act("hello", stored=samples(3, "rolls") | samples(2, "choices"))
    assert (lab.source, lab.watch, lab.counts) == ("real", "blue", {"red": 2, "blue": 1})
