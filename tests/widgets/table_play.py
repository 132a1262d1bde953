"""Drives a `GameTable` with no browser."""

import shutbox_widgets as sb

PAIR = ["Ada", "Bo"]
COMPUTERS = [sb.Player(level, level) for level in ("perfect", "random", "highest_first")]
RECORD = "shutbox-table-latest"


def playing(table):
    return table._view()["playing"]


def tick(table):
    table._act("tick", step=playing(table)["tick"]["step"])
    while table._frame["work"]:
        table._act("work")


def headline(table):
    view = playing(table)["headline"]
    return view["title"], view["detail"]


def picked(table):
    return [tile["number"] for tile in playing(table)["area"]["tiles"] if tile["picked"]]


def record(table):
    return table._keeper.texts()[RECORD]


def opened(stored, *game, **arguments):
    table = sb.GameTable(*game, key="table", **arguments)
    table._act("hello", stored=stored)
    return table


def refreshed(table, *game, **arguments):
    again = opened({RECORD: record(table)}, *game, **arguments)
    assert (again.game, again._frame["notice"]) == (table.game, "")
    return again


def typed(match, *penalties):
    table = sb.GameTable(match, wooden_box=True, key="table")
    for penalty in penalties:
        table._act("score", text=str(penalty))
    return table


def with_real_dice(kind, **arguments):
    table = sb.GameTable(offer=[kind], **arguments)
    table._act("option", name="real_dice", on=True)
    table._act("start")
    return table


def tap_dice(table, *faces):
    for die, face in enumerate(faces):
        table._act("face", die=die, face=face)
    table._act("roll")
