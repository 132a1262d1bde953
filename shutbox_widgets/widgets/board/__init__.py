"""The playable board."""
