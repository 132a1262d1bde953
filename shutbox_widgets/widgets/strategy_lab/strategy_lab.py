"""Strategies side by side: exactly, and by simulation on the same dice."""

import secrets
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, TypedDict

import traitlets

from ...analysis.pacing.limits import is_quick
from ...analysis.pacing.slices import Work, finish, part
from ...analysis.solving.custom import Chooser
from ...analysis.solving.evaluation import Odds
from ...analysis.solving.strategy import StrategyError
from ...arguments import one_of, several, within
from ...figures import plain
from ...figures.parts import mean_text
from ...figures.view import ChartView
from ...game.rules import Rules, Tiles
from ...text import listed, marked, number, tr, tr_plural
from ...ui.explorer.explorer import FoldsView
from ...ui.explorer.parts import toggled
from ...ui.explorer.rules_explorer import RulesExplorer, WaitingView
from ...ui.intents import intent
from ...ui.look.controls import Option
from ...ui.rules_picker.rules_picker import RulesPickerView
from ...ui.traits import Checked, Derived
from .contenders import MOST_COMPARED, MY_ORDER, USUAL_RIVALS, Contenders
from .results import RaceResults, StrategyRows, exact_rows, race_results

MOST_TURNS = 1_000_000

_STEPS = (1, 10, 100, 10_000)
_SEEDS = range(2**31 - 1)


class Comparison(TypedDict):
    problems: list[str]
    exact: StrategyRows | None
    chart: ChartView | None
    race: RaceResults | None


class TileOrderView(TypedDict):
    title: str
    tiles: list[Option[int]]
    held: int | None


class StrategyPicker(TypedDict):
    all: list[Option[str]]
    on: list[str]


class RaceTray(TypedDict):
    title: str
    help: str
    steps: list[Option[int]]
    played: bool


class StrategyLabView(TypedDict):
    order: TileOrderView | None
    comparison: Comparison | None
    waiting: WaitingView | None
    folds: FoldsView
    picker: StrategyPicker | None
    simulation: RaceTray | None
    rules: RulesPickerView | None


