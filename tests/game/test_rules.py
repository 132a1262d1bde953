import re
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import shutbox_widgets as sb
from tests import oracle


@given(oracle.rule_sets(most_tiles=9), st.data())
def test_rules_agree_with_the_oracle(rules, data):
    some = tuple(sorted(data.draw(st.sets(st.sampled_from(rules.tiles), min_size=1))))
    for open in (rules.tiles, some):
        assert rules.dice_choices(open) == oracle.dice(rules, open)
        assert rules.penalty(open) == oracle.penalty(rules, open)
        for faces in oracle.rolls(1) + oracle.rolls(2):
            assert sorted(rules.legal_moves(open, faces)) == sorted(
                oracle.moves(rules, open, faces)
            )


def test_ways_to_shut_each_total_on_a_full_box():
    rolls = [(1,)] + [(total // 2, total - total // 2) for total in range(2, 13)]
    ways = [len(sb.Rules().legal_moves(range(1, 10), faces)) for faces in rolls]
    assert ways == [1, 1, 2, 2, 3, 4, 5, 6, 8, 9, 10, 12]


@pytest.mark.parametrize(
    ("fields", "faces", "moves"),
    [
        ({"moves": "jackpot"}, (6, 2), ((8,), (2, 6))),
        ({"moves": "jackpot"}, (3, 3), ((6,),)),
        ({"moves": "thai"}, (6, 2), ((8,), (6,), (2,))),
        ({"max_tiles": 2}, (6, 6), ((3, 9), (4, 8), (5, 7))),
        ({"unlucky_seven": True}, (3, 4), ()),
        ({"start_with": 2}, (3, 3), ((2, 4), (1, 2, 3))),
    ],
)
def test_moves_of_each_variant_come_highest_first(fields, faces, moves):
    assert sb.Turn(sb.Rules(**fields)).roll(*faces).legal_moves == moves


@pytest.mark.parametrize(
    ("scoring", "open", "penalty"),
    [
        ("sum", {3, 5}, 8),
        ("count", {3, 5}, 2),
        ("digits", {5, 2, 1}, 125),
        ("digits", {3, 7, 9, 11}, 37911),
        ("digits", set(), 0),
        ("digits", range(1, 17), 12345678910111213141516),
    ],
)
def test_scoring(scoring, open, penalty):
    assert sb.Rules(16, scoring=scoring).penalty(open) == penalty


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"tiles": 0}, "1 to 20 tiles, not 0"),
        ({"tiles": 21}, "1 to 20 tiles, not 21"),
        ({"tiles": ()}, "at least one tile"),
        ({"tiles": (3, 3)}, "Tile 3 is there twice"),
        ({"tiles": (0, 1)}, "1 to 99, not 0"),
        ({"tiles": "9"}, "whole numbers"),
        ({"tiles": True}, "whole numbers"),
        ({"tiles": range(1, 10**12)}, "at most 20 tiles"),
        ({"one_die": "sometimes"}, "'choice', 'auto', 'never' or 'always'"),
        ({"max_tiles": 0}, "1 or more"),
        ({"unlucky_seven": "yes"}, "True or False"),
        ({"finish_with": 10}, "cannot finish with 10: this box has tiles 1 to 9"),
        ({"tiles": (4, 5), "start_with": 2}, "cannot start with 2"),
    ],
)
def test_impossible_rules_are_refused_with_the_reason(fields, reason):
    with pytest.raises(sb.RulesError, match=re.escape(reason)):
        sb.Rules(**fields)


def test_rules_are_frozen_values():
    spellings = {sb.Rules(3), sb.Rules([3, 2, 1]), sb.Rules(np.int64(3)), sb.Rules(np.arange(1, 4))}
    assert spellings == {sb.Rules(tiles=3)}
    with pytest.raises(AttributeError):
        sb.Rules().tiles = 12


def test_presets_compose_and_each_describes_itself_differently():
    mixed = sb.presets.thai.replace(tiles=12, scoring="count")
    assert repr(mixed) == "Rules(tiles=12, moves='thai', scoring='count')"
    every = sb.presets.by_name.values()
    assert len({r.describe() for r in every}) == len({r.label for r in every}) == len(every)


def test_importing_the_package_and_playing_loads_nothing_heavy():
    code = "import sys, shutbox_widgets as sb; sb.Turn().roll(1, 2); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "shutbox_widgets.game.turn" in loaded
    assert not {"numpy", "plotly", "ipywidgets"} & set(loaded)
