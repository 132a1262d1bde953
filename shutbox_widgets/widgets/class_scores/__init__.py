"""Games compared by the scores of a whole class."""
