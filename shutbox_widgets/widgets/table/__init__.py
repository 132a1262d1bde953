"""Games for a table, the daily game, and sheets to print."""
