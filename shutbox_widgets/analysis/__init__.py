"""Exact and simulated answers about the game."""
