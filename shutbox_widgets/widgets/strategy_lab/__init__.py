"""Strategies, side by side."""
