import dataclasses
import json
import re
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import shutbox_widgets as sb
from shutbox_widgets.analysis.solving.graph import graph_of
from tests import oracle


@given(oracle.rule_sets(most_tiles=9, any_dice=True), st.data())
def test_rules_agree_with_the_oracle(rules, data):
    some = tuple(sorted(data.draw(st.sets(st.sampled_from(rules.tiles), min_size=1))))
    for open in (rules.tiles, some):
        assert rules.dice_choices(open) == oracle.dice(rules, open)
        assert rules.penalty(open) == oracle.penalty(rules, open)
        for faces in [*oracle.chances(rules, 1), *oracle.chances(rules, len(rules.dice))]:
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
        ({"dice": 5}, "1 to 4 dice"),
        ({"dice": (8, 8)}, "dice=(Die(8), Die(6)), not (8, 8)"),
        ({"dice": []}, "1 to 4 dice"),
        ({"combine": "divide"}, "'add', 'subtract' or 'multiply'"),
        ({"combine": ()}, "at least one way"),
        ({"dice": 3, "combine": "subtract"}, "exactly two dice, not 3"),
        ({"dice": [sb.Die([4])] * 2, "free_doubles": True}, "only doubles"),
        ({"free_doubles": "no"}, "True or False"),
        ({"tiles": 20, "dice": 4, "combine": ("add", "multiply")}, "too big to solve"),
        ({"max_tiles": 0}, "1 or more"),
        ({"unlucky_seven": "yes"}, "True or False"),
        ({"finish_with": 10}, "cannot finish with 10: this box has tiles 1 to 9"),
        ({"tiles": (4, 5), "start_with": 2}, "cannot start with 2"),
    ],
)
def test_impossible_rules_are_refused_with_the_reason(fields, reason):
    with pytest.raises(sb.RulesError, match=re.escape(reason)):
        sb.Rules(**fields)


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: sb.Rules(tilez=12), "Did you mean 'tiles'"),
        (lambda: sb.Rules().replace(free_double=True), "Did you mean 'free_doubles'"),
        (lambda: sb.Rules().legal_moves({1, 2}, 3), "faces must be a list"),
        (lambda: sb.Rules().penalty(["3"]), "open must be a list of whole numbers"),
        (lambda: sb.Rules().dice_choices(None), "open must be a list"),
        (lambda: sb.Rules().rolls(3), "from 1 to 2"),
        (lambda: sb.presets.name("clasic"), "Did you mean 'classic'"),
    ],
)
def test_a_slip_says_what_was_wrong(call, reason):
    with pytest.raises(ValueError, match=reason):
        call()


@given(oracle.rule_sets(most_tiles=8, any_dice=True))
def test_the_size_of_a_rule_set_is_reckoned_rightly(rules):
    graph = graph_of(rules)
    assert rules._choices() == max(len(offers.moves) for offers in graph.offers.values())


@pytest.mark.parametrize(
    ("rules", "label"),
    [
        (sb.Rules(), "Play tiles 1 to 9 with two dice, or just one if no tile above 6 is left"),
        (sb.Rules(6, dice=1), "Play tiles 1 to 6 with one die"),
        (
            sb.Rules(12, "never", dice=(sb.Die(8), sb.Die(4)), combine=("subtract", "add")),
            "Play tiles 1 to 12 with one 8-sided die and one 4-sided die; add or subtract the dice",
        ),
        (
            sb.Rules((1, 3), "never", dice=[sb.Die([0, 1], names=["tails", "heads"])] * 3),
            "Play tiles 1 and 3 with three coins (tails = 0, heads = 1)",
        ),
        (
            sb.Rules(4, dice=sb.Die({1: 30, 2: 1, 4: 2})),
            "Play tiles 1 to 4 with one spinner (1 on 30 parts, 2 on 1 part and 4 on 2 parts)",
        ),
    ],
)
def test_the_label_is_a_plain_sentence(rules, label):
    assert rules.label == label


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


@pytest.mark.parametrize("rules", [sb.Rules(), sb.Rules(dice=(sb.Die([0, 1], ["t", "h"]),) * 2)])
def test_rules_survive_being_stored_as_a_plain_dataclass(rules):
    assert sb.Rules(**json.loads(json.dumps(dataclasses.asdict(rules)))) == rules
