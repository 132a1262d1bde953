"""Reads the English labels by which version 1 named rule sets. This wording is frozen."""

import re
from functools import lru_cache
from typing import Any

from ..game.rules import Rules

_DICE = {
    "one die or two once no tile is above 6": "choice",
    "one die once the tiles total 6 or less": "auto",
    "always two dice": "never",
    "always one die": "always",
}
_LABEL = re.compile(
    rf"Tiles? (?P<tiles>\d+(?:(?:, | and | to )\d+)*) · (?P<dice>{'|'.join(_DICE)})"
    r"(?: · (?P<moves>Jackpot|Thai) moves)?"
    r"(?: · at most (?P<max_tiles>\d+) tiles? a move)?"
    r"(?P<seven> · Unlucky Seven)?"
    r"(?: · start with the (?P<start_with>\d+))?"
    r"(?: · finish with the (?P<finish_with>\d+))?"
    r"(?: · (?P<scoring>Missionary|pub-digit) scoring)?"
)
_SCORING = {None: "sum", "Missionary": "count", "pub-digit": "digits"}


@lru_cache(maxsize=256)
def rules_id(label: str) -> str:
    """The id of the rule set with this label. Any other text is kept as it is."""
    if not (found := _LABEL.fullmatch(label)):
        return label
    tiles = [int(digits) for digits in re.findall(r"\d+", found["tiles"])]
    numbers = ("max_tiles", "start_with", "finish_with")
    fields: dict[str, Any] = {
        "tiles": range(tiles[0], tiles[-1] + 1) if " to " in found["tiles"] else tiles,
        "one_die": _DICE[found["dice"]],
        "moves": (found["moves"] or "sum").lower(),
        "unlucky_seven": bool(found["seven"]),
        "scoring": _SCORING[found["scoring"]],
        **{name: int(found[name]) for name in numbers if found[name]},
    }
    try:
        return Rules(**fields).id
    except ValueError:
        return label
