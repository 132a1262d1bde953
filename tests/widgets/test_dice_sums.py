from fractions import Fraction

import pytest

import shutbox_widgets as sb
from tests.widgets.exploring import unfolded, written


@pytest.mark.parametrize(
    ("settings", "chance", "outcomes"),
    [
        ({}, "1/6", 6),
        ({"totals": [11, 12]}, "1/12", 3),
        ({"totals": []}, "0", 0),
        ({"event": "at least", "totals": 10}, "1/6", 6),
        ({"event": "at most", "totals": 5}, "5/18", 10),
        ({"event": "doubles"}, "1/6", 6),
        ({"sides": 20, "event": "doubles"}, "1/20", 20),
        ({"dice": 1, "sides": 8, "event": "at least", "totals": 6}, "3/8", 3),
        ({"result": "difference", "totals": 1}, "5/18", 10),
        ({"result": "product", "totals": 12}, "1/9", 4),
        ({"result": "largest", "event": "at most", "totals": 3}, "1/4", 9),
        ({"dice": [sb.Die([0, 1], names=["T", "H"]), sb.Die(4)], "totals": 4}, "1/4", 2),
    ],
)
def test_the_grid_the_list_and_the_chart_agree_with_the_probability(settings, chance, outcomes):
    sums = unfolded(sb.DiceSums(**settings))
    view = sums._view()
    assert sums.probability == Fraction(chance)
    assert (
        sum(cell["pressed"] for row in view["grid"]["squares"]["rows"] for cell in row) == outcomes
    )
    assert len(view["outcomes"]["rolls"]) == outcomes
    picked = [t["y"] for t in view["chart"]["figure"]["data"] if t["name"] == "Picked"]
    assert sum(map(sum, picked)) == outcomes


def test_the_mistaken_count_stands_beside_the_true_one():
    sums = sb.DiceSums(ordered=False)
    right, wrong = (written(row["forms"]) for row in sums._view()["answer"])
    assert (right[:4], wrong[:10], sums.probability) == ("6/36", "3/21 = 1/7", Fraction(1, 6))


def test_three_dice_list_their_outcomes_with_how_many_orders_each_has():
    outcomes = sb.DiceSums(3, totals=9)._view()["outcomes"]
    assert outcomes["title"] == "25 outcomes for a total of 9"
    assert [int(roll["note"][0]) for roll in outcomes["rolls"]] == [6, 6, 3, 3, 6, 1]


def test_changing_the_dice_keeps_the_totals_possible():
    sums = sb.DiceSums(6, 20, event="at least", totals=6)
    assert sums.probability == 1
    sums.totals = 100
    sums._act("die_kind", index=None, kind="d4")
    sums._act("dice_count", value=2)
    assert (sums.dice, sums.sides) == (2, 4)
    assert (sums.totals, sums.probability) == ((5,), Fraction(10, 16))
    with pytest.raises(ValueError, match="from 2 to 8"):
        sums.totals = [9]
    assert sums.totals == (5,)


def test_sichermans_dice_have_the_ordinary_totals_but_other_doubles():
    sums = unfolded(sb.DiceSums([sb.Die([1, 2, 2, 3, 3, 4]), sb.Die([1, 3, 4, 5, 6, 8])]))
    view, usual = sums._view(), unfolded(sb.DiceSums())._view()
    assert view["listing"]["rows"] == usual["listing"]["rows"]
    assert sum(cell["pressed"] for row in view["grid"]["squares"]["rows"] for cell in row) == 6
    assert [roll["note"] for roll in view["outcomes"]["rolls"]] == [
        "1 way",
        "2 ways",
        "2 ways",
        "1 way",
    ]
    assert view["order"] is None
    sums.event = "doubles"
    assert sums.probability == Fraction(4, 36)


def test_dice_with_too_many_results_are_refused_and_change_nothing():
    sums = sb.DiceSums(4, result="product")
    with pytest.raises(ValueError, match="over 250"):
        sums._act("die_kind", index=None, kind="d20")
    with pytest.raises(ValueError, match="over 250"):
        sums.sides = 20
    assert (sums.dice, sums.sides, sums.result) == (4, 6, "product")
