"""What the pupil is told while finding every way."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from ...game.rules import Move, Rules
from ...text import tr, tr_plural
from ...ui.explorer.parts import added
from ...ui.play_area.views import TileView

Verdict = Literal["none", "wrong", "new", "known", "clue"]
Tone = Literal["", "good", "bad", "note"]


class FinderView(TypedDict):
    """`stars` is how many ways there are, or only those found while that is held back."""

    title: str
    tiles: list[TileView]
    total: int
    pick: list[int]
    sum: str
    tone: Tone
    feedback: str
    progress: str
    found: int
    stars: int
    done: bool


def feedback(
    verdict: Verdict, pick: Move, total: int, rules: Rules, finds: Mapping[Move, Move]
) -> tuple[Tone, str]:
    """The `verdict` on `pick`, in words."""
    if verdict == "none":
        return "", ""
    if verdict == "wrong":
        return "bad", _why_not(pick, total, rules)
    if verdict == "new":
        return "good", tr("Yes! {sum} is a new way.", sum=added(pick))
    if verdict == "clue":
        return "note", tr_plural(
            "Try {count} tile.",
            "Try {count} tiles, starting with {first}.",
            len(pick),
            first=min(pick, default=0),
        )
    first = finds.get(tuple(sorted(pick)), pick)
    if first == pick:
        return "note", tr("You have already found {sum}.", sum=added(pick))
    slots = {"sum": added(pick), "first": added(first)}
    return "note", tr(
        "{sum} uses the same tiles as {first}. A new order is not a new way.", **slots
    )


def _why_not(pick: Move, total: int, rules: Rules) -> str:
    slots = {"sum": added(pick), "made": sum(pick), "total": total}
    if not pick:
        return tr("Tap some tiles first.")
    if sum(pick) == total or rules.moves != "sum":
        return tr("These rules do not allow {sum} for a roll of {total}.", **slots)
    if sum(pick) < total:
        return (
            tr("{sum} makes {made}. That is too small.", **slots)
            if pick[1:]
            else tr("{made} is too small.", **slots)
        )
    return (
        tr("{sum} makes {made}. That is too big.", **slots)
        if pick[1:]
        else tr("{made} is too big.", **slots)
    )
