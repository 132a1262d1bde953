"""What reading a tally raises. Every message is written for the teacher."""

from collections.abc import Mapping


class TallyError(ValueError):
    """Rolls that cannot be read; `cell` names the place, such as "B7", if there is one."""

    def __init__(self, message: str, cell: str | None = None) -> None:
        super().__init__(message)
        self.cell = cell


class Uncalculated(TallyError):
    """A table of formulas without results, which matters only if there is no other table."""


class AmbiguousTally(TallyError):
    """Data with more than one meaning: read it again with `answers={key: one of choices}`."""

    def __init__(
        self, question: str, key: str, choices: Mapping[str, str], cell: str | None = None
    ) -> None:
        options = "; ".join(f"answers={ ({key: value})!r} ({choices[value]})" for value in choices)
        super().__init__(f"{question} Read it again with {options}.", cell)
        self.question = question
        self.key = key
        self.choices = dict(choices)
