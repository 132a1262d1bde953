"""What the game raises. Every message is written for the player."""


class RulesError(ValueError):
    """A rule set or position that cannot be played.

    >>> sb.Turn(open={12})
    Traceback (most recent call last):
    shutbox_widgets.game.errors.RulesError: There is no tile 12: this box has tiles 1 to 9.
    """


class IllegalMove(ValueError):
    """A roll or move that the rules do not allow just now.

    >>> sb.Turn().roll(3, 4).shut(3)
    Traceback (most recent call last):
    shutbox_widgets.game.errors.IllegalMove: You picked 3, but you rolled 7.
    """
