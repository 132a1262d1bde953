"""Every cell is accounted for, or the reader asks; and giving the roles settles it."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox_widgets import AmbiguousTally, TallyError, read_rolls
from tests.tallies.test_layouts import TOTALS, strokes, turned, written


def good_tables(random):
    """The rolls, and {layout: (rows, each column's role)}."""
    dice = [(random.randint(1, 6), random.randint(1, 6)) for _ in range(60)]
    rolls = list(map(sum, dice))
    thirds = [rolls[at::3] for at in range(3)]
    counts = [(total, rolls.count(total)) for total in TOTALS]
    groups = [[total, *(third.count(total) for third in thirds)] for total in TOTALS]
    log = [[n, *pair, sum(pair)] for n, pair in enumerate(dice, 1)]
    grid = [[a, *(dice.count((a, b)) for b in range(1, 7))] for a in range(1, 7)]
    return rolls, {
        "list": ([["Sum"], *turned([rolls])], "rolls"),
        "bare list": (turned([rolls]), "rolls"),
        "numbered": ([["Roll", "Sum"], *enumerate(rolls, 1)], "ignore rolls"),
        "joined": ([["Dice"], *([f"{a}+{b}"] for a, b in dice)], "rolls"),
        "pupils": ([["Ann", "Bo", "Cy"], *turned(thirds)], "rolls rolls rolls"),
        "dice": ([["Die 1", "Die 2"], *dice], "die die"),
        "log": ([["Roll", "Die 1", "Die 2", "Sum"], *log], "ignore die die totals"),
        "bare log": (log, "ignore die die totals"),
        "frequencies": ([["Sum", "Frequency"], *counts], "totals counts"),
        "bare frequencies": (counts, "totals counts"),
        "strokes": ([["Sum", "Tally"], *((t, strokes(n)) for t, n in counts)], "totals counts"),
        "groups": ([["Group", "Red", "Blue", "Green"], *groups], "totals counts counts counts"),
        "groups and total": (
            [["Sum", "Ann", "Bo", "Cy", "Total"], *([*row, sum(row[1:])] for row in groups)],
            "totals counts counts counts ignore",
        ),
        "grid": ([["", *range(1, 7)], *grid], "die" + " counts" * 6),
    }


# Under a name, figures that dice could have given are a pupil's rolls: nothing can tell.
STRAYS = {
    "Age": lambda random, n: random.choice([11, 12]),
    "Siblings": lambda random, n: random.randint(0, 3),
    "Fresh start": lambda random, n: n % 2,
    "Height": lambda random, n: random.randint(120, 170),
    "Points": lambda random, n: 3 * n,
    "Level": lambda random, n: 2 + n // 8,
    "Seconds": lambda random, n: round(random.uniform(1, 9), 1),
    "Colour": lambda random, n: random.choice(["Pink", "Grey"]),
    "Score": lambda random, n: random.randint(10, 99),
    "Sum of prizes": lambda random, n: random.randint(2, 5),
    "Number of pets": lambda random, n: random.randint(0, 3),
}
LAYOUTS = list(good_tables(Random(0))[1])


def with_column(rows, roles, stray, random):
    headed = any(isinstance(cell, str) for cell in rows[0])
    cells = [stray] * headed + [STRAYS[stray](random, n) for n in range(len(rows) - headed)]
    at, columns, roles = random.randint(0, len(rows[0])), turned(rows), roles.split()
    columns.insert(at, cells)
    roles.insert(at, "ignore")
    return turned(columns), roles


def never_miscounted(rows, rolls):
    with suppress(TallyError):
        assert Counter(read_rolls(text=written(rows)).counts) == Counter(rolls), written(rows)


cases = given(
    st.integers(0, 10**6).map(Random), st.sampled_from(LAYOUTS), st.sampled_from(list(STRAYS))
)


@settings(max_examples=300)
@cases
def test_an_unrelated_column_or_row_never_changes_the_count_in_silence(random, layout, stray):
    rolls, tables = good_tables(random)
    rows, roles = tables[layout]
    wider, _ = with_column(rows, roles, stray, random)
    never_miscounted(wider, rolls)
    never_miscounted(turned(wider), rolls)
    for lines in (list(rows), turned(rows)):
        row = [stray, *(STRAYS[stray](random, n) for n in range(max(1, len(lines[0]) - 1)))]
        lines.insert(random.choice([len(lines), random.randint(1, len(lines))]), row)
        never_miscounted(lines, rolls)


@settings(max_examples=150)
@cases
def test_giving_the_columns_their_roles_settles_it(random, layout, stray):
    rolls, tables = good_tables(random)
    rows, roles = with_column(*tables[layout], stray, random)
    top = 1 + (not layout.startswith("bare"))
    answers = {f"{c}{top}:{c}{len(rows)}": role for c, role in zip("ABCDEFGH", roles, strict=False)}
    assert Counter(read_rolls(text=written(rows), answers=answers).counts) == Counter(rolls)


@pytest.mark.parametrize("idle", range(9))
def test_a_game_log_is_asked_about_however_many_rows_it_has(idle):
    turns = [(0, 2, 5, 310, 4400), (0, 6, 6, 95, 1210), (0, 1, 3, 720, 60), (0, 4, 4, 15, 980)]
    rows = [("New game", "Pink", "Grey", "Bank", "Time ms"), *[(1, 0, 0, 0, 0)] * idle, *turns]
    roles, answers = {"'Pink'": "die", "'Grey'": "die"}, {}
    with pytest.raises(AmbiguousTally):
        read_rolls(text=written(rows))
    for _ in rows[0]:
        try:
            read_rolls(text=written(rows), answers=answers)
        except AmbiguousTally as doubt:
            answers[doubt.key] = roles.get(doubt.question.split()[2], "ignore")
    assert read_rolls(text=written(rows), answers=answers).rolls == (7, 12, 4, 8)


@pytest.mark.parametrize("dice", [{"dice": 1, "sides": 10}, {"dice": 2, "sides": 10}, {}])
@pytest.mark.parametrize("headings", ["d4,d6,d10", "W4,W6,W10", "4-sided,6-sided,10-sided"])
def test_headings_that_name_other_dice_are_asked_about(headings, dice):
    text = headings + "\n3,5,9\n1,2,4\n4,6,10"
    with pytest.raises(AmbiguousTally) as raised:
        read_rolls(text=text, **dice)
    assert raised.value.key == "A2:A4"
    answers = {"A2:A4": "ignore", "B2:B4": "ignore"}
    assert read_rolls(text=text, dice=1, sides=10, answers=answers).rolls == (9, 4, 10)


def test_the_places_that_r_prints_are_no_rolls():
    assert read_rolls(text="[1] 5 3 6", dice=1).rolls == (5, 3, 6)
    assert read_rolls(text=" [1]  7 11  4\n [4]  9  6").rolls == (7, 11, 4, 9, 6)
