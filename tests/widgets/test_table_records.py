"""Games that are put away, saved, or stored by an earlier release."""

import json
from pathlib import Path

import pytest

import shutbox_widgets as sb
from tests.widgets.table_play import (
    PAIR,
    RECORD,
    opened,
    playing,
    record,
    refreshed,
    typed,
    with_real_dice,
)

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize(
    "taps",
    [
        [("again", {})],
        [("setup", {"on": True}), ("start", {})],
        [("open", {"data": sb.save_game(sb.Match(PAIR)).encode()})],
    ],
)
def test_a_game_that_is_replaced_can_be_had_back_at_once_or_later(taps):
    table = typed(sb.Match(PAIR), 5, 9)
    finished = table.game

    def replace():
        for name, arguments in taps:
            table._act(name, **arguments)
        assert table.game == sb.Match(PAIR)

    replace()
    table._act("put_back")
    assert table.game == finished
    replace()
    table._act("score", text="3")
    table = refreshed(table)
    for wanted in (finished, sb.Match(PAIR).score(3), finished):
        table._act("earlier")
        assert table.game == wanted


def test_a_saved_game_keeps_its_table_options():
    table = with_real_dice("golf")
    table._act("pace", pace="quick")
    other = sb.GameTable(wooden_box=True)
    other._act("open", data=table._act("saved_game").encode())
    assert (other.game, other._sitting.options) == (table.game, table._sitting.options)


def test_version_1s_two_records_both_open_and_the_tabs_own_is_taken_only_once():
    own = (SAMPLES / "table-v1.json").read_text("utf-8")
    latest = (SAMPLES / "table-latest-v1.json").read_text("utf-8")
    assert opened({RECORD: latest}).game.players[0].name == "Cy"
    table = opened({RECORD: latest, "shutbox-table": own})
    assert (table.game.totals, playing(table)["pad"]["label"]) == (
        {"Ada": 7, "Bo": 0},
        "Bo’s penalty",
    )
    table._act("score", text="9")
    table = opened({RECORD: record(table), "shutbox-table": own})
    assert table.game.totals == {"Ada": 7, "Bo": 9}
    table._act("earlier")
    assert table.game.players[0].name == "Cy"


@pytest.mark.parametrize("sample", ["table-latest-v1.json", "table-latest-v2.json"])
def test_each_version_of_the_record_loads_and_a_damaged_one_gives_a_notice(sample):
    data = json.loads((SAMPLES / sample).read_text("utf-8"))
    assert opened({RECORD: json.dumps(data)}).game.totals == {"Cy": 12, "Di": 0}
    for change in ({"options": {"x": 1}}, {"game": {}}, {"rolls_drawn": "1"}):
        table = opened({RECORD: json.dumps(data | change)})
        assert (table.game, "could not be read" in table._frame["notice"]) == (None, True)