class StrategyLab(RulesExplorer[Comparison]):
    """Compare strategies exactly, and on the same dice.

    The names are "My order", "Highest first", "Lowest first", "Most tiles", "Fewest tiles",
    "Random", "Perfect: lowest penalty", "Perfect: shut the box" and "Worst", in any language.

    Args:
        seed: A whole number that fixes the dice.

    >>> lab = sb.StrategyLab(sb.Rules(tiles=6), ["Highest first", "Random"], seed=1)
    >>> lab.play(1000)
    >>> lab.turns, list(lab.odds)
    (1000, ['Highest first', 'Random'])
    """

    _script = "strategy_lab"
    _parts = ("strategies", "order", "exact", "distribution", "simulation", "rules")
    _folds: ClassVar = {
        "simulation": marked("Let them play"),
        "distribution": marked("Chart"),
        "strategies": marked("Other strategies"),
        "rules": marked("Change the rules"),
    }
    _unlinked = ("_race", "_held")
    _choices = ("rules", "order", "strategies", *_unlinked)
    _choices_last = "page"

    strategies = Checked[tuple[str, ...]](
        (),
        lambda self, given: self._register(given),
        help="Up to six names or functions `turn -> move`, or {label: function}.",
    )
    order = Checked[Tiles](
        (),
        lambda self, order: self._whole_order(order),
        help='The tiles of "My order", which shuts the earliest that it can.',
    )
    turns = traitlets.Int(0, read_only=True, help="Turns simulated, up to a million.")
    odds = Derived[dict[str, Odds[float]]](
        lambda self: self._odds if self._figures else {},
        "What `evaluate` gives for each strategy, once the lab has worked it out.",
    )
    _held = Checked[int | None](None, lambda self, tile: one_of("tile", tile, (*self.order, None)))

    def __init__(
        self,
        rules: Rules | None = None,
        strategies: Iterable[str | Chooser] | Mapping[str, Chooser] | None = None,
        *,
        order: Iterable[int] | None = None,
        seed: int | None = None,
        show: Iterable[str] | None = None,
        **kwargs: Any,
    ) -> None:
        self._contenders = Contenders()
        self._race = seed, 0
        self.rules, self.show = rules, show
        self.order = order
        mine = [MY_ORDER] if "order" in self.show or order is not None else []
        self.strategies = [*mine, *USUAL_RIVALS] if strategies is None else strategies
        super().__init__(**kwargs)

    def play(self, turns: int = 1) -> None:
        """Let every strategy play `turns` more turns, all with the same dice."""
        more = within("turns", turns, range(1, MOST_TURNS + 1))
        if self.turns + more > MOST_TURNS:
            most = number(MOST_TURNS)
            raise ValueError(
                tr("The lab plays at most {most} turns. Take new dice to go on.", most=most)
            )
        with self._one_refresh():
            self._unfold("simulation")
            self._race = (
                secrets.randbits(30) if self._seed is None else self._seed,
                self.turns + more,
            )

    def __repr__(self) -> str:
        exact = self._figures and self._figures["exact"]
        means = (
            ", ".join(f"{row['name']} {row['cells'][0]}" for row in exact["rows"]) if exact else ""
        )
        return f"<StrategyLab: {means or listed(self.strategies)}>"

    @property
    def _race(self) -> tuple[int | None, int]:
        """The dice's seed, which an unseeded lab draws at its first turn, and the turns played."""
        return self._seed, self.turns

    @_race.setter
    def _race(self, race: tuple[int | None, int]) -> None:
        seed, turns = race
        turns = within("turns", turns, range(MOST_TURNS + 1))
        self._seed: int | None = None if seed is None else within("seed", seed, _SEEDS)
        self.set_trait("turns", turns)

    def _register(self, given: Any) -> tuple[str, ...]:
        names = self._contenders.register(given)
        if names == self.strategies:
            self._refresh()  # New functions under the old names are no change to traitlets.
        return names

    def _whole_order(self, order: Iterable[int] | None) -> Tiles:
        """`order`, then the tiles it leaves out, highest first. By default, lowest first."""
        first = self.rules.tiles if order is None else several("order", order)
        self.rules.position(first)
        return (*map(int, first), *(tile for tile in self.rules.tiles[::-1] if tile not in first))

    @traitlets.observe("rules")
    def _new_rules(self, _: object) -> None:
        self._held = None
        self.order = [tile for tile in self.order if tile in self.rules.tiles]

    def _offers(self, part: str) -> bool:
        return self._answers_shown or part not in ("exact", "distribution")

    def _asking(self) -> object:
        choices = self.rules, self.order, self.strategies, self._race
        return choices, dict(self._contenders.own), self._parts_seen()

    def _figuring(self) -> Work[Comparison]:
        contenders, parts = self._contenders, self._parts_seen()
        # Odds show up a faulty function, but on a large box they must be on view to be worth it.
        with_odds = bool(parts & {"exact", "distribution"}) or is_quick(self.rules)
        share = with_odds / (len(self.strategies) + 1)
        compared, players, problems = [], [], []
        for at, name in enumerate(self.strategies):
            if with_odds:
                work = contenders.evaluating(name, self.rules, self.order)
                odds = yield from part(work, at * share, (at + 1) * share)
                if not isinstance(odds, Odds):
                    problems.append(str(odds))
                    continue
                compared.append(odds)
            players.append((contenders.label(name), contenders.strategy(name, self.order)))
        self._odds = {odds.name: odds for odds in compared}
        parts, race = parts if players else set(), None
        if "simulation" in parts and self.turns:
            exact = compared if "exact" in parts else []
            racing = race_results(self.rules, players, self.turns, self._seed or 0, exact)
            try:
                race = yield from part(racing, share * len(self.strategies), 1)
            except StrategyError as failure:
                problems.append(str(failure))
        return {
            "problems": problems,
            "exact": exact_rows(compared) if "exact" in parts else None,
            "chart": plain.chart_view(plain.strategy_comparison(compared))
            if "distribution" in parts
            else None,
            "race": race,
        }

    def _view(self) -> StrategyLabView:
        return {
            "order": self._part("order", self._order_view),
            "comparison": self._figures,
            "waiting": self._waiting_view(),
            "folds": self._folds_view(),
            "picker": self._part("strategies", self._picker_view),
            "simulation": self._part("simulation", self._tray_view),
            "rules": self._rules_view(),
        }

    def _order_view(self) -> TileOrderView:
        last = len(self.order)
        return {
            "title": tr("My order: build your own strategy"),
            "held": self._held,
            "tiles": [
                {
                    "value": tile,
                    "label": tr("Tile {tile}, place {at} of {last}", tile=tile, at=at, last=last),
                }
                for at, tile in enumerate(self.order, 1)
            ],
        }

    def _picker_view(self) -> StrategyPicker:
        label = self._contenders.label
        return {
            "all": [{"value": name, "label": label(name)} for name in self._contenders.names()],
            "on": list(self.strategies),
        }

    def _tray_view(self) -> RaceTray:
        return {
            "title": tr_plural("{count} turn each", "{count} turns each", self.turns),
            "help": tr("Every strategy gets the same dice."),
            "steps": [{"value": n, "label": tr("Play {turns}", turns=number(n))} for n in _STEPS],
            "played": self.turns > 0,
        }

    @intent()
    def _on_compare(self, name: str) -> None:
        self._require("strategies")
        self.strategies = toggled(self.strategies, name)
        labels = map(self._contenders.label, self.strategies)
        self._say(tr("Comparing {strategies}.", strategies=listed(labels)))

    @intent()
    def _on_tap(self, tile: int) -> None:
        """One tap picks a tile up, and the next puts it in the place that is tapped."""
        self._require("order")
        if self._held is None or self._held == tile:
            self._held = None if self._held else tile
        else:
            self._on_move(self._held, self.order.index(tile))

    @intent()
    def _on_move(self, tile: int, place: int) -> None:
        self._require("order")
        order = [each for each in self.order if each != tile]
        order.insert(within("place", place, range(len(self.order))), tile)
        self.order, self._held = order, None
        if MY_ORDER not in self.strategies:
            self.strategies = [MY_ORDER, *self.strategies[: MOST_COMPARED - 1]]
        told = [tr("Order: {tiles}.", tiles=listed(self.order))]
        if "exact" in self._parts_seen() and is_quick(self.rules):
            odds = finish(self._contenders.evaluating(MY_ORDER, self.rules, self.order), self.rules)
            if isinstance(odds, Odds):
                told.append(tr("Mean penalty {mean}.", mean=mean_text(odds.mean)))
        self._say(" ".join(told))

    @intent()
    def _on_play(self, turns: int) -> None:
        self._require("simulation")
        self.play(one_of("turns", turns, _STEPS))
        self._say(tr_plural("{count} turn played.", "{count} turns played.", self.turns))

    @intent()
    def _on_new_dice(self) -> None:
        with self._undoable(tr("New dice.")):
            self._race = None if self._seed is None else (self._seed + 1) % len(_SEEDS), 0
