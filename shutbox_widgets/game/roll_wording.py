"""A roll in words: its arithmetic, why a move is refused, and why a turn ends."""

from ..text import listed, tr, tr_plural
from .dice import Faces
from .rules import Move, Rules, Tiles, result

_SIGNS = {"add": " + ", "subtract": " − ", "multiply": " × "}


def workings(rules: Rules, faces: Faces) -> list[tuple[str, int]]:
    """Each way to use a roll, and its result: [('2 + 6', 8), ('6 − 2', 4)]."""
    ways = {}
    for operation in rules.combine:
        ordered = sorted(faces, reverse=True) if operation == "subtract" else faces
        ways[_SIGNS[operation].join(map(str, ordered))] = result(operation, faces)
    return list(ways.items())


def name_results(rules: Rules, faces: Faces) -> str:
    """What a roll may stand for: '8', or '8 or 4'. A 0 is named only if it is all there is."""
    return listed([number for number in rules.results(faces) if number] or [0], "or")


def why_illegal(rules: Rules, open: Tiles, faces: Faces, pick: Move) -> str:
    """Why `pick`, in the order given and known not to be a legal move, is refused."""
    if not pick:
        return tr("Pick at least one tile to shut.")
    for tile in pick:
        if tile not in rules.tiles:
            return tr("There is no tile {tile} in this box.", tile=tile)
        if tile not in open:
            return tr("Tile {tile} is already shut.", tile=tile)
        if pick.count(tile) > 1:
            return tr("There is only one tile {tile}, so you cannot use it twice.", tile=tile)
    if rules.moves == "sum" and sum(pick) not in rules.results(faces):
        return _wrong_total(rules, faces, pick)
    if rules.max_tiles and len(pick) > rules.max_tiles:
        return tr_plural(
            "You may shut at most {count} tile at a time.",
            "You may shut at most {count} tiles at a time.",
            rules.max_tiles,
        )
    allowed = rules._candidate_moves(faces)
    if tuple(sorted(pick)) in allowed:
        return tr("Your first move must use the {tile}.", tile=rules.start_with)
    options, *others = (listed(tr("the {tile}", tile=tile) for tile in move) for move in allowed)
    for other in others:
        options = tr("{move}, or {other}", move=options, other=other)
    slots = {"faces": listed(faces), "moves": options}
    return tr("You rolled {faces}, so you may shut only {moves}.", **slots)


def _wrong_total(rules: Rules, faces: Faces, pick: Move) -> str:
    slots = {"tiles": listed(pick), "total": sum(pick), "roll": name_results(rules, faces)}
    if rules.combine == ("add",):
        if len(pick) == 1:
            return tr("You picked {total}, but you rolled {roll}.", **slots)
        return tr("{tiles} make {total}, but you rolled {roll}.", **slots)
    if len(pick) == 1:
        return tr("You picked {total}, but your roll makes {roll}.", **slots)
    return tr("{tiles} make {total}, but your roll makes {roll}.", **slots)


def why_stuck(rules: Rules, open: Tiles, faces: Faces) -> str:
    """Why this roll, known to allow no move, allows none."""
    total = name_results(rules, faces)
    if rules.unlucky_seven and sum(faces) == 7:
        return tr("Unlucky Seven! A 7 ends your turn.")
    if any(set(move).issubset(open) for move in rules._candidate_moves(faces)):
        slots = {"tile": rules.start_with, "total": total}
        return tr("Your first move must use the {tile}, and this {total} cannot.", **slots)
    if rules.moves != "sum":
        return tr("No open tiles match a roll of {faces}.", faces=listed(faces))
    totals = {0}
    for tile in open:
        totals |= {made + tile for made in totals}
    if rules.max_tiles and totals.intersection(rules.results(faces)) - {0}:
        return tr_plural(
            "Making {total} would take more than {count} tile.",
            "Making {total} would take more than {count} tiles.",
            rules.max_tiles,
            total=total,
        )
    return tr("No open tiles add up to {total}.", total=total)
