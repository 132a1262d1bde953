"""A class's own data: typed tallies and the shared pool."""
