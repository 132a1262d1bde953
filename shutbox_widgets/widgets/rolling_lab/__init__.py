"""Rolling dice, and comparing them with theory."""
