"""Each table's counts, typed into the rolling lab."""

import pytest

import shutbox_widgets as sb


@pytest.fixture
def lab():
    made = sb.RollingLab(dice=1, sides=4)
    made._act("paper", value=True)
    for table, result, count in ((1, 2, 5), (3, 2, 1), (3, 4, 70), (3, 4, 7)):
        made._act("tally", table=table, result=result, count=count)
    return made


def grid(lab):
    return lab._view()["tallies"]["tables"]


def test_tables_join_the_real_rolls_and_a_correction_replaces_its_count(lab):
    lab._act("tap", total=1)
    assert lab.counts == {1: 1, 2: 6, 3: 0, 4: 7}
    assert grid(lab) == [[0, 5, 0, 0], [0, 0, 0, 0], [0, 1, 0, 7]]
    again = sb.RollingLab(dice=1, sides=4)
    again._act("hello", stored=lab._keeper.texts())
    assert (again.counts, grid(again)) == (lab.counts, grid(lab))


@pytest.mark.parametrize("discard", ["clear", "undo"])
def test_tallies_can_be_brought_back(lab, discard):
    before = grid(lab)
    lab._act(discard)
    assert grid(lab) != before
    lab._act("bring_back")
    assert grid(lab) == before


@pytest.mark.parametrize(
    ("table", "result", "count"), [(0, 1, 1), (41, 1, 1), (1, 5, 1), (1, 2, -1), (1, 2, 10_000)]
)
def test_what_is_out_of_range_changes_nothing(lab, table, result, count):
    with pytest.raises(ValueError, match=r"\d"):
        lab._act("tally", table=table, result=result, count=count)
    assert lab.rolls == 13
