"""Penalties from a wooden box, which arrive as typed numbers instead of played turns."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from ..arguments import flag, shown, whole
from ..text import tr
from .errors import IllegalMove, RulesError
from .rules import Rules, Tiles

LONGEST_ENTRY = 100


@dataclass(frozen=True)
class TypedScore:
    """How a turn ended, without its rolls. It reads like a finished `Turn`."""

    penalty: int
    shut_the_box: bool
    over: ClassVar[bool] = True


def typed_score(rules: Rules, entry: object, shut_the_box: bool | None = None) -> TypedScore:
    """A checked score from a penalty (12 or "12") or the tiles left open ([7], "3 4 5", "3+4").

    A 0 is a shut box unless `shut_the_box` says otherwise, which only `finish_with` allows.
    """
    penalty = _penalty(rules, entry)
    most = rules.penalty(rules.tiles)
    if not 0 <= penalty <= most:
        raise IllegalMove(tr("A penalty in this box is from 0 to {most}.", most=most))
    if not _can_score(rules, penalty):
        raise IllegalMove(tr("No tiles left open in this box score {penalty}.", penalty=penalty))
    shut = penalty == 0 if shut_the_box is None else flag("shut_the_box", shut_the_box)
    if shut and penalty:
        raise IllegalMove(tr("A shut box scores 0, not {penalty}.", penalty=penalty))
    if not shut and not penalty and rules.finish_with is None:
        raise IllegalMove(tr("Under these rules a penalty of 0 is a shut box."))
    return TypedScore(penalty, shut)


def typed_tiles(rules: Rules, text: str) -> Tiles | None:
    """The open tiles that someone has typed, or None if they have typed a penalty.

    A lone 7 is the tile under every scoring, so where tiles are counted it scores 1.
    """
    numbers = _numbers(text)
    if len(numbers) > 1 or numbers[0] in rules.tiles:
        return _open_tiles(rules, numbers)
    if rules.scoring != "count" or numbers == [0]:
        return None
    # A phone's keypad has no space, so 34 is the 3 and the 4 if it can be nothing else.
    if rules.tiles[-1] < 10:
        numbers = [int(digit) for digit in str(numbers[0])]
    return _open_tiles(rules, numbers)


def _penalty(rules: Rules, entry: object) -> int:
    if isinstance(entry, str):
        numbers = _numbers(entry)
        return numbers[0] if len(numbers) == 1 else rules.penalty(_open_tiles(rules, numbers))
    if (penalty := whole(entry)) is not None:
        return penalty
    if isinstance(entry, list | tuple | set | frozenset):
        return rules.penalty(_open_tiles(rules, entry))
    raise IllegalMove(tr("A penalty is a whole number, not {value}.", value=shown(entry)))


def _numbers(text: str) -> list[int]:
    entry = unicodedata.normalize("NFKC", text[: LONGEST_ENTRY + 1]).strip(" \t\r\n,+")
    if len(text) > LONGEST_ENTRY or not re.fullmatch(r"\d+([\s,+]+\d+)*", entry):
        raise IllegalMove(
            tr("Type the penalty, such as 12, or the tiles left open, such as 3 4 5.")
        )
    return [int(number) for number in re.findall(r"\d+", entry)]


def _open_tiles(rules: Rules, tiles: Iterable[int]) -> Tiles:
    try:
        return rules.position(tiles)
    except RulesError as error:
        raise IllegalMove(str(error)) from error


def _can_score(rules: Rules, penalty: int) -> bool:
    penalties, digits = {0}, str(penalty)
    for tile in rules.tiles:
        longer = {rules._add_to_penalty(so_far, tile) for so_far in penalties}
        if rules.scoring == "digits":  # Or twenty tiles would give a million scores.
            longer = {each for each in longer if digits.startswith(str(each))}
        penalties |= longer
    return penalty in penalties
