"""How good a choice, a turn or a strategy is, beside perfect play."""
