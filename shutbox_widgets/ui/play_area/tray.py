"""What lies on the felt: the dice, the running sum, real dice to tap in, and the result."""

from collections.abc import Sequence
from typing import TypedDict

from ...chance.die import only_dice
from ...game.dice import Faces
from ...game.roll_wording import workings
from ...game.rule_wording import name_dice
from ...game.turn import Turn
from ...text import listed, tr
from ..look.die import DieView, die_name, die_view
from .prompts import face_names

_MOST_COUNTERS = 24


class TrayDice(TypedDict):
    """`rolls` numbers the roll on show; it is 0 while the dice wait to be rolled.

    A roll that is simply added has a `total`, and any other its `workings`.
    """

    dice: list[DieView]
    rolls: int
    label: str
    total: int | None
    workings: list[str]


class RunningSum(TypedDict):
    """The picked tiles against the roll, with one of `counters` for each point of the roll."""

    counters: int
    picked: int
    text: str
    fits: bool


class FaceButton(TypedDict):
    face: int
    die: DieView
    label: str
    chosen: bool


class ResultFigure(TypedDict):
    label: str
    value: str
    note: str


class ResultView(TypedDict):
    figures: list[ResultFigure]
    left: str


def on_tray(turn: Turn) -> Faces:
    """The roll that waits for a move, is to be rolled again, or was the turn's last."""
    return turn.steps[-1].faces if turn.over and turn.steps else turn.faces or turn.free_roll


def dice_view(turn: Turn, count: int) -> TrayDice:
    """The roll on the tray, or else `count` dice waiting."""
    rules = turn.rules
    faces = on_tray(turn)
    shown: Sequence[int | None] = faces or [None] * count
    added = rules.combine == ("add",) or len(faces) == 1
    live = bool(turn.faces or turn.free_roll)
    showing = tr("Dice showing {faces}", faces=face_names(rules, faces))
    thrown = face_names(rules, faces) if live else name_dice(rules.dice)
    return {
        "dice": [die_view(rules.dice[at], face, at) for at, face in enumerate(shown)],
        "rolls": len(turn.steps) if faces else 0,
        "label": (showing if live else tr("Dice")) if only_dice(rules.dice) else thrown,
        "total": sum(faces) if live and added else None,
        "workings": [f"{way} = {n}" for way, n in workings(rules, faces) if live and not added],
    }


def sum_view(turn: Turn, picked: list[int]) -> RunningSum | None:
    """How the tiles picked so far compare with the roll."""
    if not turn.legal_moves:
        return None
    targets = [result for result in turn.results if result]
    target = targets[0] if len(targets) == 1 else 0
    fits, gap = tuple(sorted(picked)) in turn.legal_moves, target - sum(picked)
    text = " + ".join(map(str, sorted(picked))) + (f" = {sum(picked)}" if len(picked) > 1 else "")
    if fits:
        text += " ✓"
    elif picked and target and gap and turn.rules.moves == "sum":
        slots = {"sum": text, "gap": abs(gap)}
        text = (
            tr("{sum} · {gap} more", **slots) if gap > 0 else tr("{sum} · {gap} too many", **slots)
        )
    counters = target if target <= _MOST_COUNTERS else 0
    return {"counters": counters, "picked": sum(picked), "text": text, "fits": fits}


def entry_view(turn: Turn, entered: Sequence[int | None]) -> list[list[FaceButton]]:
    """A row of faces to tap for each real die."""
    return [
        [
            {
                "face": face,
                "die": die_view(die, face, at),
                "label": f"{die_name(die, at)} {die.name(face)}",
                "chosen": face == chosen,
            }
            for face in die.faces
        ]
        for at, (die, chosen) in enumerate(zip(turn.rules.dice, entered, strict=False))
    ]


def result_view(turn: Turn) -> ResultView | None:
    """Both scores and the tiles left open, once the turn is over; drawn by `resultCard`."""
    if not turn.over:
        return None
    out_of = tr("out of {total}", total=sum(turn.rules.tiles))
    return {
        "figures": [
            {"label": tr("Penalty"), "value": str(turn.penalty), "note": tr("lower is better")},
            {"label": tr("Total shut"), "value": str(turn.shut_total), "note": out_of},
        ],
        "left": tr("Left open: {tiles}", tiles=listed(turn.open))
        if turn.open
        else tr("No tiles left open"),
    }
