import json
from fractions import Fraction
from pathlib import Path

import pytest

import shutbox_widgets as sb
from shutbox_widgets.ui.explorer.chances import chance_forms

SAMPLES = Path(__file__).parents[1] / "samples"
EXPLORERS = [sb.DiceSums, sb.RollingLab, sb.Combinations, sb.PositionExplorer, sb.StrategyLab]


def written(forms):
    terms = (f"{t.get('sign', '')} {t.get('text') or t['top'] + '/' + t['bottom']}" for t in forms)
    return " ".join(terms).strip()


@pytest.mark.parametrize(
    ("count", "out_of", "text"),
    [
        (6, 36, "6/36 = 1/6 ≈ 0.167 ≈ 16.7%"),
        (11, 36, "11/36 ≈ 0.306 ≈ 30.6%"),
        (18, 36, "18/36 = 1/2 = 0.5 = 50%"),
        (1, 16, "1/16 ≈ 0.063 ≈ 6.3%"),
        (0, 36, "0/36 = 0 = 0%"),
        (36, 36, "36/36 = 1 = 100%"),
        (1, 46656, "1/46,656 ≈ 0.000021 ≈ 0.0021%"),
        (46655, 46656, "46,655/46,656 ≈ 0.99998 ≈ 99.998%"),
    ],
)
def test_a_chance_is_never_rounded_to_impossible_or_certain(count, out_of, text):
    assert written(chance_forms(count, out_of)) == text


@pytest.mark.parametrize("explorer", EXPLORERS)
def test_each_part_can_be_shown_alone_and_more_unfolded_later(explorer):
    whole = len(json.dumps(explorer()._frame["view"]))
    for part in explorer._parts:
        assert json.dumps(explorer(show=part)._frame["view"], allow_nan=False)
    widget = explorer(show=[])
    bare = len(json.dumps(widget._frame["view"]))
    widget.show = None
    assert bare < whole / 4 < len(json.dumps(widget._frame["view"]))
    with pytest.raises(ValueError, match="not 'everything'"):
        widget.show = ["everything"]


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
    ],
)
def test_the_grid_the_list_and_the_chart_agree_with_the_probability(settings, chance, outcomes):
    sums = sb.DiceSums(**settings)
    view = sums._view()
    assert sums.probability == Fraction(chance)
    assert sum(cell["pressed"] for row in view["grid"]["rows"] for cell in row) == outcomes
    assert len(view["outcomes"]["rolls"]) == outcomes
    picked = [t["y"] for t in view["chart"]["figure"]["data"] if t["name"] == "Picked"]
    assert sum(map(sum, picked)) == outcomes


def test_the_mistaken_count_stands_beside_the_true_one():
    sums = sb.DiceSums(ordered=False)
    right, wrong = (written(row["forms"]) for row in sums._view()["answer"]["rows"])
    assert (right[:4], wrong[:10], sums.probability) == ("6/36", "3/21 = 1/7", Fraction(1, 6))


def test_three_dice_list_their_outcomes_with_how_many_orders_each_has():
    outcomes = sb.DiceSums(3, totals=9)._view()["outcomes"]
    assert outcomes["title"] == "25 outcomes for a total of 9"
    assert [int(roll["note"][0]) for roll in outcomes["rolls"]] == [6, 6, 3, 3, 6, 1]


def test_changing_the_dice_keeps_the_totals_possible():
    sums = sb.DiceSums(6, 20, event="at least", totals=6)
    assert sums.probability == 1
    sums.totals = 100
    sums._act("dice", dice=2, sides=4)
    assert (sums.totals, sums.probability) == ((5,), Fraction(10, 16))
    with pytest.raises(ValueError, match="from 2 to 8"):
        sums.totals = [9]
    assert sums.totals == (5,)


def test_a_hidden_control_cannot_be_used():
    with pytest.raises(ValueError, match="cannot be changed here"):
        sb.Combinations(show="ways")._act("total", value=3)


def offer(finder, *tiles):
    for tile in tiles:
        finder._act("tile", tile=tile)
    finder._act("check")
    view = finder._view()["finder"]
    return f"{view['feedback']['text']} {view['progress']['text']}"


def test_finding_them_all_recognises_repeats_and_reorderings():
    finder, finishes = sb.Combinations(total=5, find=True), []
    finder.observe(lambda change: finishes.append(change["new"]), "done")
    assert offer(finder, 2, 3) == "Yes! 2 + 3 is a new way. 2 more to find."
    assert offer(finder, 2, 3) == "You have already found 2 + 3. 2 more to find."
    assert offer(finder, 3, 2).startswith("3 + 2 uses the same tiles as 2 + 3.")
    assert offer(finder, 1) == "1 is too small. 2 more to find."
    assert "1 + 4" not in json.dumps(finder._frame)
    offer(finder, 4)
    assert offer(finder, 5).endswith("You found them all!")
    assert (finder.found, finishes) == (((5,), (1, 4), (2, 3)), [True])
    finder.total = 6
    assert (finder.found, finder.done) == ((), False)


def test_ways_follow_the_open_tiles_and_the_rules():
    ways = sb.Combinations(total=12, open={1, 2, 3, 9})
    assert ways.ways == ((3, 9), (1, 2, 9))
    ways._act("tile", tile=3)
    assert ways.ways == ((1, 2, 9),)
    ways.total = 40
    ways.rules = sb.Rules(tiles=(5, 7, 12), max_tiles=2)
    assert (ways.open_tiles, ways.total, ways.ways) == ((5, 7, 12), 24, ())
    finder = sb.Combinations(sb.Rules(max_tiles=2), find=True)
    assert offer(finder, 1, 2, 5).startswith("These rules do not allow 1 + 2 + 5")


def test_version_1_of_the_found_ways_still_opens():
    finder = sb.Combinations(find=True, key="k")
    text = (SAMPLES / "combinations-v1.json").read_text(encoding="utf-8")
    finder._act("hello", stored={"shutbox-combinations": text})
    assert finder.found == ((8,), (3, 5))
    assert json.loads(finder._frame["records"][0]["text"]) == json.loads(text)
