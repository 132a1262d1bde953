"""Several things in a sentence."""

import re
from collections.abc import Iterable
from typing import Literal

from .language import babel_locale, is_english
from .messages import tr

# Spanish changes "y" to "e" before the sound of i, and "o" to "u" before that of o, as in 8 and 11.
# Unicode's data, and so Babel, leaves that rule out.
_SPANISH_JOINERS = {"y": ("e", r"h?[ií](?![aeo])"), "o": ("u", r"h?[oó]|8|11(?!\d)")}


def listed(items: Iterable[object], joiner: Literal["and", "or"] = "and") -> str:
    """'1', '1 and 2' or '1, 2 and 3'."""
    *rest, last = [str(item) for item in items] or [""]
    if not rest:
        return last
    if not is_english():
        return _by_babel(rest, last, joiner)
    if joiner == "or":
        return tr("{others} or {last}", others=", ".join(rest), last=last)
    return tr("{others} and {last}", others=", ".join(rest), last=last)


def _by_babel(rest: list[str], last: str, joiner: Literal["and", "or"]) -> str:
    from babel.lists import format_list

    locale = babel_locale()
    text = format_list([*rest, last], "or" if joiner == "or" else "standard", locale)
    for usual, (other, sound) in _SPANISH_JOINERS.items() if locale.language == "es" else ():
        if text.endswith(ending := f" {usual} {last}") and re.match(sound, last, re.IGNORECASE):
            return f"{text.removesuffix(ending)} {other} {last}"
    return text
