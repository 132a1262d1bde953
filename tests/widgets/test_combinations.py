import json

import pytest

import shutbox_widgets as sb
from tests.widgets.player import samples


def offer(finder, *tiles):
    for tile in tiles:
        finder._act("tile", tile=tile)
    finder._act("check")
    view = finder._view()["finder"]
    return f"{view['feedback']} {view['progress']}"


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


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_of_the_found_ways_opens_and_is_kept_on_the_device(version):
    finder = sb.Combinations(find=True, key="k")
    finder._act("hello", stored=samples(version, "combinations"))
    assert finder.found == ((8,), (3, 5))
    records = finder._frame["records"]
    assert json.loads(records[0]["text"]) == json.loads(*samples(2, "combinations").values())
    assert {record["scope"] for record in records} == {"page"}


def test_starting_again_can_be_undone():
    finder = sb.Combinations(total=2, find=True)
    offer(finder, 2)
    finder._act("again")
    assert finder.found == ()
    finder._act("put_back")
    assert (finder.found, finder.done) == (((2,),), True)


def test_a_big_box_counts_every_way_but_draws_only_some():
    ways = sb.Combinations(sb.Rules(tiles=20, dice=3), total=105)._view()["ways"]
    assert ways["title"] == "15,272 ways to make 105"
    assert sum(len(group["ways"]) for group in ways["groups"]) <= 120
