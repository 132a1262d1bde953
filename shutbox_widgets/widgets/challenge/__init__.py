"""The same-dice challenge."""
