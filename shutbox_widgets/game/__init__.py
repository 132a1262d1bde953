"""The game itself: dice, rules, turns and table games. Standard library only."""

from . import presets as presets
