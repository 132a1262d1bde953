"""What the explorers share: parts that can be hidden, and views of common controls."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from ...arguments import one_of
from ...formats.records import Json
from ...game.rules import Rules, Tiles
from ...game.turn import checked_rules
from ..chart.charting import ChartingWidget
from ..rules_picker.rules_picker import RulesPicker
from ..traits import Checked


class Explorer(ChartingWidget):
    """`show` names the parts on view. A part that is hidden is not sent to the browser."""

    _parts: ClassVar[tuple[str, ...]]
    show = Checked[tuple[str, ...]]((), lambda self, parts: self._checked_parts(parts))

    def _checked_parts(self, parts: Iterable[str] | None) -> tuple[str, ...]:
        if parts is None:
            return self._parts
        names = [parts] if isinstance(parts, str) else parts
        return tuple(one_of("Each part to show", name, self._parts) for name in names)

    def _shows(self, *parts: str) -> bool:
        """Whether any of `parts` is on view."""
        return any(part in self.show for part in parts)

    def _require(self, *parts: str) -> None:
        """Refuse an intent whose control is not on view."""
        if not self._shows(*parts):
            raise ValueError("That cannot be changed here.")


class RulesExplorer(Explorer):
    """An explorer of the game, whose part "rules" lets the pupil choose them."""

    rules = Checked(Rules(), lambda _, rules: checked_rules(rules))

    def _picker(self) -> RulesPicker:
        return RulesPicker(lambda: self.rules, lambda rules: setattr(self, "rules", rules))

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._picker()) if self._shows("rules") else (self,)

    def _rules_view(self) -> Json | None:
        if not self._shows("rules"):
            return None
        return {"summary": "Change the rules", "picker": self._picker().view()}


def choice(label: str, value: object, options: Mapping[Any, str]) -> Json:
    """A view for `segmented` or `select`."""
    listed = [{"value": each, "label": text} for each, text in options.items()]
    return {"label": label, "value": value, "options": listed}


def stepper(label: str, value: int, allowed: range) -> Json:
    """A view for `stepper`: a number between two buttons."""
    return {
        "label": label,
        "value": value,
        "least": allowed[0],
        "most": allowed[-1],
        "less": f"{label}: one less",
        "more": f"{label}: one more",
    }


def tile_switches(rules: Rules, open: Tiles, enabled: bool = True) -> list[Json]:
    """Tiles for `box`, where a tap opens or shuts one."""
    return [
        {
            "number": tile,
            "label": f"Tile {tile}, {'open' if tile in open else 'shut'}",
            "standing": tile in open,
            "picked": None,
            "enabled": enabled,
        }
        for tile in rules.tiles
    ]


def toggled(items: Iterable[Any], item: Any) -> tuple[Any, ...]:
    """`items` without `item` if it is there, else with it at the end."""
    items = tuple(items)
    return tuple(each for each in items if each != item) if item in items else (*items, item)


def added(numbers: Iterable[int]) -> str:
    """'1 + 2 + 5'."""
    return " + ".join(map(str, numbers))
