"""The strategies that a lab can compare: the ready-made ones, "My order" and the caller's own."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ...analysis import strategies as ready_made
from ...analysis.pacing.slices import Work
from ...analysis.solving.custom import as_strategy
from ...analysis.solving.evaluation import Odds, evaluating
from ...analysis.solving.strategy import Strategy, StrategyError
from ...arguments import one_of, several
from ...game.rules import Rules, Tiles
from ...text import marked, tr

# These are the names that Python passes in any language, and also their English wording.
MY_ORDER = marked("My order")
PERFECT = marked("Perfect: lowest penalty")
USUAL_RIVALS = (marked("Highest first"), marked("Random"), PERFECT)
MOST_COMPARED = 6

_NAMED = {
    marked("Highest first"): ready_made.highest_first,
    marked("Lowest first"): ready_made.lowest_first,
    marked("Most tiles"): ready_made.most_tiles,
    marked("Fewest tiles"): ready_made.fewest_tiles,
    marked("Random"): ready_made.random,
    PERFECT: ready_made.perfect_score,
    marked("Perfect: shut the box"): ready_made.perfect_shut,
    marked("Worst"): ready_made.worst,
}


@dataclass
class Contenders:
    """Keeps each strategy's latest odds, so that changing one does not evaluate the rest."""

    own: dict[str, Strategy] = field(default_factory=dict)
    _odds: dict[str, tuple[object, Odds[float] | StrategyError]] = field(default_factory=dict)

    def names(self) -> tuple[str, ...]:
        """Every strategy on offer."""
        return tuple(dict.fromkeys([*self.own, MY_ORDER, *_NAMED]))

    def label(self, name: str) -> str:
        """What the pupil reads. The caller's own names are left as they are."""
        return name if name in self.own else tr(name)

    def register(self, given: Any) -> tuple[str, ...]:
        """The names of `given`, keeping any strategies that are the caller's own."""
        given = [given] if isinstance(given, str) or callable(given) else given
        unnamed = () if isinstance(given, Mapping) else several("strategies", given)
        pairs = given.items() if isinstance(given, Mapping) else [(None, it) for it in unnamed]
        names, own = [], dict[str, Strategy]()
        for label, each in pairs:
            if isinstance(each, str):
                names.append(one_of(tr("A strategy's name"), each, self.names()))
                continue
            strategy = as_strategy(each)
            name = str(label or strategy.name)
            if name in names:
                name = f"{name} {len(names) + 1}"
            names.append(name)
            own[name] = strategy
        if not 1 <= len(set(names)) <= MOST_COMPARED:
            raise ValueError(
                tr("Compare from 1 to {most} strategies at a time.", most=MOST_COMPARED)
            )
        self.own |= own
        return tuple(dict.fromkeys(names))

    def strategy(self, name: str, order: Tiles) -> Strategy:
        """The strategy called `name`, where "My order" follows `order`."""
        return self.own.get(name) or _NAMED.get(name) or ready_made.priority(order)

    def evaluating(
        self, name: str, rules: Rules, order: Tiles
    ) -> Work[Odds[float] | StrategyError]:
        """A strategy's odds, or what went wrong with it."""
        asked = rules, self.own.get(name), order if name == MY_ORDER else ()
        if name not in self._odds or self._odds[name][0] != asked:
            try:
                odds = yield from evaluating(rules, self.strategy(name, order))
                self._odds[name] = asked, replace(odds, name=self.label(name))
            except StrategyError as failure:
                self._odds[name] = asked, failure
        return self._odds[name][1]
