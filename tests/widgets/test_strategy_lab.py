import json

import pytest
from hypothesis import given, settings

import shutbox_widgets as sb
from shutbox_widgets.figures.parts import mean_text
from tests import oracle


def results(lab):
    return lab._frame["view"]["comparison"]


@settings(max_examples=15)
@given(oracle.rule_sets(most_tiles=5, any_dice=True))
def test_the_lab_shows_the_oracles_mean_under_any_rules(rules):
    lab = sb.StrategyLab(seed=1)
    lab.rules = rules
    lab.play(1)
    assert json.dumps(lab._frame, allow_nan=False)
    perfect = results(lab)["exact"]["rows"][-1]["cells"][0].replace(",", "")
    assert float(perfect) == pytest.approx(
        oracle.value(rules, "score", rules.tiles), abs=0.006, rel=1e-4
    )


def test_ordering_the_tiles_builds_highest_first_which_ties_with_it_on_the_same_dice():
    lab = sb.StrategyLab(sb.presets.auto_one_die, seed=1)
    for tile in range(2, 10):
        lab._act("move", tile=tile, place=0)
    lab.play(100)
    mine, highest, *_ = results(lab)["exact"]["rows"]
    assert mine["cells"] == highest["cells"] == ["11.24", "9.5%"]
    assert results(lab)["race"]["seen"]["rows"][1]["note"].endswith("won 0, tied 100, lost 0")


def test_playing_on_continues_the_run_and_new_dice_start_another():
    lab = sb.StrategyLab(strategies=["Highest first"], seed=3, show="simulation")
    lab.play(10)
    lab.play(90)
    seen = sb.simulate(lab.rules, sb.strategies.highest_first, 100, seed=3)
    view = results(lab)["race"]
    assert view["seen"]["rows"][0]["cells"] == [mean_text(seen.mean), str(seen.shuts)]
    assert "Exact" not in view["chart"]["header"]
    with pytest.raises(ValueError, match="at most 1,000,000"):
        lab.play(1_000_000)
    lab._act("new_dice")
    lab._act("put_back")
    assert results(lab)["race"] == view
    lab._act("new_dice")
    lab.play(100)
    assert results(lab)["race"]["seen"] != view["seen"]


def test_a_pupils_function_is_compared_and_its_failure_is_explained():
    mine = {"Last": lambda turn: turn.legal_moves[-1], "Cheat": lambda turn: turn.open}
    lab = sb.StrategyLab(sb.Rules(tiles=5), mine)
    assert [row["name"] for row in results(lab)["exact"]["rows"]] == ["Last"]
    assert len(results(lab)["problems"]) == 1
    lab.strategies = {**mine, "Cheat": sb.strategies.highest_first}
    assert results(lab)["problems"] == []
    with pytest.raises(ValueError, match="not 'Luckiest'"):
        lab.strategies = ["Luckiest"]


def test_the_lab_compares_strategies_under_any_dice():
    lab = sb.StrategyLab(sb.Rules(tiles=12, dice=(sb.Die(8), sb.Die(8))), seed=1)
    lab.play(10_000)
    exact, seen = results(lab)["exact"]["rows"][-1], results(lab)["race"]["seen"]["rows"][-1]
    assert exact["cells"][0] == "19.94"
    assert float(seen["cells"][0]) == pytest.approx(19.94, abs=0.6)
