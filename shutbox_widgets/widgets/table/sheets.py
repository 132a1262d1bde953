"""The score sheet, live and on paper, and the paper box."""

from ...formats.records import Json
from ...game.match import Match
from ...game.players import in_sentence
from ...game.rules import Rules
from ...game.scores import TypedScore
from ...game.standings import Square
from .commentary import game_title, headline
from .setup_form import COMPUTER_NAMES

ROUNDS_ON_A_PAGE = 40
BOXES_ON_A_PAGE = 20
USUAL_ROUNDS = 10

_HEADINGS = {"round": "Round", "penalty": "Penalty", "total": "Total"}
_SHUT, _OUT = "★", "✕"


def live_sheet(match: Match, editing: Square | None) -> Json:
    """The rounds so far, with who is on turn, who is out and who has won."""
    table = match._standings
    rounds = max([table.round, *(place.round for place in match._entries)])
    rows = _rows(match, range(1, rounds + 1))
    cells = [cell for row in rows for cell in row["cells"]]
    for row in rows:
        for seat, cell in enumerate(row["cells"]):
            place = Square(row["round"], seat)
            cell["current"] = place == (editing or table.waiting)
            if isinstance(match._entries.get(place), TypedScore):
                name = in_sentence(match.players[seat].name)
                cell["correct"] = f"{cell['spoken']}. Correct {name}’s round {place.round}"
    notes = [
        "Each box shows the penalty, then the running total." * (match.rounds != 1),
        *_key(cells),
        "Crossed-out scores do not count just now." * any(cell["aside"] for cell in cells),
        "Tap a score to correct it." * any("correct" in cell for cell in cells),
    ]
    return {
        **_HEADINGS,
        "title": game_title(match),
        "label": "Score sheet",
        "players": [_column(match, seat) for seat in range(len(match.players))],
        "rows": rows,
        "running": match.rounds != 1,
        "notes": [note for note in notes if note],
    }


def filled_pages(match: Match) -> list[Json]:
    """The match so far, with empty rows for the rounds to come."""
    rounds = match.round if match.over else match.rounds or max(match.round + 2, USUAL_ROUNDS)
    names = [player.name for player in match.players]
    pages = []
    for first in range(1, rounds + 1, ROUNDS_ON_A_PAGE):
        rows = _rows(match, range(first, min(first + ROUNDS_ON_A_PAGE, rounds + 1)))
        for cell in (cell for row in rows for cell in row["cells"] if cell["aside"]):
            cell["penalty"] = ""
        page = _page(match.rules, game_title(match), names, rows)
        page["result"] = headline(match, False).spoken if match.over else ""
        pages.append(page)
    return pages


def blank_page(rules: Rules, players: int, rounds: int) -> Json:
    """A score sheet to fill in by hand."""
    rows = [{"round": round + 1, "cells": [{}] * players} for round in range(rounds)]
    return _page(rules, "Score sheet", [""] * players, rows)


def paper_box_page(rules: Rules, boxes: int) -> Json:
    """Rows of numbers to cross out, one row for each turn."""
    return {
        **_HEADINGS,
        "title": "Shut the Box",
        "subtitle": "Paper box",
        "blank": "Name",
        "how": "One row is one turn. Roll, and cross out a tile to shut it. "
        "Your turn ends when a roll allows no move.",
        "tiles": rules.tiles,
        "boxes": boxes,
        "rules": rules.describe(),
    }


def _page(rules: Rules, subtitle: str, names: list[str], rows: list[Json]) -> Json:
    cells = [cell for row in rows for cell in row["cells"]]
    return {
        **_HEADINGS,
        "title": "Shut the Box",
        "subtitle": subtitle,
        "blank": "Date",
        "name": "Name",
        "names": names,
        "rows": rows,
        "winner": "Winner",
        "rules": " ".join([rules.describe(), *_key(cells)]),
    }


def _rows(match: Match, rounds: range) -> list[Json]:
    seats = range(len(match.players))
    return [
        {"round": n, "cells": [_cell(match, Square(n, seat)) for seat in seats]} for n in rounds
    ]


def _cell(match: Match, place: Square) -> Json:
    # Scores travel as text: digit scores are too long for a JavaScript number.
    table, entry = match._standings, match._entries.get(place)
    total, last_round = table.running.get(place), table.out_after.get(place.seat)
    finished = entry if entry and entry.over else None
    shut = total is not None and finished is not None and finished.shut_the_box
    spoken = [
        finished and f"Penalty {finished.penalty}",
        shut and "shut the box",
        finished and ("not counted" if total is None else f"total {total}"),
        last_round == place.round and "out",
    ]
    return {
        "penalty": str(finished.penalty) if finished else "",
        "total": "" if total is None else str(total),
        "shut": _SHUT * shut,
        "out": _OUT * (last_round == place.round),
        "gone": last_round is not None and place.round > last_round,
        "aside": finished is not None and total is None,
        "spoken": ", ".join(part for part in spoken if part),
    }


def _column(match: Match, seat: int) -> Json:
    table, player = match._standings, match.players[seat]
    states = {
        "Winner": seat in table.winners and len(match.players) > 1,
        "Out": seat in table.out_after,
        "To play": seat == match.seat,
    }
    state = next((word for word, holds in states.items() if holds), "")
    return {
        "name": player.name,
        "kind": player.computer and COMPUTER_NAMES[player.computer],
        "state": state,
        "tone": state.lower().replace(" ", "-"),
        "total": str(table.totals[seat]),
    }


def _key(cells: list[Json]) -> list[str]:
    marks = {"shut": f"{_SHUT} Shut the box and won the round.", "out": f"{_OUT} Went out."}
    return [text for mark, text in marks.items() if any(cell.get(mark) for cell in cells)]
