"""Answers from many random rolls or turns."""
