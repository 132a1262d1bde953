"""A rule set in words: as a sentence, as a label, and as the reason a move is refused."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..text import listed
from .dice import Faces
from .words import counted, tiles_name

if TYPE_CHECKING:
    from .rules import Move, Rules, Tiles

DICE_LABELS = {
    "choice": "one die or two once no tile is above 6",
    "auto": "one die once the tiles total 6 or less",
    "never": "always two dice",
    "always": "always one die",
}
_DICE = {
    "choice": "roll two dice (or one, if you like, once no open tile is above 6)",
    "auto": "roll two dice (one, once the open tiles total 6 or less)",
    "never": "roll two dice",
    "always": "roll one die",
}
_MOVES = {
    "sum": "shut tiles that add up to the roll",
    "jackpot": "shut the tile for the total or the tiles for both dice",
    "thai": "shut one tile that matches a die or the total",
}
SCORING_WORDS = {
    "sum": "the total of the tiles left open",
    "count": "the number of tiles left open",
    "digits": "the tiles left open, read as one number",
}


def describe_rules(rules: Rules) -> str:
    """The whole rule set in one sentence."""
    tiles, dice, move, *rest = _clauses(rules)
    return "; ".join([f"{tiles.capitalize()}, {dice} and {move}", *rest]) + "."


def describe_changes(rules: Rules, usual: Rules) -> str:
    """Only what `rules` does differently, in one sentence."""
    changes = ", ".join(clause for clause in _clauses(rules) if clause not in _clauses(usual))
    return f"{changes.capitalize()}."


def _clauses(rules: Rules) -> list[str]:
    limit = f", at most {rules.max_tiles} at a time" if rules.max_tiles else ""
    clauses = [f"with {tiles_name(rules.tiles)}", _DICE[rules.one_die], _MOVES[rules.moves] + limit]
    if rules.unlucky_seven:
        clauses.append("a 7 ends your turn")
    if rules.start_with:
        clauses.append(f"your first move must use the {rules.start_with}")
    if last := rules.finish_with:
        clauses.append(f"the box counts as shut only if your last move uses the {last}")
    return [*clauses, f"your penalty is {SCORING_WORDS[rules.scoring]}"]


def label_rules(rules: Rules) -> str:
    """The tiles, the dice rule, and whatever else differs from the classic game."""
    parts = [
        tiles_name(rules.tiles).capitalize(),
        DICE_LABELS[rules.one_die],
        rules.moves != "sum" and f"{rules.moves.capitalize()} moves",
        rules.max_tiles and f"at most {counted(rules.max_tiles, 'tile')} a move",
        rules.unlucky_seven and "Unlucky Seven",
        rules.start_with and f"start with the {rules.start_with}",
        rules.finish_with and f"finish with the {rules.finish_with}",
        rules.scoring == "count" and "Missionary scoring",
        rules.scoring == "digits" and "pub-digit scoring",
    ]
    return " · ".join(str(part) for part in parts if part)


def why_illegal(rules: Rules, open: Tiles, faces: Faces, pick: Move) -> str:
    """Why `pick`, in the order given and known not to be a legal move, is refused."""
    if not pick:
        return "Pick at least one tile to shut."
    for tile in pick:
        if tile not in rules.tiles:
            return f"There is no tile {tile} in this box."
        if tile not in open:
            return f"Tile {tile} is already shut."
        if pick.count(tile) > 1:
            return f"There is only one tile {tile}, so you cannot use it twice."
    total = sum(faces)
    if rules.moves == "sum" and sum(pick) != total:
        made = f"You picked {pick[0]}" if len(pick) == 1 else f"{listed(pick)} make {sum(pick)}"
        return f"{made}, but you rolled {total}."
    if rules.max_tiles and len(pick) > rules.max_tiles:
        return f"You may shut at most {counted(rules.max_tiles, 'tile')} at a time."
    allowed = rules._candidate_moves(faces)
    if tuple(sorted(pick)) in allowed:
        return f"Your first move must use the {rules.start_with}."
    options = (" and ".join(f"the {tile}" for tile in move) for move in allowed)
    return f"You rolled {listed(faces)}, so you may shut only {', or '.join(options)}."


def why_stuck(rules: Rules, open: Tiles, faces: Faces) -> str:
    """Why this roll, known to allow no move, ends the turn."""
    total = sum(faces)
    if rules.unlucky_seven and total == 7:
        return "Unlucky Seven! A 7 ends your turn."
    if any(set(move).issubset(open) for move in rules._candidate_moves(faces)):
        return f"Your first move must use the {rules.start_with}, and this {total} cannot."
    if rules.moves != "sum":
        return f"No open tiles match a roll of {listed(faces)}."
    if rules.replace(max_tiles=None, start_with=None).legal_moves(open, faces):
        return f"Making {total} would take more than {counted(rules.max_tiles or 0, 'tile')}."
    return f"No open tiles add up to {total}."
