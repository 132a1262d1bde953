"""Strategies side by side: exactly, and by simulation on the same dice."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import traitlets

from ...analysis import strategies as ready_made
from ...analysis.custom import Chooser, as_strategy
from ...analysis.evaluation import Odds, evaluate
from ...analysis.simulation import race
from ...analysis.strategy import Strategy, StrategyError
from ...arguments import one_of, within
from ...figures import plain
from ...figures.parts import mean_text
from ...formats.records import Json
from ...game.rules import Rules, Tiles
from ...game.words import counted
from ...text import listed, percent
from ...ui.explorer.explorer import RulesExplorer
from ...ui.explorer.parts import toggled
from ...ui.intents import intent
from ...ui.traits import Checked

MY_ORDER = "My order"
PERFECT = "Perfect: lowest penalty"
MOST_COMPARED = 6
MOST_TURNS = 1_000_000

_NAMED = {
    "Highest first": ready_made.highest_first,
    "Lowest first": ready_made.lowest_first,
    "Most tiles": ready_made.most_tiles,
    "Fewest tiles": ready_made.fewest_tiles,
    "Random": ready_made.random,
    PERFECT: ready_made.perfect_score,
    "Perfect: shut the box": ready_made.perfect_shut,
    "Worst": ready_made.worst,
}
_STEPS = (1, 10, 100, 10_000)


class StrategyLab(RulesExplorer):
    """Compare strategies, given by name, as functions, or as {label: strategy}.

    "My order" shuts the earliest tile of `order` that it can.
    """

    _script = "strategy_lab"
    _parts = ("strategies", "order", "exact", "distribution", "simulation", "rules")

    strategies = Checked[tuple[str, ...]]((), lambda self, given: self._register(given))
    order = Checked[Tiles]((), lambda self, order: self._whole_order(order))
    turns = traitlets.Int(0, read_only=True)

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
        self._own: dict[str, Strategy] = {}
        self._odds: dict[str, Odds[float] | StrategyError] = {}
        self._seed = (
            secrets.randbits(30) if seed is None else within("seed", seed, range(2**31 - 1))
        )
        self.rules, self.show = rules, show
        self.order = order
        mine = [MY_ORDER] if self._shows("order") or order is not None else []
        usual = [*mine, "Highest first", "Random", PERFECT]
        self.strategies = usual if strategies is None else strategies
        super().__init__(**kwargs)

    def play(self, turns: int = 1) -> None:
        """Let every strategy play `turns` more turns, all with the same dice."""
        more = within("turns", turns, range(1, MOST_TURNS + 1))
        if self.turns + more > MOST_TURNS:
            raise ValueError(f"The lab plays at most {MOST_TURNS:,} turns. Take new dice to go on.")
        self.set_trait("turns", self.turns + more)

    def __repr__(self) -> str:
        means = ", ".join(f"{odds.name} {mean_text(odds.mean)}" for odds in self._compared())
        return f"<StrategyLab: {means if self._shows('exact') else listed(self.strategies)}>"

    def _register(self, given: Any) -> tuple[str, ...]:
        """The labels of `given`, keeping any strategies that are the caller's own."""
        given = [given] if isinstance(given, str) or callable(given) else given
        pairs = given.items() if isinstance(given, Mapping) else [(None, each) for each in given]
        labels, own = [], dict[str, Strategy]()
        for label, each in pairs:
            if isinstance(each, str):
                labels.append(one_of("A strategy's name", each, self._offered()))
                continue
            strategy = as_strategy(each)
            name = str(label or strategy.name)
            if name in labels:
                name = f"{name} {len(labels) + 1}"
            labels.append(name)
            own[name] = strategy
        if not 1 <= len(set(labels)) <= MOST_COMPARED:
            raise ValueError(f"Compare from 1 to {MOST_COMPARED} strategies at a time.")
        self._own |= own
        self._odds = {name: odds for name, odds in self._odds.items() if name not in own}
        if own and tuple(labels) == self.strategies:
            self._refresh()  # New functions under the old labels are no change to traitlets.
        return tuple(dict.fromkeys(labels))

    def _whole_order(self, order: Iterable[int] | None) -> Tiles:
        """`order`, then the tiles it leaves out, highest first. By default, lowest first."""
        first = tuple(self.rules.tiles if order is None else order)
        self.rules.position(first)
        return (*map(int, first), *(tile for tile in self.rules.tiles[::-1] if tile not in first))

    def _offered(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self._own, MY_ORDER, *_NAMED]))

    def _strategy(self, label: str) -> Strategy:
        return self._own.get(label) or _NAMED.get(label) or ready_made.priority(self.order)

    def _evaluated(self, label: str) -> Odds[float] | StrategyError:
        if label not in self._odds:
            try:
                self._odds[label] = replace(evaluate(self.rules, self._strategy(label)), name=label)
            except StrategyError as failure:
                self._odds[label] = failure
        return self._odds[label]

    def _compared(self) -> list[Odds[float]]:
        return [odds for odds in map(self._evaluated, self.strategies) if isinstance(odds, Odds)]

    @traitlets.observe("rules")
    def _new_rules(self, _: object) -> None:
        self._odds = {}
        self.order = [tile for tile in self.order if tile in self.rules.tiles]

    @traitlets.observe("order")
    def _new_order(self, _: object) -> None:
        self._odds.pop(MY_ORDER, None)

    def _view(self) -> Json:
        compared = self._compared()
        failures = {label: self._evaluated(label) for label in self.strategies}
        return {
            "picker": self._shows("strategies")
            and {
                "title": "Choose strategies to compare",
                "all": self._offered(),
                "on": self.strategies,
            },
            "order": self._shows("order") and self._order_view(),
            "problems": [
                str(each) for each in failures.values() if isinstance(each, StrategyError)
            ],
            "exact": bool(compared) and self._shows("exact") and self._exact_view(compared),
            "chart": bool(compared)
            and self._shows("distribution")
            and plain.chart_view(plain.strategy_comparison(compared)),
            "simulation": bool(compared)
            and self._shows("simulation")
            and self._race_view(compared),
            "rules": self._rules_view(),
        }

    def _order_view(self) -> Json:
        return {
            "title": "My order: build your own strategy",
            "help": "It shuts the earliest tile that it can. "
            "Drag a tile, or tap it and then its new place.",
            "tiles": [
                {"tile": tile, "label": f"Tile {tile}, place {place} of {len(self.order)}"}
                for place, tile in enumerate(self.order, 1)
            ],
        }

    def _exact_view(self, compared: list[Odds[float]]) -> Json:
        widest = max(odds.mean for odds in compared) or 1
        return {
            "title": "Exact results",
            "assumes": self.rules.label,
            "header": ["Strategy", "Mean penalty", "Shuts the box"],
            "rows": [
                {
                    "name": odds.name,
                    "bar": odds.mean / widest,
                    "cells": [mean_text(odds.mean), percent(odds.shut_chance)],
                }
                for odds in compared
            ],
        }

    def _race_view(self, compared: list[Odds[float]]) -> Json:
        view = {
            "title": f"{counted(self.turns, 'turn')} each",
            "help": "Every strategy gets the same dice.",
            "steps": [{"turns": turns, "label": f"Play {turns:,}"} for turns in _STEPS],
            "again": "New dice",
        }
        if not self.turns:
            return view
        # A longer run begins with a shorter one's dice, so playing from the start carries it on.
        players = [self._strategy(odds.name) for odds in compared]
        played = race(self.rules, players, self.turns, self._seed, progress=False)
        seen = [
            replace(r, name=odds.name) for r, odds in zip(played.results, compared, strict=True)
        ]
        duels = [played.versus(index, 0) for index in range(len(seen))]
        exact = compared if self._shows("exact") else ()
        return view | {
            "chart": plain.chart_view(plain.simulated_means(seen, exact)),
            "table": {
                "title": "What happened",
                "assumes": self.rules.label,
                "header": ["Strategy", "Mean penalty", "Boxes shut"],
                "rows": [
                    {
                        "name": result.name,
                        "note": index
                        and f"Against {seen[0].name}: won {duel.wins:,}, "
                        f"tied {duel.ties:,}, lost {duel.losses:,}",
                        "cells": [mean_text(result.mean), f"{result.shuts:,}"],
                    }
                    for index, (result, duel) in enumerate(zip(seen, duels, strict=True))
                ],
            },
        }

    @intent()
    def _on_compare(self, name: str) -> None:
        self._require("strategies")
        self.strategies = toggled(self.strategies, name)
        self._say(f"Comparing {listed(self.strategies)}.")

    @intent()
    def _on_move(self, tile: int, place: int) -> None:
        self._require("order")
        order = [each for each in self.order if each != tile]
        order.insert(within("place", place, range(len(self.order))), tile)
        self.order = order
        if MY_ORDER not in self.strategies:
            self.strategies = [MY_ORDER, *self.strategies[: MOST_COMPARED - 1]]
        odds = self._evaluated(MY_ORDER)
        known = self._shows("exact") and isinstance(odds, Odds) and mean_text(odds.mean)
        self._say(f"Order: {listed(self.order)}." + (f" Mean penalty {known}." if known else ""))

    @intent()
    def _on_play(self, turns: int) -> None:
        self._require("simulation")
        self.play(one_of("turns", turns, _STEPS))
        self._say(f"{counted(self.turns, 'turn')} played.")

    @intent()
    def _on_new_dice(self) -> None:
        self._seed += 1
        self.set_trait("turns", 0)
        self._say("New dice.")
