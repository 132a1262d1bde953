"""A form for choosing a rule set; static/board/rules_picker.js draws it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ...formats.records import Json
from ...game import presets
from ...game.rule_wording import DICE_LABELS
from ...game.rules import MOST_TILES, Rules
from ...game.words import tiles_name
from ..intents import BadIntent, intent

_MOVES = {
    "sum": "Any that add up",
    "jackpot": "Jackpot: total or both dice",
    "thai": "Thai: one tile",
}
_SCORING = {"sum": "Add the open tiles", "count": "Missionary: count them", "digits": "Pub digits"}


@dataclass
class RulesPicker:
    """Reads the rules through `current` and offers each change to `change`."""

    current: Callable[[], Rules]
    change: Callable[[Rules], None]

    def view(self) -> Json:
        """The named rule sets, then one list for each field."""
        rules = self.current()
        name = next((name for name, known in presets.by_name.items() if known == rules), None)
        names: list[tuple[object, str]] = [(each, each) for each in presets.by_name]
        count = len(rules.tiles) if rules.tiles[-1] == len(rules.tiles) else None
        sizes: list[tuple[object, str]] = [(n, str(n)) for n in range(1, MOST_TILES + 1)]
        if name is None:
            names.append((None, "Your own mix"))
        if count is None:
            sizes.append((None, tiles_name(rules.tiles)))
        limits = sorted({1, 2, 3, rules.max_tiles or 1})
        any_tile = [(None, "Any tile"), *((tile, f"The {tile}") for tile in rules.tiles)]
        dice = [(rule, label.capitalize()) for rule, label in DICE_LABELS.items()]
        seven = [(False, "Is like any roll"), (True, "Ends the turn")]
        most = [(None, "No limit"), *((n, f"At most {n}") for n in limits)]
        return {
            "preset": _field("preset", "Game", name, names),
            "more": "Mix your own rules",
            "fields": [
                _field("one_die", "Dice", rules.one_die, dice),
                _field("tiles", "Tiles", count, sizes),
                _field("moves", "Tiles to shut", rules.moves, _MOVES.items()),
                _field("max_tiles", "Tiles in a move", rules.max_tiles, most),
                _field("unlucky_seven", "A seven", rules.unlucky_seven, seven),
                _field("scoring", "Scoring", rules.scoring, _SCORING.items()),
                _field("start_with", "Start with", rules.start_with, any_tile),
                _field("finish_with", "Finish with", rules.finish_with, any_tile),
            ],
            "sentence": rules.describe(),
        }

    @intent()
    def _on_rule(self, field: str, value: str | int | bool | None) -> None:
        rules = self.current()
        if field in ("preset", "tiles") and value is None:
            return
        if field == "preset" and value in presets.by_name:
            self.change(presets.by_name[str(value)])
        elif field in vars(rules):
            self.change(rules.replace(**{field: value}))
        else:
            raise BadIntent


def _field(name: str, label: str, value: object, options: Iterable[tuple[object, str]]) -> Json:
    choices = [{"value": each, "label": text} for each, text in options]
    return {"name": name, "label": label, "value": value, "options": choices}
