"""The ways to shut a total."""
