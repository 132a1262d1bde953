"""Endless practice questions."""
