"""Building a quiz or a homework, for its teacher."""
