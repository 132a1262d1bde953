"""Friendly names, so that no pupil has to give their own."""

import random
from collections.abc import Collection

_QUALITIES = """
    Amber Bold Brave Bright Brisk Calm Cheery Clever Coral Cosmic Curious Daring Eager Gentle
    Golden Grand Happy Honest Indigo Jade Jolly Keen Kind Lively Loyal Lunar Merry Mighty Nimble
    Noble Plucky Polar Quick Ruby Silver Solar Starry Sunny Swift Wise
"""
_ANIMALS = """
    Alpaca Badger Bear Bison Cheetah Crane Deer Dolphin Dove Eagle Falcon Finch Fox Gazelle Gecko
    Hare Hawk Hedgehog Heron Jaguar Koala Lemur Leopard Lion Llama Lynx Meerkat Narwhal Orca Otter
    Owl Panda Panther Penguin Puffin Robin Seal Swan Tiger Wolf
"""


def new_alias(taken: Collection[str]) -> str | None:
    """An unused alias, with an animal of its own while there are enough; None if all are gone."""
    animals_taken = {alias.split()[1] for alias in taken}
    animals = [name for name in _ANIMALS.split() if name not in animals_taken] or _ANIMALS.split()
    names = {f"{quality} {animal}" for quality in _QUALITIES.split() for animal in animals}
    free = list(names.difference(taken))
    return random.choice(free) if free else None
