"""Tallies of dice whose faces are words."""

import io

import openpyxl
import pytest

import shutbox_widgets as sb

SPINNER = sb.Die(["red", "red", "blue", "dark green"])


def read(text, dice=SPINNER):
    return sb.read_rolls(text=text, dice=dice)


@pytest.mark.parametrize(
    "text",
    [
        "red, blue, red, red, dark green, blue",
        "Red Blue RED red Dark Green blue",
        "r b r r d b",
        "RBR RDB",
        "n,c\n1,red\n2,blue\n3,red\n4,red\n5,dark green\n6,blue",
        "rojo; azul; rojo; roja; dark green; azul",
        "Colour\nred\nblue\nred\nred\ndark green\nblue\n",
        "Ann: red blue red\nFred: red, dark green, blue",
        "Name,Spin 1,Spin 2,Spin 3\nAnn,red,blue,red\nTed,red,dark green,blue",
        "Spin,Colour\n1,red\n2,blue\n3,red\n4,red\n5,dark green\n6,blue",
        "Name,Colour\nAnn,red\nBo,blue\nCy,red\nDi,red\nEd,dark green\nFlo,blue",
    ],
)
def test_lists_keep_their_order(text):
    assert read(text).rolls == ("red", "blue", "red", "red", "dark green", "blue")


@pytest.mark.parametrize(
    "text",
    [
        "red 7\nblue 3",
        "red: 7\nblue: 3\ndark green: 0",
        "red,7\nblue,3",
        "red 7, blue 3",
        "7 red, 3 blue",
        "7 reds\n3 blues",
        "red x7, blue x3",
        "Colour,Frequency\nRed,7\nBlue,3\nTotal,10",
        "Colour\tTally\tFrequency\nred\t||||| ||\t7\nblue\t|||\t3",
        "red ||||| ||\nblue |||",
        "Color;Frecuencia;%\nRojo;7;70\nAzul;3;30",
        "Colour,Ann,Bo,Total\nred,4,3,7\nblue,1,2,3",
        "red,blue\n7,3",
        "Group,Red,Blue\nAnn,4,1\nBo,3,2",
        "Group,Red,Blue,Total\nAnn,4,1,5\nBo,3,2,5\nTotal,7,3,10",
        "Group,Red,Blue\n1,4,1\n2,3,2",
    ],
)
def test_tables_are_counted(text):
    assert read(text).counts == {"red": 7, "blue": 3, "dark green": 0}


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("red\nblue\nRde\nred", "A3"),
        ("red, blue, cat, red", "C1"),
        ("red 7\nYellow 2\nblue 3", "A2"),
        ("red,7\nCat,2\nblue,3", "A2"),
        ("Colour,Count\nred,7\nblue,3\nTotal,11", "B4"),
        ("red blue red\nred blue red cat", "D2"),
    ],
)
def test_a_slip_is_reported_by_its_cell(text, cell):
    with pytest.raises(sb.TallyError) as refused:
        read(text)
    assert refused.value.cell == cell


@pytest.mark.parametrize(
    "text", ["red + blue, blue+red, red/red", "First,Second\nred,blue\nblue,red\nred,red"]
)
def test_two_spinners(text):
    assert read(text, [SPINNER] * 2).rolls == ("red + blue", "red + blue", "red + red")


def test_a_coin_beside_a_numbered_die():
    dice = [sb.Die(["heads", "tails"]), sb.Die(6)]
    assert read("Coin,Die\nheads,3\ntails,4", dice).rolls == ("heads + 3", "tails + 4")


def test_a_workbook_of_coin_tosses():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["Toss", "Side"], [1, "H"], [2, "T"], [3, "Heads"]):
        book.active.append(row)
    book.save(file)
    tally = sb.read_rolls(data=file.getvalue(), dice=sb.Die(["heads", "tails"]))
    assert tally.counts == {"heads": 2, "tails": 1}
