"""`Printables`: a blank score sheet and a paper box, to print."""

from collections.abc import Sequence
from typing import Any, Literal

import traitlets

from ...formats.records import Json
from ...game.players import MOST_PLAYERS
from ...game.rules import Rules
from ...game.turn import checked_rules
from ...ui.intents import BadIntent, intent
from ...ui.rules_picker.rules_picker import RulesPicker
from ...ui.widget import BaseWidget
from ..table.sheets import (
    BOXES_ON_A_PAGE,
    ROUNDS_ON_A_PAGE,
    USUAL_ROUNDS,
    blank_page,
    paper_box_page,
)

_KINDS = {"sheet": "Score sheet", "box": "Paper box"}
_MOST = {"players": MOST_PLAYERS, "rounds": ROUNDS_ON_A_PAGE, "boxes": BOXES_ON_A_PAGE}
_COUNTS = {"sheet": {"players": "Players", "rounds": "Rounds"}, "box": {"boxes": "Rows"}}


class Printables(BaseWidget):
    """One page to print: a score "sheet" for `players` and `rounds`, or a paper "box".

    A paper box has `boxes` rows of numbers to cross out.
    """

    _script = "printables"

    kind = traitlets.Enum(list(_KINDS), "sheet")
    rules = traitlets.Instance(Rules)
    players = traitlets.Int(3, min=1, max=_MOST["players"])
    rounds = traitlets.Int(USUAL_ROUNDS, min=1, max=_MOST["rounds"])
    boxes = traitlets.Int(USUAL_ROUNDS, min=1, max=_MOST["boxes"])

    def __init__(self, rules: Rules | None = None, **traits: Any) -> None:
        self._picker = RulesPicker(lambda: self.rules, lambda new: self.set_trait("rules", new))
        super().__init__(rules=checked_rules(rules), **traits)

    def __repr__(self) -> str:
        counts = ", ".join(f"{name}={getattr(self, name)}" for name in _COUNTS[self.kind])
        return f"Printables({self.rules!r}, kind={self.kind!r}, {counts})"

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._picker)

    def _view(self) -> Json:
        kinds = [{"value": kind, "label": label} for kind, label in _KINDS.items()]
        return {
            "kinds": {"label": "What to print", "options": kinds, "value": self.kind},
            "counts": [
                {"name": name, "label": label, "value": getattr(self, name), "most": _MOST[name]}
                for name, label in _COUNTS[self.kind].items()
            ],
            "more": "Tiles and rules",
            "picker": self._picker.view(),
            "print": f"Print {_KINDS[self.kind].lower()}",
            "preview": f"Preview of the {_KINDS[self.kind].lower()}",
            "page": self._on_page(),
        }

    @intent(reply=True)
    def _on_page(self) -> Json:
        if self.kind == "sheet":
            return blank_page(self.rules, self.players, self.rounds)
        return paper_box_page(self.rules, self.boxes)

    @intent()
    def _on_kind(self, kind: Literal["sheet", "box"]) -> None:
        self.kind = kind

    @intent()
    def _on_count(self, name: str, value: int) -> None:
        if not 1 <= value <= _MOST.get(name, 0):
            raise BadIntent
        self.set_trait(name, value)
