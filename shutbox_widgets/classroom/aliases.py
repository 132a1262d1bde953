"""Friendly names, so that no pupil has to give their own.

An alias is stored, compared and exported as its English words, which are its id. Each reader sees
it in their own language.
"""

import random
import re
from collections.abc import Collection
from typing import TypedDict

from ..text import marked, speaking, tr, tr_as
from ..text.language import usual_language

# Translators: half of a pupil's alias. Keep the order, make each one different, and choose forms
# that suit an animal of any gender.
_QUALITIES = marked(
    "Amber, Bold, Brave, Bright, Brisk, Calm, Cheery, Clever, Coral, Cosmic, Curious, Daring, "
    "Eager, Gentle, Golden, Grand, Happy, Honest, Indigo, Jade, Jolly, Keen, Kind, Lively, Loyal, "
    "Lunar, Merry, Mighty, Nimble, Noble, Plucky, Polar, Quick, Ruby, Silver, Solar, Starry, "
    "Sunny, Swift, Wise"
)
# Translators: half of a pupil's alias. Keep the order and make each one different. Use another
# animal for any that children call each other unkindly.
_ANIMALS = marked(
    "Alpaca, Badger, Bear, Bison, Cheetah, Crane, Deer, Dolphin, Dove, Eagle, Falcon, Finch, Fox, "
    "Gazelle, Gecko, Hare, Hawk, Hedgehog, Heron, Jaguar, Koala, Lemur, Leopard, Lion, Llama, "
    "Lynx, Meerkat, Narwhal, Orca, Otter, Owl, Panda, Panther, Penguin, Puffin, Robin, Seal, Swan, "
    "Tiger, Wolf"
)


class AliasWords(TypedDict):
    """How to put an alias into the reader's language: each English word, and their order."""

    words: dict[str, str]
    order: str


def new_alias(taken: Collection[str]) -> str | None:
    """An unused alias, with an animal of its own while there are enough; None if all are gone."""
    animals_taken = {alias.split()[1] for alias in taken}
    animals = [name for name in _split(_ANIMALS) if name not in animals_taken] or _split(_ANIMALS)
    names = {f"{quality} {animal}" for quality in _split(_QUALITIES) for animal in animals}
    free = list(names.difference(taken))
    return random.choice(free) if free else None


def alias_name(alias: str) -> str:
    """'Brave Otter' as the reader says it."""
    wording = alias_words()
    quality, _, animal = alias.partition(" ")
    if not {quality, animal} <= wording["words"].keys():
        return alias
    return wording["order"].format(
        quality=wording["words"][quality], animal=wording["words"][animal]
    )


def usual_alias_name(alias: str) -> str:
    """What the rest of the class calls a pupil who has switched language."""
    with speaking(usual_language()):
        return alias_name(alias)


def alias_words() -> AliasWords:
    return {
        "words": _translated(_QUALITIES) | _translated(_ANIMALS),
        "order": tr_as("alias", "{quality} {animal}", quality="{quality}", animal="{animal}"),
    }


def _translated(words: str) -> dict[str, str]:
    """A list that has lost or repeated a word stays English, or two pupils might share a name."""
    english, translated = _split(words), _split(tr(words))
    whole = len(english) == len(translated) == len(set(translated))
    return dict(zip(english, translated if whole else english, strict=True))


def _split(words: str) -> list[str]:
    return re.split(r"\s*[,،、，]\s*", words)
