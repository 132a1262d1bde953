"""The same rolls, written down in the ways that classes write them."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutbox_widgets import read_rolls

DICE = [
    (int(pair[0]), int(pair[1]))
    for pair in "34 61 22 56 41 33 12 65 44 25 53 16 43 62 11 45 36 52 24 55 31 46 63 34".split()  # noqa: SIM905
]
ROLLS = [a + b for a, b in DICE]
TOTALS = range(2, 13)
COUNTS = {total: ROLLS.count(total) for total in TOTALS}
PUPILS = {"Zoë": ROLLS[:8], "Max": ROLLS[8:16], "李明": ROLLS[16:]}
GROUPS = {name: [rolls.count(total) for total in TOTALS] for name, rolls in PUPILS.items()}
TEAMS = ["All Stars", "Mean Machine", "Red dice"]
GRID = [[DICE.count((a, b)) for b in range(1, 7)] for a in range(1, 7)]


def written(rows, separator=","):
    return "\n".join(separator.join(map(str, row)) for row in rows)


def turned(rows):
    return list(zip(*rows, strict=True))


def strokes(count, five="||||/"):
    return " ".join([five] * (count // 5) + ["|" * (count % 5)]).strip()


FREQUENCIES = [["Sum", "Frequency"], *COUNTS.items()]
BY_GROUP = [["Group", *TOTALS], *([name, *counts] for name, counts in GROUPS.items())]
LOG = [["Roll", "Die 1", "Die 2", "Sum"], *([n, *d, sum(d)] for n, d in enumerate(DICE, 1))]
HEADED_GRID = [["", *range(1, 7)], *([face, *row] for face, row in enumerate(GRID, 1))]

COUNTED = {
    "frequencies": FREQUENCIES,
    "no headings": FREQUENCIES[1:],
    "headed Total": [["Total", "Count"], *COUNTS.items(), ["Total", 24]],
    "headed Roll": [["Roll", "Times rolled"], *COUNTS.items()],
    "counts headed Rolls": [["Total", "Rolls"], *COUNTS.items()],
    "counts headed Total": [["Number", "Total"], *COUNTS.items()],
    "Welsh": [["Cyfanswm", "Amlder"], *COUNTS.items(), ["Cyfanswm", 24]],
    "unlabelled sum": [*FREQUENCIES, ["", 24]],
    "commonest first": [FREQUENCIES[0], *Counter(ROLLS).most_common()],
    "descending": [FREQUENCIES[0], *reversed(COUNTS.items())],
    "counts first": [row[::-1] for row in FREQUENCIES],
    "from one to thirteen": [["Number", "Ours"], [1, 0], *COUNTS.items(), [13, 0]],
    "blank for none": [[total, count or ""] for total, count in FREQUENCIES],
    "spacer": [[total, "", count] for total, count in FREQUENCIES],
    "worded totals": [FREQUENCIES[0], *([f"Sum of {t}", n] for t, n in COUNTS.items())],
    "worksheet": [
        ["Sum", "Prediction", "Tally", "Frequency", "Relative frequency", "Cumulative frequency"],
        *([t, 2, strokes(n), n, f"{n / 24:.0%}", 9] for t, n in COUNTS.items()),
    ],
    "unheaded shares": [[total, count, round(count / 24, 3)] for total, count in COUNTS.items()],
    "strokes": [["Sum", "Tally"], *([t, strokes(n)] for t, n in COUNTS.items())],
    "bundles": [[t, strokes(n, "卌")] for t, n in COUNTS.items()],
    "letters": [["Sum", "Tally"], *([t, "I" * n] for t, n in COUNTS.items())],
    "ones": [["Sum", "Tally"], *([t, "1" * n] for t, n in COUNTS.items())],
    "unused tally": [["Sum", "Tally", "Frequency"], *([t, "", n] for t, n in COUNTS.items())],
    "groups": BY_GROUP,
    "groups and total": [*BY_GROUP, ["Class total", *COUNTS.values()]],
    "groups and class": [*BY_GROUP, ["Class", *COUNTS.values()]],
    "groups and foreign total": [*BY_GROUP, ["合计", *COUNTS.values()]],
    "both totals": [
        [*BY_GROUP[0], "Total"],
        *([*row, 8] for row in BY_GROUP[1:]),
        ["Total", *COUNTS.values(), 24],
    ],
    "numbered groups": [BY_GROUP[0], *([n, *row] for n, row in enumerate(GROUPS.values(), 1))],
    "absent pupil": [*BY_GROUP[:2], ["Sam", *[""] * 11], *BY_GROUP[2:]],
    "team names": [
        ["Team", *TOTALS],
        *([n, *c] for n, c in zip(TEAMS, GROUPS.values(), strict=True)),
    ],
    "groups and statistics": [
        *BY_GROUP,
        ["Total", *COUNTS.values()],
        ["Max", *map(max, turned(GROUPS.values()))],
    ],
    "long form": [
        ["Group", "Sum", "Count"],
        *([name, *pair] for name, rolls in PUPILS.items() for pair in Counter(rolls).items()),
    ],
    "pairs counted": [["Die 1", "Die 2", "Count"], *([*d, n] for d, n in Counter(DICE).items())],
    "outcomes": [["Outcome", "Count"], *([f"{a}+{b}", n] for (a, b), n in Counter(DICE).items())],
    "grid": HEADED_GRID,
    "bare grid": GRID,
    "grid with margins": [
        ["Red \\ Blue", *range(1, 7), "Total"],
        *([*row, sum(row[1:])] for row in HEADED_GRID[1:]),
        ["Total", *map(sum, turned(GRID)), 24],
    ],
}
ORDERED = {
    "list": [[roll] for roll in ROLLS],
    "headed list": [["Sum"], *([roll] for roll in ROLLS)],
    "numbered list": list(enumerate(ROLLS, 1)),
    "log": LOG,
    "bare log": LOG[1:],
    "dice": [["First die", "Second die"], *DICE],
    "bare dice and sum": [row[1:] for row in LOG[1:]],
    "colours": [["Red", "Blue", "Total"], *(row[1:] for row in LOG[1:])],
    "sums in cells": [[f"{a}+{b}"] for a, b in DICE],
    "worked sums": [[f"{a} + {b} = {a + b}"] for a, b in DICE],
    "brackets": [[f"({a}, {b})"] for a, b in DICE],
    "dice and total": [["Dice", "Total"], *([f"{a}-{b}", a + b] for a, b in DICE)],
    "pupils": [[name, *rolls] for name, rolls in PUPILS.items()],
    "numbered rolls": [["Name", *range(1, 9)], *([name, *r] for name, r in PUPILS.items())],
    "pupils' sums": [
        ["Name", *(f"Roll {n}" for n in range(1, 9)), "Total"],
        *([name, *rolls, sum(rolls)] for name, rolls in PUPILS.items()),
    ],
}
SURROUNDINGS = {
    "alone": "{}",
    "titled": "Year 7 dice experiment\n\n\n{}\n",
    "details": "Class,7\nDate,03/04/2026\nTeacher,Ms Lee\n\n{}",
    "summarised": "{}\n\nMean,7.2\nMode,7\nNumber of rolls,24\nWe expected 7 to win",
}


@pytest.mark.parametrize("around", SURROUNDINGS)
@pytest.mark.parametrize("transposed", [False, True])
@pytest.mark.parametrize("layout", [*COUNTED, *ORDERED])
def test_every_layout_either_way_up(layout, transposed, around):
    rows = (COUNTED | ORDERED)[layout]
    text = SURROUNDINGS[around].format(written(turned(rows) if transposed else rows))
    tally = read_rolls(text=text)
    assert tally.counts == COUNTS
    assert tally.rolls == (tuple(ROLLS) if layout in ORDERED else None)


@pytest.mark.parametrize("separator", [";", "\t", " ", ", ", "   ", " | "])
@pytest.mark.parametrize("rows", [FREQUENCIES, BY_GROUP, LOG, DICE, ORDERED["pupils"]])
def test_separators(rows, separator):
    assert read_rolls(text=written(rows, separator)).counts == COUNTS


TYPED = {
    "sentence": "Our rolls were: " + ", ".join(map(str, ROLLS)) + ".",
    "last with and": ", ".join(map(str, ROLLS[:-1])) + f" and {ROLLS[-1]}",
    "Python list": str(ROLLS),
    "Python pairs": str(DICE),
    "Python dict": str(COUNTS),
    "ragged": written([ROLLS[:10], ROLLS[10:20], ROLLS[20:]], " "),
    "mixed marks": written([ROLLS[:12]], ", ") + "\n" + written([ROLLS[12:]], " "),
    "title with a number": "Lesson 4\n" + written([ROLLS], " ") + "\nTotal: 24 rolls",
    "names with colons": "\n".join(f"{n}: {written([r], ', ')}" for n, r in PUPILS.items()),
    "names without": "\n".join(f"{n} {written([r], ', ')}" for n, r in PUPILS.items()),
    "groups": "\n".join(f"Group {n} {written([r], ' ')}" for n, r in enumerate(PUPILS.values(), 2)),
    "names above": "\n".join(f"{n}\n{written([r], ' ')}" for n, r in PUPILS.items()),
    "numbered": "\n".join(f"{n}. {roll}" for n, roll in enumerate(ROLLS, 1)),
    "Roll 1: 7": "\n".join(f"Roll {n}: {roll}" for n, roll in enumerate(ROLLS, 1)),
    "spaced pairs": " ".join(f"{a},{b}" for a, b in DICE),
    "colons": written(COUNTS.items(), ": "),
    "tight colons": written(COUNTS.items(), ":"),
    "dashes": written(COUNTS.items(), " - "),
    "equals": written(COUNTS.items(), "="),
    "times": "\n".join(f"{total}: {count} times" for total, count in COUNTS.items()),
    "chart": "\n".join(f"{total}: {strokes(count)}" for total, count in COUNTS.items()),
    "Markdown": "| Sum | Count |\n|---|---|\n"
    + "\n".join(f"| {t} | {n} |" for t, n in COUNTS.items()),
    "form responses": written(
        [["Timestamp", "Your name", "What did the red die show?", "What did the blue die show?"]]
        + [[f"3/4/2026 9:{n:02}:00", "Ali", *dice] for n, dice in enumerate(DICE)]
    ),
    "form of lists": "Name,Your rolls\n"
    + "\n".join(f'{name},"{written([rolls], ", ")}"' for name, rolls in PUPILS.items()),
    "grid without a corner": written(HEADED_GRID, "\t").strip(),
    "grid upside down": written([HEADED_GRID[0], *HEADED_GRID[:0:-1]]),
    "table in two halves": written(
        [FREQUENCIES[0] * 2, *([t, COUNTS[t], t + 6, COUNTS.get(t + 6, "")] for t in range(2, 8))]
    ),
    "figure under its label": "\n".join(map(str, ["Sum", *ROLLS, "", "Mode", 7])),
    "comment": written([ROLLS], " ") + " # Ann did 2",
    "log with a bare sum": written([*LOG, ["", "", "", sum(ROLLS)]]),
    "log in two halves": written(
        [LOG[0] * 2, *(a + b for a, b in zip(LOG[1:13], LOG[13:], strict=True))]
    ),
    "log with headings again": written([*LOG[:13], [], LOG[0], *LOG[13:]]),
    "log with spare rows": written([*LOG, [25, "", "", 0], [26, "", "", ""]]),
    "log with totals": written([*LOG, ["Total", 87, 86, 173], ["Average", 3.6, 3.6, 7.2]]),
    "log above its table": written([*LOG, [], *FREQUENCIES]),
    "log beside its table": written(
        [*row, "", *beside] for row, beside in zip(LOG, FREQUENCIES + [[]] * 13, strict=True)
    ),
    "a table each, then the class": "\n\n".join(
        f"{name}\n" + written([["Sum", *TOTALS], ["Count", *counts]])
        for name, counts in (GROUPS | {"Everyone": COUNTS.values()}).items()
    ),
}


@pytest.mark.parametrize("style", TYPED)
def test_as_people_type(style):
    assert read_rolls(text=TYPED[style]).counts == COUNTS


def test_the_account_names_what_was_used_and_skipped():
    tally = read_rolls(text="Our dice\n\n" + written([*FREQUENCIES, ["Total", 24]]))
    assert str(tally).splitlines() == [
        "Read 24 rolls from A4:B14 as a table of totals and how often each came up.",
        "Skipped row 1 ('Our dice'): it is a title.",
        "Skipped row 15 ('Total, 24'): it is a total or summary.",
    ]


def test_rolls_that_happen_to_count_up_are_still_rolls():
    assert read_rolls(text="7 5 9\n7 6 2\n3 7 7\n8 8 4\n6 9 6").size == 15


def test_other_dice():
    assert read_rolls(text="Face,Count\n1,4\n2,0\n6,3", dice=1).counts[6] == 3
    assert read_rolls(text="1 6 6 2", dice=1).rolls == (1, 6, 6, 2)
    assert read_rolls(text="1+2+8\n8+8+8", dice=3, sides=8).rolls == (11, 24)


faces = st.integers(1, 6)


@given(st.lists(st.tuples(faces, faces), min_size=1, max_size=40), st.booleans())
def test_any_rolls_survive_a_headed_layout(dice, transposed):
    rolls = [sum(pair) for pair in dice]
    counts = {total: rolls.count(total) for total in TOTALS}
    for rows in (
        [LOG[0], *([n, *pair, sum(pair)] for n, pair in enumerate(dice, 1))],
        [["Roll", "Sum"], *enumerate(rolls, 1)],
        [["Sum"], *([roll] for roll in rolls)],
        [FREQUENCIES[0], *counts.items()],
        [FREQUENCIES[0], *Counter(rolls).items()],
    ):
        assert read_rolls(text=written(turned(rows) if transposed else rows)).counts == counts
