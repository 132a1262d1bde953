from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shutbox_widgets as sb
from shutbox_widgets.figures.parts import mean_text
from shutbox_widgets.text import percent
from tests import oracle
from tests.widgets.exploring import unfolded


def figures(option):
    return [(each["text"], each["exact"], bool(each["best"])) for each in option["figures"]]


def outlook(explorer):
    return unfolded(explorer)._frame["view"]["outlook"]


def test_one_die_against_two():
    explorer = sb.PositionExplorer(open={3, 4})
    one, two = outlook(explorer)["dice"]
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
    ending = outlook(sb.PositionExplorer(open={2, 3, 5}))["distribution"]
    assert figures(ending)[0][:2] == ("5.63", "45/8")


def test_the_goals_can_disagree():
    view = outlook(sb.PositionExplorer(sb.presets.two_dice, open={1, 2, 3, 4}, roll=(2, 3)))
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
    assert figures(outlook(explorer)["distribution"])[0][:2] == ("5.83", "35/6")
    with pytest.raises(sb.IllegalMove):
        explorer._act("step", faces=[1, 2], tiles=[7])
    explorer._act("step", faces=[3, 4], tiles=[7])
    assert "Every tile is shut" in explorer._view()["empty"]
    explorer._act("back")
    explorer._act("back")
    assert (explorer.open_tiles, explorer.roll, explorer._view()["path"]) == (
        (1, 2, 7),
        (1, 2),
        "",
    )


def test_new_rules_keep_the_position_unless_the_box_changes():
    explorer = sb.PositionExplorer(open={3, 4})
    explorer._act("rule", field="unlucky_seven", value=True)
    assert explorer.open_tiles == (3, 4)
    explorer._act("rule", field="tiles", value=3)
    assert explorer.open_tiles == (1, 2, 3)


@settings(max_examples=30)
@given(oracle.rule_sets(most_tiles=5, any_dice=True), st.data())
def test_a_position_shows_the_oracles_values_under_any_rules(rules, data):
    open = tuple(sorted(data.draw(st.sets(st.sampled_from(rules.tiles), min_size=1))))
    view = outlook(sb.PositionExplorer(rules, open=open))
    assert figures(view["distribution"])[0][0] == mean_text(oracle.value(rules, "score", open))
    shown = {move["tiles"]: [f[0] for f in figures(move)] for move in view["moves"]["moves"]}
    assert shown == {
        move: [
            mean_text(oracle.move_value(rules, "score", open, move)),
            percent(oracle.move_value(rules, "shut", open, move)),
        ]
        for move in oracle.moves(rules, open, view["moves"]["faces"])
    }


def test_a_free_double_is_no_move_but_is_rolled_again():
    view = outlook(sb.PositionExplorer(sb.Rules(free_doubles=True), open={7}, roll=(2, 2)))
    marks = [square["note"] for row in view["rolls"]["grid"]["rows"] for square in row]
    assert (marks.count("7"), marks.count("↻"), marks.count("✕")) == (6, 6, 24)
    assert "roll again" in view["moves"]["note"]
    assert figures(view["distribution"])[1][1] == "1/5"


def test_three_dice_are_grouped_by_total():
    explorer = sb.PositionExplorer(sb.Rules(tiles=12, dice=3), open={3, 10})
    rolls = outlook(explorer)["rolls"]
    assert (rolls["title"], rolls["grid"]) == ("49 of 216 rolls allow a move", None)
    assert [kind["note"] for kind in rolls["kinds"] if kind["text"] == "10"] == ["10\n27/216"]
    explorer.roll = (6, 1, 3)
    explorer.rules = sb.Rules(tiles=12)
    assert (explorer.roll, explorer.survival) == (None, Fraction(5, 36))


def test_a_small_box_with_long_fractions_is_solved_in_slices(monkeypatch):
    monkeypatch.setattr("shutbox_widgets.analysis.pacing.slices._SLICE_SECONDS", 0)
    monkeypatch.setattr("shutbox_widgets.ui.work.SLICE_SECONDS", -1)
    spinner = sb.Die({face: 999_983 - face * face for face in range(1, 13)})
    explorer = sb.PositionExplorer(
        sb.Rules(12, dice=[spinner] * 3, free_doubles=True), show="moves"
    )
    assert explorer._frame["work"]["done"] < 0.2


def test_a_slow_box_shows_progress_and_can_be_stopped_and_resumed(monkeypatch):
    monkeypatch.setattr("shutbox_widgets.ui.explorer.rules_explorer.is_quick", lambda _: False)
    monkeypatch.setattr("shutbox_widgets.analysis.pacing.slices._SLICE_SECONDS", 0)
    monkeypatch.setattr("shutbox_widgets.ui.work.SLICE_SECONDS", -1)
    explorer = sb.PositionExplorer(
        sb.Rules(tiles=7, max_tiles=3, start_with=4), show="distribution"
    )
    assert explorer._frame["work"]
    explorer._act("stop_work")
    assert explorer._view()["outlook"] is None
    assert explorer._view()["waiting"]["resume"]
    explorer._act("resume")
    while explorer._frame["work"]:
        explorer._act("work")
    mean = figures(explorer._view()["outlook"]["distribution"])[0][0]
    assert mean == mean_text(oracle.value(explorer.rules, "score", explorer.open_tiles))
