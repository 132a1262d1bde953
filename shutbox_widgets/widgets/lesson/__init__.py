"""A lesson that unfolds."""
