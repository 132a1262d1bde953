"""Every way to make a total from the open tiles, to look at or to find."""

from collections.abc import Iterable
from typing import Any, ClassVar, TypedDict, get_args

import traitlets

from ...analysis.counting import shuttable_totals, ways_to_shut
from ...arguments import within
from ...figures import plain
from ...figures.parts import position_label
from ...figures.view import ChartView
from ...formats.records import Json
from ...game.rules import Move, Rules, Tiles, checked_rules
from ...text import marked, tr, tr_plural
from ...ui.explorer.explorer import Explorer, FoldsView
from ...ui.explorer.parts import ListingView, RackView, StepperView, added, rack, stepper, toggled
from ...ui.intents import intent
from ...ui.look.controls import Choice, choice
from ...ui.records.keeper import Record
from ...ui.traits import Checked
from .finder import FinderView, Tone, Verdict, feedback
from .ways import WaysView, way_groups, ways_listing


class CombinationsView(TypedDict):
    total: StepperView | None
    modes: Choice[bool] | None
    tiles: RackView | None
    finder: FinderView | None
    ways: WaysView | None
    chart: ChartView | None
    folds: FoldsView
    listing: ListingView | None


class Combinations(Explorer):
    """The ways to shut a total, as number bonds and rods.

    Args:
        open: The tiles that are open, by default all; afterwards, the trait `open_tiles`.

    >>> sb.Combinations(total=5).ways
    ((5,), (1, 4), (2, 3))
    """

    _script = "combinations"
    _choices_last = "page"
    _parts = ("total", "tiles", "modes", "ways", "chart", "listing")
    _folds: ClassVar = {
        "tiles": marked("Shut some tiles"),
        "chart": marked("Chart"),
        "listing": marked("As a table"),
    }
    _not_arguments = ("open_tiles",)
    _unlinked = ("_pick", "_judged", "_verdict")
    _choices = ("open_tiles", "total", "find", *_unlinked)

    rules = Checked(
        Rules(), lambda _, rules: checked_rules(rules), help="The game; by default classic."
    )
    open_tiles = Checked[Tiles](
        (), lambda self, tiles: self.rules.position(tiles), help="The position; None is a full box."
    )
    total = Checked(
        8,
        lambda self, total: within("total", total, shuttable_totals(self.rules)),
        help="What to make, from 1 to the whole box.",
    )
    find = Checked.flag(False, "The pupil must find the ways.")
    ways = traitlets.Tuple(read_only=True, help="Every way, fewest tiles first.")
    found = traitlets.Tuple(read_only=True, help="The ways that the pupil has found.")
    done = traitlets.Bool(False, read_only=True, help="Whether none is left to find.")
    _pick = Checked[Move]((), lambda self, pick: self._in_order_given(pick))
    _judged = Checked[Move]((), lambda self, pick: self._in_order_given(pick))
    _verdict = Checked[Verdict].one_of("none", get_args(Verdict))

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        total: int = 8,
        open: Iterable[int] | None = None,
        find: bool = False,
        show: Iterable[str] | None = None,
        key: str | None = None,
        **kwargs: Any,
    ) -> None:
        # Every way found for any total, with its tiles in the order that they were picked.
        self._finds: dict[Move, Move] = {}
        self.rules = rules
        self.open_tiles, self.total, self.find, self.show = open, total, find, show
        self._start_question()
        record = Record("shutbox-combinations", 2, "page", self._save, self._load)
        setup = f"{self.rules!r}, {self.open_tiles}, {self.total}"
        super().__init__(key=key, setup=setup, records=[record], **kwargs)

    def __repr__(self) -> str:
        state = f"{len(self.ways)} way{'s' * (len(self.ways) != 1)}"
        if self.find or not self._answers_shown:
            state = f"{len(self.found)} found"
        return f"<Combinations: make {self.total}, {state}>"

    def _in_order_given(self, pick: Iterable[int]) -> Move:
        self.rules.position(list(pick))
        return tuple(pick)

    @traitlets.observe("rules")
    def _new_box(self, _: object) -> None:
        with self._one_refresh():
            with self.hold_trait_notifications():
                self.open_tiles = None
                self.total = min(self.total, shuttable_totals(self.rules)[-1])
            self._start_question()

    @traitlets.observe("open_tiles", "total", "find")
    def _start_question(self, _: object = None) -> None:
        self._pick, self._judged, self._verdict = (), (), "none"
        self._count()

    def _count(self) -> None:
        ways = ways_to_shut(self.total, self.rules, self.open_tiles)
        with self._one_refresh():
            self.set_trait("ways", ways)
            self.set_trait("found", tuple(way for way in ways if way in self._finds))
            self.set_trait("done", self.find and self.found == ways)

    def _save(self) -> Json:
        return {"found": [list(pick) for pick in self._finds.values()]}

    def _load(self, record: Json) -> None:
        self._finds = {self.rules.position(list(pick)): tuple(pick) for pick in record["found"]}
        self._count()

    def _offers(self, part: str) -> bool:
        if part == "tiles":
            return not (self.find and self._shows("ways"))
        return self._answers_shown or (part == "listing" and self.find)

    def _view(self) -> CombinationsView:
        totals = shuttable_totals(self.rules)
        modes = {False: tr("See them all"), True: tr("Find them all")}
        ways, title = self._told()
        return {
            "total": self._part("total", lambda: stepper(tr("Total"), self.total, totals)),
            "modes": self._part("modes", lambda: choice(tr("Mode"), self.find, modes)),
            "tiles": rack(self.rules, self.open_tiles)
            if self._shows("tiles") and self._offers("tiles")
            else None,
            "finder": self._part("ways", self._finder) if self.find else None,
            "ways": self._part("ways", self._ways),
            "chart": self._part("chart", self._chart) if self._answers_shown else None,
            "folds": self._folds_view(),
            "listing": self._part("listing", lambda: ways_listing(title, ways)) if ways else None,
        }

    def _told(self) -> tuple[tuple[Move, ...], str]:
        """The ways that the pupil may see, and their heading."""
        if self.find:
            found = len(self.found)
            return self.found, tr_plural(
                "You have found {count} way", "You have found {count} ways", found
            )
        if not self._answers_shown:
            return (), tr("How many ways make {total}?", total=self.total)
        return self.ways, tr_plural(
            "{count} way to make {total}",
            "{count} ways to make {total}",
            len(self.ways),
            total=self.total,
        )

    def _ways(self) -> WaysView:
        ways, title = self._told()
        return {
            "title": title,
            "assumes": position_label(self.rules, self.open_tiles),
            "total": self.total,
            "groups": way_groups(ways, tuple(sorted(self._judged))),
        }

    def _chart(self) -> ChartView:
        total = self.total if self._shows("ways") else None
        return plain.chart_view(plain.ways_to_roll_and_shut(self.rules, self.open_tiles, total))

    def _finder(self) -> FinderView:
        (tone, text), pick = self._feedback(), self._pick
        tiles = rack(self.rules, self.open_tiles)["tiles"]
        for tile in tiles:
            tile["picked"] = tile["number"] in pick
            tile["enabled"] = tile["standing"] and not self.done
        return {
            "title": tr("Find every way to make {total}", total=self.total),
            "tiles": tiles,
            "total": self.total,
            "pick": list(pick),
            "sum": f"{added(pick)} = {sum(pick)}"
            if pick[1:]
            else added(pick) or tr("Tap some tiles"),
            "tone": "good" if self.done else tone,
            "feedback": text,
            "progress": self._remaining(),
            "found": len(self.found),
            "stars": len(self.ways if self._answers_shown else self.found),
            "done": self.done,
        }

    def _feedback(self) -> tuple[Tone, str]:
        missing = next((way for way in self.ways if way not in self._finds), ())
        pick = missing if self._verdict == "clue" else self._judged
        return feedback(self._verdict, pick, self.total, self.rules, self._finds)

    def _remaining(self) -> str:
        if not self.ways:
            return tr("There is no way to make {total} with these tiles.", total=self.total)
        if not (left := len(self.ways) - len(self.found)):
            return tr("You found them all!")
        if not self._answers_shown:
            return tr("Keep looking.")
        return tr_plural("{count} more to find.", "{count} more to find.", left)

    def _tell(self, verdict: Verdict, pick: Move) -> None:
        self._verdict, self._judged = verdict, pick
        self._say(f"{self._feedback()[1]} {self._remaining()}")

    def _announce(self) -> None:
        if self.find:
            self._say(f"{tr('Make {total}.', total=self.total)} {self._remaining()}")
        else:
            self._say(self._told()[1])

    @intent()
    def _on_tile(self, tile: int) -> None:
        if self.find:
            if tile in self.open_tiles:
                self._pick, self._verdict = toggled(self._pick, tile), "none"
                self._say(tr("That makes {total}.", total=sum(self._pick)))
            return
        self._require("tiles")
        self.open_tiles = toggled(self.open_tiles, tile)
        self._announce()

    @intent(once=True)
    def _on_check(self) -> None:
        pick, way = self._pick, tuple(sorted(self._pick))
        if way not in self.ways:
            self._tell("wrong", pick)
            return
        new, self._pick = way not in self._finds, ()
        self._finds.setdefault(way, pick)
        self._count()
        self._tell("new" if new else "known", pick)

    @intent()
    def _on_clue(self) -> None:
        if not self.done:
            self._tell("clue", ())

    @intent()
    def _on_again(self) -> None:
        with self._undoable(tr("Started again.")):
            self._finds = {way: pick for way, pick in self._finds.items() if way not in self.ways}
            self._start_question()

    @intent()
    def _on_total(self, value: int) -> None:
        self._require("total")
        self.total = value
        self._announce()

    @intent()
    def _on_mode(self, value: bool) -> None:
        self._require("modes")
        self.find = value
        self._announce()
