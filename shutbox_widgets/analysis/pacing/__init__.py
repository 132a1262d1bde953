"""Keeping long work within bounds of time and memory."""
