"""A class's own rolls, tapped or brought in from a file, kept apart for each set of dice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypedDict

from ...analysis.experiment import TWO_DICE, Experiment, checked_experiment
from ...analysis.simulating.sampling import MOST_ROLLS
from ...arguments import of_kind, within
from ...chance.die import die_from_json, die_to_json, only_dice
from ...classroom.dice_ids import dice_id
from ...classroom.reports import Retraction, Rolls
from ...formats.records import Json
from ...tallies import Tally
from ...text import marked, number, tr, tr_plural
from ...ui.intents import intent

# The browser's record is rewritten at every tap, so a longer list keeps only its counts.
_LONGEST_ORDER = 5000
_MOST_ENTRIES = 5000
_RECENT = 12
MOST_TABLES = 40
_TITLES = {
    "sum": marked("Roll real dice, then tap the total"),
    "difference": marked("Roll real dice, then tap the difference"),
    "product": marked("Roll real dice, then tap the product"),
    "largest": marked("Roll real dice, then tap the largest face"),
}
_WORDS_TITLE = marked("Try it for real, then tap the result")


class PadKey(TypedDict):
    total: int
    text: str
    paint: str
    count: str
    label: str


class RealRollsView(TypedDict):
    """`bring_back` is empty unless some rolls have been cleared."""

    title: str
    dice: str
    pad: list[PadKey]
    recent: str
    bring_back: str


@dataclass(frozen=True)
class Entry:
    """One tap, one `file`, or the tallies of one `table`. `rolls` is None if they have no order."""

    id: str
    counts: dict[int, int]
    rolls: tuple[int, ...] | None
    file: str = ""
    table: int = 0

    @property
    def size(self) -> int:
        return sum(self.counts.values())

    @classmethod
    def from_json(cls, data: Json, experiment: Experiment) -> "Entry":
        """The entry that `to_json` wrote."""
        id, file = of_kind("id", data["id"], str), of_kind("file", data.get("file", ""), str)
        if "rolls" in data:
            seen = Counter[object](data["rolls"])
            counts = {experiment.numbered("roll", roll): count for roll, count in seen.items()}
            return cls(id, counts, tuple(data["rolls"]), file)
        found = [within("count", count, range(MOST_ROLLS + 1)) for count in data["counts"]]
        pairs = zip(experiment.results, found, strict=True)
        table = within("table", data.get("table", 0), range(MOST_TABLES + 1))
        return cls(id, {total: count for total, count in pairs if count}, None, file, table)

    def to_json(self, experiment: Experiment) -> Json:
        """The rolls in order if they are few, else the count of each result."""
        given = {"id": self.id, "file": self.file, "table": self.table}
        names: Json = {name: value for name, value in given.items() if value}
        if self.rolls is not None and len(self.rolls) <= _LONGEST_ORDER:
            return names | {"rolls": self.rolls}
        return names | {"counts": [self.counts.get(total, 0) for total in experiment.results]}


@dataclass
class _Pile:
    """The entries for one set of dice, and those that the last Clear put aside."""

    entries: list[Entry] = field(default_factory=list)
    cleared: list[Entry] = field(default_factory=list)


@dataclass
class RealRolls:
    """Works on the dice that `experiment` gives. Drawn by real_rolls.js."""

    experiment: Callable[[], Experiment]
    report: Callable[..., None]
    fresh_id: Callable[[], str]
    say: Callable[[str], None]
    changed: Callable[[], None]
    _piles: defaultdict[Experiment, _Pile] = field(default_factory=lambda: defaultdict(_Pile))

    def counts(self) -> dict[int, int]:
        """{result: how often} over every entry."""
        counts = dict.fromkeys(self.experiment().results, 0)
        for entry in self._pile().entries:
            for total, count in entry.counts.items():
                counts[total] += count
        return counts

    def ranks(self) -> bytes | None:
        """Every roll in order, as an index into the results; None if some came as counts alone."""
        rank = {total: at for at, total in enumerate(self.experiment().results)}
        entries = self._pile().entries
        if any(entry.rolls is None for entry in entries):
            return None
        return b"".join(bytes(map(rank.__getitem__, entry.rolls or ())) for entry in entries)

    def earlier_files(self, file: str) -> dict[str, int]:
        """{file: its rolls} for those that `file` might replace. It may not be one of them."""
        files = {entry.file: entry.size for entry in self._pile().entries if entry.file}
        if file in files:
            raise ValueError(
                tr("Those rolls have been added already, so they are not counted again.")
            )
        return files

    def add_file(self, file: str, tally: Tally, replacing: str = "") -> None:
        """Add a tally. The file that it replaces is put aside, and withdrawn from the class."""
        checked, pile = self.experiment().checked, self._pile()
        results = {it: checked(tr("A total"), it) for it, n in tally.counts.items() if n}
        counts = {result: tally.counts[it] for it, result in results.items()}
        old = [entry for entry in pile.entries if replacing and entry.file == replacing]
        rolls = tally.rolls and tuple(map(results.__getitem__, tally.rolls))
        self._add(Entry(self.fresh_id(), counts, rolls, file), without=old)
        pile.cleared += old
        self.say(tr_plural("Added {count} roll.", "Added {count} rolls.", tally.size))

    def tables(self) -> defaultdict[int, Counter[int]]:
        """The paper tallies, by table."""
        tables = defaultdict[int, Counter[int]](Counter)
        for entry in self._pile().entries:
            if entry.table:
                tables[entry.table].update(entry.counts)
        return tables

    def set_table(self, table: int, counts: dict[int, int]) -> None:
        """Replace one table's tallies."""
        old = [entry for entry in self._pile().entries if entry.table == table]
        new = [Entry(self.fresh_id(), counts, None, table=table)] if counts else []
        self._add(*new, without=old)

    def clear(self) -> None:
        """Put the rolls aside, and withdraw them from the class."""
        pile = self._pile()
        if pile.entries:
            pile.entries, pile.cleared = [], pile.entries
            self.report(*(Retraction(entry.id, cleared=True) for entry in pile.cleared))

    def save(self) -> Json:
        """What the browser keeps."""
        return {
            "piles": [
                {
                    "dice": list(map(die_to_json, experiment.dice)),
                    "result": experiment.result,
                    "entries": [entry.to_json(experiment) for entry in pile.entries],
                    "cleared": [entry.to_json(experiment) for entry in pile.cleared],
                }
                for experiment, pile in self._piles.items()
                if pile.entries or pile.cleared
            ]
        }

    def load(self, record: Json) -> None:
        """Take back what the browser kept."""
        piles = defaultdict[Experiment, _Pile](_Pile)
        if record["version"] == 1:
            # A file's id was also the digest of its content.
            entries = [Entry.from_json(data, TWO_DICE) for data in record["entries"]]
            named = [replace(e, file=e.id) if e.id.startswith("file-") else e for e in entries]
            piles[TWO_DICE] = _Pile(named)
        for data in record["piles"] if record["version"] > 1 else ():
            experiment = checked_experiment(list(map(die_from_json, data["dice"])), data["result"])
            piles[experiment] = _Pile(
                [Entry.from_json(entry, experiment) for entry in data["entries"]],
                [Entry.from_json(entry, experiment) for entry in data["cleared"]],
            )
        self._piles = piles
        self.changed()

    def view(self) -> RealRollsView:
        """The tally pad."""
        experiment, pile = self.experiment(), self._pile()
        recent = [
            experiment.label(entry.rolls[0])
            if entry.size == 1 and entry.rolls
            else tr_plural("{count} roll", "{count} rolls", entry.size)
            for entry in pile.entries[-_RECENT:]
        ]
        cleared = sum(entry.size for entry in self._cleared())
        usual = experiment == TWO_DICE
        title = _TITLES[experiment.result] if only_dice(experiment.dice) else _WORDS_TITLE
        return {
            "title": tr("Roll two real dice, then tap the total") if usual else tr(title),
            "dice": "" if usual else experiment.name(),
            "pad": [
                {
                    "total": total,
                    "text": experiment.label(total),
                    "paint": paints[0].style
                    if len(paints := list(dict.fromkeys(experiment.paints(total)))) == 1
                    else "",
                    "count": number(count),
                    "label": tr("Rolled {total}", total=experiment.label(total)),
                }
                for total, count in self.counts().items()
            ],
            "recent": tr("Latest: {rolls}", rolls=", ".join(recent)) if recent else "",
            "bring_back": tr_plural(
                "Bring back {count} cleared roll", "Bring back {count} cleared rolls", cleared
            )
            if cleared
            else "",
        }

    def _pile(self) -> _Pile:
        return self._piles[self.experiment()]

    def _cleared(self) -> list[Entry]:
        """What could be brought back: not a file that has been added again since."""
        files = {entry.file for entry in self._pile().entries if entry.file}
        return [entry for entry in self._pile().cleared if entry.file not in files]

    def _add(self, *new: Entry, first: bool = False, without: Sequence[Entry] = ()) -> None:
        pile = self._pile()
        kept = [entry for entry in pile.entries if entry not in without]
        entries = [*new, *kept] if first else [*kept, *new]
        if sum(entry.size for entry in entries) > MOST_ROLLS:
            most = number(MOST_ROLLS)
            raise ValueError(
                tr("The lab holds at most {most} rolls. Clear it to add more.", most=most)
            )
        if len(entries) > _MOST_ENTRIES:
            raise ValueError(
                tr("The lab holds at most {most} taps and files.", most=number(_MOST_ENTRIES))
            )
        pile.entries = entries
        dice = dice_id(self.experiment().dice, self.experiment().result)
        self.report(
            *(Retraction(entry.id) for entry in without),
            *(Rolls(entry.id, entry.counts, "real", dice) for entry in new),
        )
        self.changed()

    @intent()
    def _on_tap(self, total: int) -> None:
        roll = self.experiment().numbered(tr("A total"), total)
        self._add(Entry(self.fresh_id(), {roll: 1}, (roll,)))
        rolls = sum(self.counts().values())
        self.say(
            tr_plural(
                "{roll}. {count} roll so far.",
                "{roll}. {count} rolls so far.",
                rolls,
                roll=self.experiment().label(roll),
            )
        )

    @intent()
    def _on_undo(self) -> None:
        if entries := self._pile().entries:
            entry = entries.pop()
            if entry.table:
                self._pile().cleared.append(entry)
            self.report(Retraction(entry.id))
            self.changed()
            self.say(tr_plural("Took back {count} roll.", "Took back {count} rolls.", entry.size))

    @intent()
    def _on_bring_back(self) -> None:
        cleared = self._cleared()
        self._add(*cleared, first=True)
        self._pile().cleared = []
        rolls = sum(entry.size for entry in cleared)
        self.say(tr_plural("Added {count} roll.", "Added {count} rolls.", rolls))
