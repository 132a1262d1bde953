"""What the play area says to the player."""

from ...chance.die import only_dice
from ...game.dice import Faces
from ...game.roll_wording import name_results, why_illegal
from ...game.rules import Rules
from ...game.turn import Turn
from ...text import listed, marked, tr, tr_plural

_CHOOSE = {
    2: marked("Choose one die or two, then roll."),
    3: marked("Choose one die or three, then roll."),
    4: marked("Choose one die or four, then roll."),
}


def prompt(turn: Turn, real_dice: bool, reopening: bool) -> str:
    """What to do next, or why the turn has ended."""
    rules = turn.rules
    if turn.over:
        return _reopened(turn) if reopening else turn.why_over
    if turn.faces and rules.moves == "sum":
        return tr("Pick tiles that make {total}.", total=name_results(rules, turn.faces))
    if turn.faces:
        return tr("Pick tiles that match your roll of {faces}.", faces=listed(turn.faces))
    if turn.free_roll:
        return tr("No move, but doubles are free. Roll again!")
    if not only_dice(rules.dice):
        return tr("Take your go, then tap what came up.") if real_dice else tr("Take your go.")
    if real_dice:
        return tr("Roll your own dice, then tap what they show.")
    if len(turn.dice_choices) > 1:
        return tr(_CHOOSE[len(rules.dice)])
    return tr_plural("Roll the die.", "Roll the dice.", turn.dice_choices[0])


def face_names(rules: Rules, faces: Faces) -> str:
    """'4 and 2', or 'heads and 2'."""
    return listed(die.name(face) for die, face in zip(rules.dice, faces, strict=False))


def rolled(rules: Rules, faces: Faces) -> str:
    """A roll, as a screen reader announces it."""
    names, total = face_names(rules, faces), name_results(rules, faces)
    if names == total:
        return tr("Rolled {faces}.", faces=names)
    return tr("Rolled {faces}, making {total}.", faces=names, total=total)


def ending(turn: Turn) -> str:
    """The roll that ended a turn, if one did, and why it is over."""
    roll = turn.faces and tr("Rolled {faces}.", faces=face_names(turn.rules, turn.faces))
    return f"{roll} {turn.why_over}" if roll else turn.why_over


def refusal(turn: Turn, picked: list[int], reopening: bool) -> str:
    """Why `picked`, which is no legal move, cannot be flipped."""
    rules = turn.rules
    wrong_total = picked and rules.moves == "sum" and sum(picked) not in turn.results
    if wrong_total or not reopening:
        return why_illegal(rules, turn.open, turn.faces, tuple(picked))
    if not picked:
        return tr("Pick at least one tile to open.")
    if rules.max_tiles and len(picked) > rules.max_tiles:
        return tr_plural(
            "You may open at most {count} tile at a time.",
            "You may open at most {count} tiles at a time.",
            rules.max_tiles,
        )
    return tr("The rules do not let this roll open {tiles}.", tiles=listed(sorted(picked)))


def _reopened(turn: Turn) -> str:
    if not turn.open:
        return tr("Every tile is open!")
    return tr("No tiles can be opened with {total}.", total=name_results(turn.rules, turn.faces))
