"""The ways to roll a total."""
