"""What the game raises. Every message is written for the player."""


class RulesError(ValueError):
    """A rule set or position that cannot be played."""


class IllegalMove(ValueError):
    """A roll or move that the rules do not allow just now."""
