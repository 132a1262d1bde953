"""Questions, and lessons that unfold."""
