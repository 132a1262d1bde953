"""Translates a two-file lesson, of release 0.1 or 0.2, into one notebook."""
