"""A form for choosing a rule set; rules_picker.js draws it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypedDict

from ...game import presets
from ...game.rules import Rules
from ...text import tr
from ..intents import intent
from .kept_games import KeptGames, read_shared
from .rule_lists import RuleList, RuleValue, changed, rule_list, rule_lists


class RulesPickerView(TypedDict):
    game: RuleList
    sentence: str
    lists: list[RuleList]


@dataclass
class RulesPicker:
    """Reads the rules through `current` and offers each change to `change`.

    It offers the pupil's own named games too, if the widget lists `kept.record` in its records.
    """

    current: Callable[[], Rules]
    change: Callable[[Rules], None]
    kept: KeptGames = field(default_factory=KeptGames)

    def view(self) -> RulesPickerView:
        """The named rule sets, then one list for each choice."""
        rules = self.current()
        names = {preset: presets.name(id) for id, preset in presets.by_id.items()}
        names |= self.kept.names
        names.setdefault(rules, tr("Your own mix"))
        games = [(each.id, name) for each, name in names.items()]
        return {
            "game": rule_list("game", tr("Game"), rules.id, games),
            "sentence": rules.describe(),
            "lists": rule_lists(rules),
        }

    def _offer(self, rules: Rules) -> None:
        if rules != self.current():
            self.change(rules)

    @intent()
    def _on_rule(self, field: str, value: RuleValue) -> None:
        if field == "game":
            self._offer(Rules.from_id(str(value)))
        else:
            self._offer(changed(self.current(), field, value))

    @intent()
    def _on_code(self, text: str) -> None:
        self._offer(read_shared(text)[0])
