"""A lesson on a projector, one screen at a time."""
