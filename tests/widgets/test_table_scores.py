"""Real dice and real boxes: entering scores, correcting them, and printing."""

import pytest

import shutbox_widgets as sb
from tests.widgets.table_play import (
    COMPUTERS,
    PAIR,
    headline,
    playing,
    refreshed,
    tap_dice,
    tick,
    typed,
    with_real_dice,
)


@pytest.mark.parametrize("kind", ["round", "duel", "lucky7"])
def test_a_mistapped_die_is_corrected_even_when_it_ended_the_turn(kind):
    table = with_real_dice(kind, rules=sb.Rules([7, 8], "never"))
    fresh = table.game
    tap_dice(table, 3, 3)
    assert table.game.seat != 0 or kind == "duel"
    table._act("correct_roll")
    tap_dice(table, 3, 4)
    assert table.game == fresh.roll(3, 4)


def test_a_score_from_real_dice_can_be_corrected_on_the_sheet_later():
    table = with_real_dice("golf", rules=sb.Rules([7, 8], "never"))
    tap_dice(table, 3, 3)
    table._act("next")
    table._act("correct", round=1, seat=0)
    table = refreshed(table, offer=["golf"])
    table._act("score", text="8")
    assert (table.game.totals["Player 1"], table.game.seat) == (8, 1)


@pytest.mark.parametrize(
    ("tiles", "scoring", "text", "penalty"),
    [
        (9, "count", "7", 1),
        (9, "count", "3 4", 2),
        (9, "count", "34", 2),
        (9, "count", "0", 0),
        (12, "count", "12", 1),
        (9, "sum", "7", 7),
        (9, "sum", "3 4", 7),
        (9, "sum", "34", 34),
        (12, "digits", "11 3", 311),
        (20, "digits", "1920", 1920),
    ],
)
def test_the_pad_reads_open_tiles_under_every_scoring(tiles, scoring, text, penalty):
    table = typed(sb.Match(PAIR, sb.Rules(tiles, scoring=scoring)), text)
    assert table.game.totals["Ada"] == penalty


@pytest.mark.parametrize(("text", "why"), [("34", "no tile 34"), (" ", "Tap the tiles left open")])
def test_the_pad_says_why_it_cannot_count_tiles(text, why):
    table = typed(sb.Match(PAIR, sb.Rules(12, scoring="count")), text)
    assert why in playing(table)["pad"]["error"]


def test_a_score_meant_for_a_square_that_another_tab_has_filled_goes_to_nobody():
    table = typed(sb.Match(PAIR, game="golf"), 5)
    table._act("score", text="9", square=[1, 0])
    assert table.game.totals == {"Ada": 5, "Bo": 0}
    assert "had just changed" in playing(table)["pad"]["error"]


def test_a_slip_can_be_corrected_after_it_ended_the_match():
    table = typed(sb.Match(PAIR, game="knockout"), 45, 3)
    table._act("correct", round=1, seat=0)
    table._act("score", text="54")
    assert playing(table)["pad"]["error"] == "A penalty in this box is from 0 to 45."
    table._act("score", text="4")
    assert headline(table) == ("Ada’s turn", "Round 2. Total 4; out at 45.")
    table._act("correct", round=1, seat=1)
    table._act("rub_out")
    assert table.game.totals == {"Ada": 4, "Bo": 0}
    table._act("put_back")
    assert table.game.totals == {"Ada": 4, "Bo": 3}


def test_a_typed_zero_is_no_shut_box_where_the_last_tile_matters():
    table = typed(sb.Match(PAIR, sb.presets.two_to_go), 0)
    table._act("score_shut")
    assert table.game.winners == ("Bo",)


def test_a_computer_can_join_a_real_box():
    table = typed(sb.Match([COMPUTERS[2], "Ada"], game="golf"))
    while playing(table)["pad"] is None:
        tick(table)
    assert (playing(table)["area"], playing(table)["pad"]["label"]) == (None, "Ada’s penalty")


def test_a_match_too_long_or_too_wide_for_one_page_prints_every_score():
    rules = sb.Rules(20, scoring="digits")
    match = sb.Match(list("ABCDEFGH"), rules, "golf", rounds=45).score(rules.tiles)
    pages = sb.GameTable(match)._act("pages")
    squares = {(name, row["round"]) for it in pages for name in it["names"] for row in it["rows"]}
    assert (len(pages), len(squares)) == (4, 8 * 45)
    assert pages[0]["rows"][0]["cells"][0]["penalty"] == "".join(map(str, range(1, 21)))
