"""Runs a page's cells with no kernel, for a class and for the static site."""
