"""Pages for the printer: the score sheet, filled or blank, and the paper box."""

from typing import Literal, TypedDict

from ...game.match import Match
from ...game.rules import Rules
from ...text import tr
from .commentary import game_title, headline
from .sheets import SheetRow, marks_key, most_digits, sheet_rows

ROUNDS_ON_A_PAGE = 40
BOXES_ON_A_PAGE = 20
USUAL_ROUNDS = 10

# Players times digits. Past the first a total goes under its penalty, and past the second some
# players go on to another page, so that no figure is set too small to read.
_DIGITS_SIDE_BY_SIDE = 40
_DIGITS_ACROSS = 144


class PaperScores(TypedDict):
    kind: Literal["sheet"]
    subtitle: str
    rules: str
    names: list[str]
    rows: list[SheetRow]
    digits: int
    stacked: bool
    result: str


class PaperBox(TypedDict):
    kind: Literal["box"]
    subtitle: str
    rules: str
    tiles: list[int]
    boxes: int


def filled_pages(match: Match) -> list[PaperScores]:
    """The match so far, with empty rows for the rounds to come."""
    rounds = match.round if match.over else match.rounds or max(match.round + 2, USUAL_ROUNDS)
    across = _DIGITS_ACROSS // most_digits(sheet_rows(match, range(1, rounds + 1)))
    result = headline(match, False).spoken if match.over else ""
    return [
        _scores(match, some_rounds, seats, game_title(match), result)
        for some_rounds in _in_pieces(range(1, rounds + 1), ROUNDS_ON_A_PAGE)
        for seats in _in_pieces(range(len(match.players)), across)
    ]


def blank_page(rules: Rules, players: int, rounds: int) -> PaperScores:
    """A score sheet to fill in by hand."""
    unplayed = Match(map(str, range(players)), rules)
    page = _scores(unplayed, range(1, rounds + 1), range(players), tr("Score sheet"), "")
    page["names"] = [""] * players
    return page


def paper_box_page(rules: Rules, boxes: int) -> PaperBox:
    """Rows of numbers to cross out, one row for each turn."""
    return {
        "kind": "box",
        "subtitle": tr("Paper box"),
        "tiles": list(rules.tiles),
        "boxes": boxes,
        "rules": rules.describe(),
    }


def _scores(match: Match, rounds: range, seats: range, subtitle: str, result: str) -> PaperScores:
    rows = sheet_rows(match, rounds, seats)
    for cell in (cell for row in rows for cell in row["cells"] if cell["aside"]):
        cell["penalty"] = ""
    digits = most_digits(rows)
    return {
        "kind": "sheet",
        "subtitle": subtitle,
        "names": [match.players[seat].name for seat in seats],
        "rows": rows,
        "digits": digits,
        "stacked": len(seats) * digits > _DIGITS_SIDE_BY_SIDE,
        "result": result,
        "rules": " ".join([match.rules.describe(), *marks_key(rows)]),
    }


def _in_pieces(whole: range, size: int) -> list[range]:
    return [whole[first : first + size] for first in range(0, len(whole), size)]
