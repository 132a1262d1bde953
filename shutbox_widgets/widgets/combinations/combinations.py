"""Every way to make a total from the open tiles, to look at or to find."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

import traitlets

from ...analysis.counting import shuttable_totals, ways_to_shut
from ...arguments import within
from ...figures import plain
from ...figures.parts import position_label
from ...formats.records import Json
from ...game.rules import Move, Rules, Tiles
from ...game.turn import checked_rules
from ...game.words import counted
from ...ui.explorer.explorer import Explorer
from ...ui.explorer.parts import added, choice, rack, stepper, toggled
from ...ui.intents import intent
from ...ui.records import Record
from ...ui.traits import Checked


class Combinations(Explorer):
    """The ways to shut a total, as number bonds and rods. With `find`, the pupil finds them."""

    _script = "combinations"
    _parts = ("total", "tiles", "modes", "ways", "chart")

    rules = Checked(Rules(), lambda _, rules: checked_rules(rules))
    open_tiles = Checked[Tiles]((), lambda self, tiles: self.rules.position(tiles))
    total = Checked(8, lambda self, total: within("total", total, shuttable_totals(self.rules)))
    find = traitlets.Bool(False)
    ways = traitlets.Tuple(read_only=True)
    found = traitlets.Tuple(read_only=True)
    done = traitlets.Bool(False, read_only=True)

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
        record = Record("shutbox-combinations", 1, "tab", self._save, self._load)
        setup = f"{self.rules!r}, {self.open_tiles}, {self.total}"
        super().__init__(key=key, setup=setup, records=[record], **kwargs)

    def __repr__(self) -> str:
        state = f"{len(self.found)} found" if self.find else counted(len(self.ways), "way")
        return f"<Combinations: make {self.total}, {state}>"

    @traitlets.observe("rules")
    def _new_box(self, _: object) -> None:
        with self._one_refresh(), self.hold_trait_notifications():
            self.open_tiles = None
            self.total = min(self.total, shuttable_totals(self.rules)[-1])
        self._start_question()

    @traitlets.observe("open_tiles", "total", "find")
    def _start_question(self, _: object = None) -> None:
        self._pick: Move = ()
        self._feedback = ("", "")
        self._latest: Move = ()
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

    def _view(self) -> Json:
        modes = {False: "See them all", True: "Find them all"}
        finding = self.find and self._shows("ways")
        return {
            "total": self._shows("total")
            and stepper("Total", self.total, shuttable_totals(self.rules)),
            "modes": self._shows("modes") and choice("Mode", self.find, modes),
            "tiles": self._shows("tiles")
            and not finding
            and {
                "label": "Tap a tile to shut it or open it.",
                "tiles": rack(self.rules, self.open_tiles)["tiles"],
            },
            "finder": finding and self._finder(),
            "ways": self._shows("ways") and self._ways(),
            "chart": self._shows("chart")
            and plain.chart_view(
                plain.ways_to_roll_and_shut(
                    self.rules, self.open_tiles, self.total if self._shows("ways") else None
                )
            ),
        }

    def _ways(self) -> Json:
        shown = self.found if self.find else self.ways
        count = counted(len(shown), "way")
        groups = [(size, list(ways)) for size, ways in groupby(shown, len)]
        return {
            "title": f"You have found {count}" if self.find else f"{count} to make {self.total}",
            "assumes": position_label(self.rules, self.open_tiles),
            "total": self.total,
            "groups": [
                {
                    "title": counted(size, "tile"),
                    "count": counted(len(ways), "way"),
                    "ways": [
                        {"tiles": way, "label": added(way), "latest": way == self._latest}
                        for way in ways
                    ],
                }
                for size, ways in groups
            ],
        }

    def _finder(self) -> Json:
        tone, text = self._feedback
        return {
            "title": f"Find every way to make {self.total}",
            "tiles": [
                tile
                | {"picked": tile["number"] in self._pick}
                | {"enabled": tile["standing"] and not self.done}
                for tile in rack(self.rules, self.open_tiles)["tiles"]
            ],
            "total": self.total,
            "pick": self._pick,
            "sum": f"{added(self._pick)} = {sum(self._pick)}"
            if len(self._pick) > 1
            else added(self._pick) or ("" if self.done else "Tap some tiles"),
            "feedback": {"tone": tone, "text": text},
            "progress": {"found": len(self.found), "of": len(self.ways), "text": self._remaining()},
            "done": self.done,
            "words": {"check": "Check", "clue": "Clue", "again": "Start again"},
        }

    def _remaining(self) -> str:
        if not self.ways:
            return f"There is no way to make {self.total} with these tiles."
        left = len(self.ways) - len(self.found)
        return f"{left:,} more to find." if left else "You found them all!"

    def _tell(self, tone: str, text: str) -> None:
        self._feedback = (tone, text)
        self._say(f"{text} {self._remaining()}")

    def _why_not(self, pick: Move) -> str:
        if sum(pick) == self.total or self.rules.moves != "sum":
            return f"These rules do not allow {added(pick)} for a roll of {self.total}."
        made = f"{added(pick)} makes {sum(pick)}. That" if len(pick) > 1 else str(pick[0])
        return f"{made} is too {'small' if sum(pick) < self.total else 'big'}."

    @intent()
    def _on_tile(self, tile: int) -> None:
        if self.find:
            if tile in self.open_tiles:
                self._pick, self._feedback = toggled(self._pick, tile), ("", "")
                self._say(f"That makes {sum(self._pick)}.")
            return
        self._require("tiles")
        self.open_tiles = toggled(self.open_tiles, tile)
        self._announce()

    @intent(once=True)
    def _on_check(self) -> None:
        pick, way = self._pick, tuple(sorted(self._pick))
        if way not in self.ways:
            self._tell("bad", self._why_not(pick) if pick else "Tap some tiles first.")
            return
        self._pick, self._latest = (), way
        if way not in self._finds:
            self._finds[way] = pick
            self._count()
            self._tell("good", f"Yes! {added(pick)} is a new way.")
        elif self._finds[way] == pick:
            self._tell("note", f"You have already found {added(pick)}.")
        else:
            same = f"{added(pick)} uses the same tiles as {added(self._finds[way])}"
            self._tell("note", f"{same}. A new order is not a new way.")

    @intent()
    def _on_clue(self) -> None:
        if way := next((way for way in self.ways if way not in self._finds), None):
            start = f", starting with {way[0]}" if len(way) > 1 else ""
            self._tell("note", f"Try {counted(len(way), 'tile')}{start}.")

    @intent()
    def _on_again(self) -> None:
        self._finds = {way: pick for way, pick in self._finds.items() if way not in self.ways}
        self._start_question()
        self._announce()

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

    def _announce(self) -> None:
        count = self._remaining() if self.find else f"{counted(len(self.ways), 'way')}."
        self._say(f"Make {self.total}: {count}")
