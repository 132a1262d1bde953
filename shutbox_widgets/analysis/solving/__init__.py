"""Exact answers: a box's positions as arrays, strategies over them, and perfect play."""
