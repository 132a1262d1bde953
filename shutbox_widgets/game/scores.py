"""Penalties from a wooden box, which arrive as typed numbers instead of played turns."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from ..arguments import shown, whole
from .errors import IllegalMove, RulesError
from .rules import Rules

_LONGEST_ENTRY = 100


@dataclass(frozen=True)
class TypedScore:
    """How a turn ended, without its rolls. It reads like a finished `Turn`."""

    penalty: int
    shut_the_box: bool
    over: ClassVar[bool] = True


def typed_score(rules: Rules, entry: object, shut_the_box: bool | None = None) -> TypedScore:
    """A checked score from a penalty (12 or "12") or the tiles left open ("3 4 5", "3+4+5").

    A 0 is a shut box unless `shut_the_box` says otherwise, which only `finish_with` allows.
    """
    penalty = _read(rules, entry) if isinstance(entry, str) else whole(entry)
    if penalty is None:
        raise IllegalMove(f"A penalty is a whole number, not {shown(entry)}.")
    most = rules.penalty(rules.tiles)
    if not 0 <= penalty <= most:
        raise IllegalMove(f"A penalty in this box is from 0 to {most}.")
    if penalty not in _possible_penalties(rules):
        raise IllegalMove(f"No tiles left open in this box score {penalty}.")
    if shut_the_box is None:
        shut_the_box = penalty == 0
    if shut_the_box and penalty:
        raise IllegalMove(f"A shut box scores 0, not {penalty}.")
    if not shut_the_box and not penalty and rules.finish_with is None:
        raise IllegalMove("Under these rules a penalty of 0 is a shut box.")
    return TypedScore(penalty, bool(shut_the_box))


def _read(rules: Rules, text: str) -> int:
    entry = unicodedata.normalize("NFKC", text[: _LONGEST_ENTRY + 1]).strip()
    if len(text) > _LONGEST_ENTRY or not re.fullmatch(r"\d+([\s,+]+\d+)*", entry):
        raise IllegalMove("Type the penalty, such as 12, or the tiles left open, such as 3 4 5.")
    numbers = [int(number) for number in re.findall(r"\d+", entry)]
    if len(numbers) == 1:
        return numbers[0]
    try:
        return rules.penalty(rules.position(numbers))
    except RulesError as error:
        raise IllegalMove(str(error)) from error


@lru_cache(maxsize=2)
def _possible_penalties(rules: Rules) -> frozenset[int]:
    penalties = {0}
    for tile in rules.tiles:
        penalties |= {rules._add_to_penalty(penalty, tile) for penalty in penalties}
    return frozenset(penalties)
