"""A rule set as a short code that is safe in a link and easy to copy from a whiteboard.

Words are joined by hyphens, tiles first, and defaults are left out: `12-2d8-add-sub-free`.
Codes are stored and shared, so a word never changes its meaning.
"""

import base64
import json
import re
import unicodedata
from collections.abc import Callable
from itertools import groupby
from typing import Any

from ..arguments import shown
from ..chance.die import Die
from ..text import tr
from .dice import ORDINARY_PAIR
from .errors import RulesError
from .rule_fields import RuleFields, Tiles

_LONGEST = 40_000
_OPERATIONS = {"add": "add", "sub": "subtract", "mul": "multiply"}
_SETTINGS: dict[str, tuple[str, object]] = {
    "free": ("free_doubles", True),
    "auto": ("one_die", "auto"),
    "never": ("one_die", "never"),
    "always": ("one_die", "always"),
    "jackpot": ("moves", "jackpot"),
    "thai": ("moves", "thai"),
    "seven": ("unlucky_seven", True),
    "count": ("scoring", "count"),
    "digits": ("scoring", "digits"),
}
_NUMBERS = {"max": "max_tiles", "start": "start_with", "end": "finish_with"}
# `2d8` is two eight-sided dice; `f1x3.2` has faces 1, 1, 1 and 2; names follow an `n`.
_DICE = re.compile(r"([1-4]?)(?:d(\d+)|f([\dx.]+))(?:n([a-z2-7]+))?")
# What a child can type for the same: `2coins`, or `coin.lose1.win2` for any other names.
_COINS = {"coin": Die([0, 1], ["tails", "heads"]), "moneda": Die([0, 1], ["cruz", "cara"])}
_COIN = re.compile(r"([1-4]?)(coin|moneda)s?((?:\.[^\W\d_]+\d\d?){2})?")


def id_of(rules: RuleFields) -> str:
    """The code under which a rule set is stored. It never changes."""
    return _code(rules, _dice_word)


def code_of(rules: RuleFields) -> str:
    """The code that people are shown: the id, but with coins in words."""
    return _code(rules, _typable_word)


def _code(rules: RuleFields, dice_word: Callable[[Die, int], str]) -> str:
    words = [_tiles_word(rules.tiles)]
    if rules.dice != ORDINARY_PAIR:
        words += [dice_word(die, len(list(alike))) for die, alike in groupby(rules.dice)]
    if rules.combine != ("add",):
        words += [word for word, operation in _OPERATIONS.items() if operation in rules.combine]
    words += [word for word, (field, value) in _SETTINGS.items() if getattr(rules, field) == value]
    words += [f"{word}{n}" for word, field in _NUMBERS.items() if (n := getattr(rules, field))]
    return "-".join(words)


def fields_of(code: object) -> dict[str, Any]:
    """The arguments of `Rules` that a code stands for."""
    try:
        if not isinstance(code, str) or len(code) > _LONGEST:
            raise ValueError(code)
        plain = unicodedata.normalize("NFKC", code).lower().replace("×", "x")
        tiles, *words = re.findall(r"[^\s‐-―−-]+", plain)
        fields: dict[str, Any] = {"tiles": _read_tiles(tiles)}
        for word in words:
            _read_word(word, fields)
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        slots = {"code": shown(code), "example": "12-2d8-add-sub"}
        raise RulesError(
            tr("{code} is not a code for rules. A code looks like {example}.", **slots)
        ) from error
    return fields


def die_code(die: Die) -> str:
    """The word for one die, such as `d8`."""
    return _dice_word(die, 1)


def die_of(code: str) -> Die:
    """The die that `die_code` wrote."""
    die: Die = fields_of(f"1-{code}")["dice"][0]
    return die


def _tiles_word(tiles: Tiles) -> str:
    if tiles[-1] == len(tiles):
        return str(len(tiles))
    runs = ([t for _, t in run] for _, run in groupby(enumerate(tiles), lambda at: at[1] - at[0]))
    return "t" + ".".join(f"{r[0]}to{r[-1]}" if r[2:] else ".".join(map(str, r)) for r in runs)


def _read_tiles(word: str) -> int | list[int]:
    if not word.startswith("t"):
        return int(word)
    if not re.fullmatch(r"t\d\d?((\.|to)\d\d?)*", word):
        raise ValueError(word)
    runs = (run.split("to") for run in word[1:].split("."))
    return [tile for run in runs for tile in range(int(run[0]), int(run[-1]) + 1)]


def _dice_word(die: Die, count: int) -> str:
    pairs = zip(die.faces, die.weights, strict=True)
    faces = ".".join(f"{face}x{weight}" if weight > 1 else str(face) for face, weight in pairs)
    word = f"d{len(die.faces)}" if die.counts_up else f"f{faces}"
    if die.names:
        text = json.dumps(die.names, ensure_ascii=False, separators=(",", ":"))[2:-2]
        word += "n" + base64.b32encode(text.encode()).decode().lower().rstrip("=")
    return f"{count}{word}" if count > 1 else word


def _typable_word(die: Die, count: int) -> str:
    stock = next((word for word, coin in _COINS.items() if coin == die), None)
    sides = "".join(
        f".{name}{face}" for name, face in zip(die.names or (), die.faces, strict=False)
    )
    word = (
        f"{count if count > 1 else ''}{stock or 'coin'}{'s' * (count > 1)}{'' if stock else sides}"
    )
    found = _COIN.fullmatch(unicodedata.normalize("NFKC", word).lower())
    return word if found and _read_coin(found) == die else _dice_word(die, count)


def _read_coin(found: re.Match[str]) -> Die:
    sides = re.findall(r"\.(\D+)(\d+)", found[3] or "")
    names = [name for name, _ in sides]
    return Die([int(face) for _, face in sides], names) if sides else _COINS[found[2]]


def _read_word(word: str, fields: dict[str, Any]) -> None:
    if dice := _DICE.fullmatch(word):
        fields.setdefault("dice", []).extend([_read_die(*dice.groups()[1:])] * int(dice[1] or 1))
    elif coins := _COIN.fullmatch(word):
        fields.setdefault("dice", []).extend([_read_coin(coins)] * int(coins[1] or 1))
    elif word in _OPERATIONS:
        fields.setdefault("combine", []).append(_OPERATIONS[word])
    else:
        stem = word.rstrip("0123456789")
        field, value = _SETTINGS.get(word) or (_NUMBERS[stem], int(word[len(stem) :]))
        if fields.setdefault(field, value) != value:
            raise ValueError(word)


def _read_die(sides: str | None, faces: str, names: str | None) -> Die:
    text = names and base64.b32decode(names.upper() + "=" * (-len(names) % 8)).decode()
    named = json.loads(f'["{text}"]') if text else None
    if sides:
        return Die(int(sides), named)
    weights: dict[int, int] = {}
    for face, _, weight in (each.partition("x") for each in faces.split(".")):
        weights[int(face)] = weights.get(int(face), 0) + int(weight or 1)
    return Die(weights, named)
