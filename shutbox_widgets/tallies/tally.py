"""What a reading is given, and what comes of it: a tally, an error or a question."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ..analysis.experiment import Experiment
from ..arguments import shown
from ..chance.quartiles import Distributed
from ..formats.frames import frame
from ..text import tr, tr_plural

if TYPE_CHECKING:
    from pandas import DataFrame

MAX_BYTES = 5_000_000
MAX_ROLLS = 1_000_000
MAX_TABLES = 200


@dataclass(frozen=True)
class Tally(Distributed):
    """Real rolls, with an account of how they were understood."""

    counts: dict[Any, int]
    """How often each possible total or word came up, including those that never did."""
    rolls: tuple[Any, ...] | None = field(repr=False)
    """The totals in order, or None if only counts were recorded."""
    layout: str
    """What the data was taken to be, such as "a list of totals"."""
    cells: str
    """Where it was found, such as "A2:B12"."""
    notes: tuple[str, ...] = ()
    """What was skipped or assumed, and why."""

    @property
    def size(self) -> int:
        """The number of rolls."""
        return sum(self.counts.values())

    @property
    def summary(self) -> str:
        """One sentence that says what was read."""
        return tr_plural(
            "Read {count} roll from {cells} as {layout}.",
            "Read {count} rolls from {cells} as {layout}.",
            self.size,
            cells=self.cells,
            layout=self.layout,
        )

    def _weights(self) -> Mapping[int, int]:
        if any(isinstance(outcome, str) for outcome in self.counts):
            raise TallyError(tr("Words have no average or quartiles. Use their counts."))
        return self.counts

    def to_frame(self) -> "DataFrame":
        """A pandas table with a row for each total: its count and its share."""
        rows = [(total, count, count / self.size) for total, count in self.counts.items()]
        return frame(("total", "count", "share"), rows)

    def __str__(self) -> str:
        return "\n".join((self.summary, *self.notes))


class TallyError(ValueError):
    """Rolls that cannot be read, with a `message`. `cell` names any place, such as "B7".

    >>> sb.read_rolls(text="")  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    shutbox_widgets.tallies.tally.TallyError: No rolls were found...
    """

    def __init__(self, message: str, cell: str | None = None) -> None:
        super().__init__(message)
        self.cell = cell


class OtherDice(TallyError):
    """Rolls that these dice cannot give. `problem` is the message without its Python."""

    def __init__(self, problem: str, cell: str | None = None) -> None:
        self.problem = problem + " " + tr("If other dice were rolled, choose those.")
        way = tr("Pass their number as dice= and their faces as sides=.")
        super().__init__(f"{self.problem} {way}", cell)


class AmbiguousTally(TallyError):
    """Data with more than one meaning, and a `question` about it, perhaps at a `cell`.

    Read it again with `answers={key: choice}`, where `key` is this one's and the choice is among
    its `choices`.

    >>> try:
    ...     sb.read_rolls(text="2,3\\n4,5\\n6,6")
    ... except sb.AmbiguousTally as doubt:
    ...     tally = sb.read_rolls(text="2,3\\n4,5\\n6,6", answers={doubt.key: [*doubt.choices][0]})
    """

    def __init__(
        self, question: str, key: str, choices: Mapping[str, str], cell: str | None = None
    ) -> None:
        options = "; ".join(f"answers={ ({key: value})!r} ({choices[value]})" for value in choices)
        super().__init__(question + " " + tr("Read it again with {ways}.", ways=options), cell)
        self.question, self.key, self.choices = question, key, dict(choices)


def check_rolls(size: int) -> None:
    if size > MAX_ROLLS:
        raise TallyError(tr("That is more than a million rolls, the most that can be read."))


def check_tables(count: int) -> None:
    if count > MAX_TABLES:
        raise TallyError(tr("There are more than 200 tables or sheets. Put them together."))


@dataclass
class Reading:
    """The dice, the user's answers and the notes so far. `words` are dice that have words."""

    dice: int
    sides: int
    answers: Mapping[str, str]
    notes: list[str] = field(default_factory=list)
    words: Experiment | None = None

    def __post_init__(self) -> None:
        self.faces = range(1, self.sides + 1)
        self.totals = range(self.dice, self.dice * self.sides + 1)

    def ask(self, key: str, text: str, choices: Mapping[str, str], cell: str | None = None) -> str:
        """The user's answer, if they have given one."""
        # A second table may offer other choices, and then needs an answer of its own.
        keys = (key, f"{key} ({'/'.join(choices)})")
        for each in keys:
            if self.answers.get(each) in choices:
                return self.answers[each]
        raise AmbiguousTally(text, keys[key in self.answers], choices, cell)

    def skip(self, place: str, cells: Iterable[object], reason: str) -> None:
        text = ", ".join(str(cell) for cell in cells if cell != "")
        place = f"{place} ({shown(text)})" if text else place
        self.notes.append(tr("Skipped {place}: {reason}.", place=place, reason=reason))

    def skip_sheet(self, name: str, reason: str) -> None:
        self.skip(tr("the sheet {name}", name=shown(name)), (), reason)

    def tally(self, found: Counter[Any] | list[Any], layout: str, cells: str) -> Tally:
        """A tally of counts, or of rolls in order."""
        counts = Counter(found)
        check_rolls(counts.total())
        rolls = tuple(found) if isinstance(found, list) else None
        outcomes = map(self.words.outcome, self.words.results) if self.words else self.totals
        return Tally({each: counts[each] for each in outcomes}, rolls, layout, cells)
