import json
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shutbox_widgets as sb
from shutbox_widgets.figures.parts import mean_text
from shutbox_widgets.text import percent
from tests import oracle


def figures(option):
    return [(each["text"], each["exact"], bool(each["best"])) for each in option["figures"]]


def test_one_die_against_two():
    explorer = sb.PositionExplorer(open={3, 4})
    one, two = explorer._view()["dice"]
    assert (explorer.survival, two["pressed"]) == (Fraction(11, 36), True)
    assert (figures(one)[1], figures(two)[1]) == (
        ("5.6%", "1/18", False),
        ("19.0%", "41/216", True),
    )
    explorer.open_tiles = {4}
    assert explorer.survival == Fraction(1, 6)
    explorer.dice = 2
    assert explorer.survival == Fraction(1, 12)


def test_a_half_rounds_up():
    ending = sb.PositionExplorer(open={2, 3, 5})._view()["distribution"]
    assert figures(ending)[0][:2] == ("5.63", "45/8")


def test_the_goals_can_disagree():
    view = sb.PositionExplorer(sb.presets.two_dice, open={1, 2, 3, 4}, roll=(2, 3))._view()
    lower, likelier = view["moves"]["moves"]
    assert (lower["tiles"], likelier["tiles"]) == ((2, 3), (1, 4))
    assert [(f[0], f[2]) for f in (figures(lower)[0], figures(likelier)[0])] == [
        ("4.11", True),
        ("4.21", False),
    ]
    assert (figures(lower)[1][1:], figures(likelier)[1][1:]) == (("1/9", False), ("37/324", True))
    five = next(row for row in view["tree"]["rows"] if row["roll"] == "5")
    assert (five["best"], five["differ"], five["pressed"]) == (["2 + 3", "1 + 4"], True, True)


def test_stepping_down_the_tree_and_back():
    explorer = sb.PositionExplorer(open={1, 2, 7})
    explorer._act("step", faces=[1, 2], tiles=[1, 2])
    assert figures(explorer._view()["distribution"])[0][:2] == ("5.83", "35/6")
    with pytest.raises(sb.IllegalMove):
        explorer._act("step", faces=[1, 2], tiles=[7])
    explorer._act("step", faces=[3, 4], tiles=[7])
    assert "Every tile is shut" in explorer._view()["empty"]
    explorer._act("back")
    explorer._act("back")
    assert (explorer.open_tiles, explorer.roll, explorer._view()["path"]) == ((1, 2, 7), (1, 2), [])


def test_new_rules_keep_the_position_unless_the_box_changes():
    explorer = sb.PositionExplorer(open={3, 4})
    explorer._act("rule", field="unlucky_seven", value=True)
    assert explorer.open_tiles == (3, 4)
    explorer._act("rule", field="tiles", value=3)
    assert explorer.open_tiles == (1, 2, 3)


@settings(max_examples=30)
@given(oracle.rule_sets(most_tiles=5), st.data())
def test_a_position_shows_the_oracles_values_under_any_rules(rules, data):
    open = tuple(sorted(data.draw(st.sets(st.sampled_from(rules.tiles), min_size=1))))
    view = sb.PositionExplorer(rules, open=open)._frame["view"]
    assert figures(view["distribution"])[0][0] == mean_text(oracle.value(rules, "score", open))
    shown = {move["tiles"]: [f[0] for f in figures(move)] for move in view["moves"]["moves"]}
    assert shown == {
        move: [
            mean_text(oracle.move_value(rules, "score", open, move)),
            percent(oracle.move_value(rules, "shut", open, move)),
        ]
        for move in oracle.moves(rules, open, view["moves"]["faces"])
    }


@settings(max_examples=15)
@given(oracle.rule_sets(most_tiles=5))
def test_the_lab_shows_the_oracles_mean_under_any_rules(rules):
    lab = sb.StrategyLab(seed=1)
    lab.rules = rules
    lab.play(1)
    assert json.dumps(lab._frame, allow_nan=False)
    perfect = lab._view()["exact"]["rows"][-1]["cells"][0].replace(",", "")
    assert float(perfect) == pytest.approx(
        oracle.value(rules, "score", rules.tiles), abs=0.006, rel=1e-4
    )


def test_ordering_the_tiles_builds_highest_first_which_ties_with_it_on_the_same_dice():
    lab = sb.StrategyLab(sb.presets.auto_one_die, seed=1)
    for tile in range(2, 10):
        lab._act("move", tile=tile, place=0)
    lab.play(100)
    mine, highest, *_ = lab._view()["exact"]["rows"]
    assert mine["cells"] == highest["cells"] == ["11.24", "9.5%"]
    assert lab._view()["simulation"]["table"]["rows"][1]["note"].endswith("won 0, tied 100, lost 0")


def test_playing_on_continues_the_run_and_new_dice_start_another():
    lab = sb.StrategyLab(strategies=["Highest first"], seed=3, show="simulation")
    lab.play(10)
    lab.play(90)
    seen = sb.simulate(lab.rules, sb.strategies.highest_first, 100, seed=3)
    view = lab._view()["simulation"]
    assert view["table"]["rows"][0]["cells"] == [mean_text(seen.mean), str(seen.shuts)]
    assert "Exact" not in view["chart"]["header"]
    with pytest.raises(ValueError, match="at most 1,000,000"):
        lab.play(1_000_000)
    lab._act("new_dice")
    lab.play(100)
    assert lab._view()["simulation"]["table"] != view["table"]


def test_a_pupils_function_is_compared_and_its_failure_is_explained():
    mine = {"Last": lambda turn: turn.legal_moves[-1], "Cheat": lambda turn: turn.open}
    lab = sb.StrategyLab(sb.Rules(tiles=5), mine)
    assert [row["name"] for row in lab._view()["exact"]["rows"]] == ["Last"]
    assert len(lab._view()["problems"]) == 1
    lab.strategies = {**mine, "Cheat": sb.strategies.highest_first}
    assert lab._frame["view"]["problems"] == []
    with pytest.raises(ValueError, match="not 'Luckiest'"):
        lab.strategies = ["Luckiest"]
