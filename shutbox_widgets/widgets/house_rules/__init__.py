"""Invent a game, and get its exact odds."""
