"""Questions that mark themselves."""
