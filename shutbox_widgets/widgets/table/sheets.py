"""The live score sheet. Scores travel as text: digit scores overflow a JavaScript number."""

from typing import TypedDict

from ...game.match import Match
from ...game.players import in_sentence
from ...game.scores import TypedScore
from ...game.standings import Square
from ...text import tr
from .commentary import game_title
from .seats import kind_of_player

_SHUT, _OUT = "★", "✕"


class SheetSquare(TypedDict):
    penalty: str
    total: str
    shut: str
    out: str
    gone: bool
    aside: bool
    spoken: str
    current: bool
    correct: str | None


class SheetRow(TypedDict):
    round: int
    cells: list[SheetSquare]


class SheetColumn(TypedDict):
    name: str
    kind: str
    won: bool
    out: bool
    onTurn: bool
    total: str


class SheetView(TypedDict):
    title: str
    players: list[SheetColumn]
    rows: list[SheetRow]
    digits: int
    running: bool
    notes: list[str]


def live_sheet(match: Match, editing: Square | None, real_dice: bool, fixed: bool) -> SheetView:
    """The rounds so far, and who is on turn, is out or has won. No `fixed` score can change."""
    rounds = max([match.round, *(square.round for square in match._entries)])
    rows = sheet_rows(match, range(1, rounds + 1))
    for row in rows:
        for seat, cell in enumerate(row["cells"]):
            square = Square(row["round"], seat)
            cell["current"] = square == (editing or match._standings.waiting)
            if not fixed and may_correct(match, square, real_dice):
                cell["correct"] = f"{cell['spoken']}. {correcting(match, square)}"
    cells = [cell for row in rows for cell in row["cells"]]
    notes = [
        match.rounds != 1 and tr("Each box shows the penalty, then the running total."),
        *marks_key(rows),
        any(cell["aside"] for cell in cells) and tr("Crossed-out scores do not count just now."),
        any(cell["correct"] for cell in cells) and tr("Tap a score to correct it."),
    ]
    return {
        "title": game_title(match),
        "players": [_column(match, seat) for seat in range(len(match.players))],
        "rows": rows,
        "digits": most_digits(rows),
        "running": match.rounds != 1,
        "notes": [note for note in notes if note],
    }


def may_correct(match: Match, square: Square, real_dice: bool) -> bool:
    """Whether a finger entered this score, or the dice behind it, and so may have slipped."""
    entry = match._entries.get(square)
    if entry is None or not entry.over:
        return False
    return isinstance(entry, TypedScore) or (real_dice and not match.players[square.seat].computer)


def correcting(match: Match, square: Square) -> str:
    """'Correct Ada’s round 2'."""
    name = in_sentence(match.players[square.seat].name)
    return tr("Correct {name}’s round {round}", name=name, round=square.round)


def sheet_rows(match: Match, rounds: range, seats: range | None = None) -> list[SheetRow]:
    """These rounds of these seats, or of all."""
    seats = seats or range(len(match.players))
    return [{"round": n, "cells": [_cell(match, Square(n, s)) for s in seats]} for n in rounds]


def most_digits(rows: list[SheetRow]) -> int:
    """The characters in the longest figure, its mark included."""
    cells = [cell for row in rows for cell in row["cells"]]
    figures = [cell["penalty"] + cell["shut"] * 2 for cell in cells]
    return max(2, *map(len, figures), *(len(cell["total"] + cell["out"] * 2) for cell in cells))


def marks_key(rows: list[SheetRow]) -> list[str]:
    """What the marks in these rows mean."""
    cells = [cell for row in rows for cell in row["cells"]]
    key = []
    if any(cell["shut"] for cell in cells):
        key.append(tr("{mark} Shut the box and won the round.", mark=_SHUT))
    if any(cell["out"] for cell in cells):
        key.append(tr("{mark} Went out.", mark=_OUT))
    return key


def _cell(match: Match, square: Square) -> SheetSquare:
    entry, total = match._entries.get(square), match._standings.running.get(square)
    last_round = match._standings.out_after.get(square.seat)
    finished = entry if entry and entry.over else None
    shut = total is not None and finished is not None and finished.shut_the_box
    spoken = finished and [
        tr("Penalty {penalty}", penalty=finished.penalty),
        shut and tr("shut the box"),
        tr("not counted") if total is None else tr("total {total}", total=total),
        last_round == square.round and tr("out"),
    ]
    return {
        "penalty": str(finished.penalty) if finished else "",
        "total": "" if total is None else str(total),
        "shut": _SHUT * shut,
        "out": _OUT * (last_round == square.round),
        "gone": last_round is not None and square.round > last_round,
        "aside": finished is not None and total is None,
        "spoken": ", ".join(part for part in spoken or () if part),
        "current": False,
        "correct": None,
    }


def _column(match: Match, seat: int) -> SheetColumn:
    standings, player = match._standings, match.players[seat]
    return {
        "name": player.name,
        "kind": kind_of_player(player) if player.computer else "",
        "won": seat in standings.winners and len(match.players) > 1,
        "out": seat in standings.out_after,
        "onTurn": seat == match.seat,
        "total": str(standings.totals[seat]),
    }
