"""Mistakes are reported by cell, doubts become questions, and excess is refused."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox_widgets import TallyError, read_rolls
from shutbox_widgets.tallies import MAX_BYTES, MAX_ROLLS, AmbiguousTally

TABLE = "Sum,Count\n" + "\n".join(f"{total},3" for total in range(2, 13))


@pytest.mark.parametrize(
    ("text", "cell", "reason"),
    [
        ("7 8 13 9", "C1", "from 2 to 12"),
        ("7\n\n1\n9", "A3", "from 2 to 12"),
        ("Sum\n7\n-3\n9", "A3", "from 2 to 12"),
        ("Sum\n7\n6.5\n9", "A3", "whole number"),
        ("Sum\n7\nsevn\n9", "A3", "'sevn'"),
        ("7,8,oops,9", "C1", "'oops'"),
        ("7,8,9,oops", "D1", "'oops'"),
        ("7 8 oops 9", "C1", "'oops'"),
        ("7 8 9\n5 x 6\n4 4 4", "B2", "'x'"),
        ("7 8 9\nx 5 6\n4 4 4", "A2", "'x'"),
        ("7 8 9\n4 4 4\nx 5 6", "A3", "'x'"),
        ("7,8,9\n4,4,4\nx,5,6", "A3", "'x'"),
        ("7\n8 again\n9", "A2", "'8 again'"),
        ("Sum\n7\n9\n8ish", "A4", "'8ish'"),
        ("Sum\n8ish\n7\n9", "A2", "'8ish'"),
        ("Roll,Sum\n1,7\n2,9\n3,oops", "B4", "'oops'"),
        ("3+4\n3+7", "A2", "1 to 6"),
        ("3+4\n3+4=8", "A2", "a total of 7"),
        ("Die 1,Die 2,Sum\n1,2,3\n3,4,8", "C3", "3 and 4, a total of 7"),
        ("Die 1,1,3\nDie 2,2,4\nSum,3,8", "C3", "3 and 4, a total of 7"),
        ("1,2,3\n3,4,8\n6,6,12\n2,2,4", "C2", "a total of 7"),
        ("Die 1,Die 2\n1,2\n7,4", "A3", "1 to 6"),
        ("Die 1,Die 2\n1,2\n3,\n2,2", "B3", "is empty"),
        ("Dice\n6-6\n04-Mar\n1-2", "A3", "date"),
        ("04-Mar\n7\n8", "A1", "date"),
        ("Dice\n04-Mar\n02-Jan", "A2", "date"),
        ("Dice\n04-Mar", "A2", "date"),
        ("Roll,Dice\n1,03/04/2026\n2,03/04/2026\n3,03/04/2026", "B2", "date"),
        ("Name,Dice\nAnn,04-Mar\nBo,3+3", "B2", "date"),
        ("Sum\n7\n46085", "A3", "date"),
        ("Sum;Name\n7;Ann\n3,4;Bo", "A3", "one roll or two"),
        (TABLE + "\n13,1", "A13", "from 2 to 12"),
        (TABLE.replace("\n2,", "\n1,1\n2,"), "A2", "from 2 to 12"),
        (TABLE.replace("\n2,", "\n,"), "A2", "is empty"),
        (TABLE.replace("\n2,", "\nabout 2,"), "A2", "'about 2'"),
        (TABLE.replace("\n12,", "\ntwelv,"), "A12", "'twelv'"),
        (TABLE.replace("\n5,", "\n4,"), "A5", "already in the table"),
        (TABLE.replace("5,3", "5,-1"), "B5", "0 or more"),
        (TABLE.replace("5,3", "5,2.5"), "B5", "whole number"),
        (TABLE.replace("5,3", "5,lots"), "B5", "'lots'"),
        (TABLE.replace("5,3", "5,#REF!"), "B5", "formula"),
        ("Sum,Tally,Frequency\n6,||,2\n7,|||,4", "C3", "B3 has 3 strokes"),
    ],
)
def test_a_mistake_is_reported_by_cell(text, cell, reason):
    with pytest.raises(TallyError, match=f"^Cell {cell} .*{reason}") as raised:
        read_rolls(text=text)
    assert raised.value.cell == cell


@pytest.mark.parametrize(
    ("text", "key", "sizes"),
    [
        ("2 3 4 5 7 9 6 5 4 3 2", "numbers", {"rolls": 11, "counts": 50}),
        (
            "Ann,2,3,4,5,7,9,6,5,4,3,2\nBo,2,2,4,5,7,9,6,5,4,3,2",
            "numbers",
            {"rolls": 22, "counts": 99},
        ),
        ("6,4\n7,9\n8,5", "numbers", {"rolls": 6, "counts": 18}),
        ("3,4\n3,2\n6,5", "numbers", {"rolls": 6, "dice": 3}),
        ("3 1 4 1 5 2 6 5 3 5 2 2", "numbers", {"rolls": None, "dice": 6}),
        ("7 2 3 2 3 2\n" * 6, "numbers", {"rolls": 36, "counts": 114}),
        ("Sum,Tally\n6,||\n7,|||| ||", "bundles", {"five": 9, "four": 8}),
        ("Sum,Ann,Bo,The Counts\n6,1,2,5\n7,2,2,1", "columns", {"add": 13, "skip": 6}),
        (TABLE + "\nTotal,34", "mismatch", {"counts": 33}),
        (
            "Sum,Mine,Class total\n5,0,0\n6,1,20\n7,2,30\n8,0,0",
            "mismatch",
            {"counts": 3, "total": 50},
        ),
        (f"{TABLE}\n\nSum,Count\n7,2\n8,2", "table", {"*": 37, "A2:B12": 33, "A15:B16": 4}),
    ],
)
def test_a_doubt_is_a_question_that_an_answer_settles(text, key, sizes):
    with pytest.raises(AmbiguousTally) as raised:
        read_rolls(text=text)
    doubt = raised.value
    assert (doubt.key, set(doubt.choices)) == (key, set(sizes))
    assert str(doubt).startswith(doubt.question)
    for choice, size in sizes.items():
        if size is None:
            with pytest.raises(TallyError, match=r"^Cell"):
                read_rolls(text=text, answers={key: choice})
        else:
            assert read_rolls(text=text, answers={key: choice}).size == size


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n,,,\n",
        "Die 1,Die 2,Sum",
        "Class,,7",
        TABLE.replace(",3", ","),
        "+,1,2,3,4,5,6\n" + "\n".join(",".join(map(str, range(n, n + 7))) for n in range(1, 7)),
    ],
)
def test_nothing_rolled(text):
    with pytest.raises(TallyError, match="No rolls were found"):
        read_rolls(text=text)


def test_an_unclosed_quotation_mark_does_not_swallow_rolls():
    with pytest.raises(TallyError, match="Line 3 has a quotation mark"):
        read_rolls(text='Sum,Note\n7,ok\n8,"fell off\n9,ok\n4,ok')


def test_a_placeholder_is_mentioned():
    assert "Cells that say 'n/a' were read as empty." in read_rolls(text="7,n/a,8").notes


def test_a_million_rolls_are_read_and_no_more():
    assert read_rolls(text=("7 " * 1000 + "\n") * 1000).counts[7] == MAX_ROLLS
    for text in ("7 " * (MAX_ROLLS + 1), "7\n" * 2 * MAX_ROLLS, "Sum,Count\n7,999999\n8,2"):
        with pytest.raises(TallyError, match="more than a million rolls"):
            read_rolls(text=text)


def test_more_than_five_megabytes_is_refused(tmp_path):
    path = tmp_path / "big.csv"
    path.write_bytes(b" " * MAX_BYTES + b"7")
    for source in ({"path": path}, {"data": path.read_bytes()}, {"text": "é" * 2_500_001}):
        with pytest.raises(TallyError, match="more than 5 MB"):
            read_rolls(**source)


scraps = st.sampled_from(
    [
        *("", "", "0", "1", "2", "3", "4", "5", "6", "7", "12", "13", "2.5", "3+4", "3 4", "||"),
        *("Sum", "Total", "Count", "Die 1", "Die 2", "Roll", "Class", "Ann", "Max", "Mean", "x"),
        *("04-Mar", "=A1", '"', "#", ":", "1,2,3,4,5,6", "2,3,4,5,6,7,8,9,10,11,12"),
    ]
)


@settings(max_examples=300)
@given(st.lists(st.lists(scraps, max_size=7), max_size=8), st.sampled_from(", \t"))
def test_a_jumble_is_read_or_refused_in_words(rows, separator):
    try:
        tally = read_rolls(text="\n".join(map(separator.join, rows)))
    except TallyError:
        return
    assert tally.size > 0
    assert tally.rolls is None or len(tally.rolls) == tally.size


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("In 1987 we rolled the dice all day.\n" * 100_000, "mostly words"),
        ("0.123456 0.654321\n" * 100_000, "long numbers"),
        (("," * 99 + "\n") * 40_000 + "7", "too many rows and columns"),
    ],
    ids=["prose", "decimals", "commas"],
)
def test_bulk_that_holds_no_rolls_is_refused_unread(text, reason):
    with pytest.raises(TallyError, match=reason):
        read_rolls(text=text)


@pytest.mark.parametrize("slip", [{}, {"text": b"7"}, {"path": 7}, {"text": "7", "answers": "yes"}])
def test_a_slip_in_the_arguments(slip):
    with pytest.raises(TypeError, match=r"one of a path|answers must be"):
        read_rolls(**slip)


def test_a_table_has_no_limit_on_words():
    remark = "we rolled it on the floor and then we did it again"
    rows = (f'"Lee, Ann",{remark},{2 + n % 11}' for n in range(11_000))
    tally = read_rolls(text="\n".join(["Name,Comment,Sum", *rows]))
    assert set(tally.counts.values()) == {1000}


def test_a_line_of_rolls_above_thousands_of_remarks_is_not_turned_into_columns():
    assert read_rolls(text="7,8,9\n" + "Ann,\n" * 5000).cells == "A1:C1"


def test_too_many_labelled_rolls_are_refused():
    with pytest.raises(TallyError, match="more than a million"):
        read_rolls(text="Ann: 7 8 9\n" * 400_000 + "Bo: 7 8 13")
