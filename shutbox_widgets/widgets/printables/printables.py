"""`Printables`: a blank score sheet and a paper box, to print."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict

import traitlets

from ...arguments import one_of, within
from ...formats.records import Json
from ...game.players import MOST_PLAYERS
from ...game.records import rules_from_json, rules_to_json
from ...game.rules import Rules, checked_rules
from ...text import marked, tr
from ...ui.intents import intent
from ...ui.look.controls import Choice, choice
from ...ui.records.keeper import Record
from ...ui.rules_picker.rules_picker import RulesPicker, RulesPickerView
from ...ui.widget import BaseWidget
from ..table.paper import (
    BOXES_ON_A_PAGE,
    ROUNDS_ON_A_PAGE,
    USUAL_ROUNDS,
    PaperBox,
    PaperScores,
    blank_page,
    paper_box_page,
)

Kind = Literal["sheet", "box"]
Count = Literal["players", "rounds", "boxes"]

# Each kind's name, its button and its preview.
_KINDS: dict[Kind, tuple[str, str, str]] = {
    "sheet": (
        marked("Score sheet"),
        marked("Print score sheet"),
        marked("Preview of the score sheet"),
    ),
    "box": (marked("Paper box"), marked("Print paper box"), marked("Preview of the paper box")),
}
_MOST = {"players": MOST_PLAYERS, "rounds": ROUNDS_ON_A_PAGE, "boxes": BOXES_ON_A_PAGE}
_COUNTS: dict[str, dict[Count, str]] = {
    "sheet": {"players": marked("Players"), "rounds": marked("Rounds")},
    "box": {"boxes": marked("Rows")},
}


class PrintablesCount(TypedDict):
    name: Count
    counts: Choice[int]


class PrintablesView(TypedDict):
    kinds: Choice[Kind]
    counts: list[PrintablesCount]
    picker: RulesPickerView
    print: str
    preview: str
    page: PaperScores | PaperBox


class Printables(BaseWidget):
    """One page to print: a blank score sheet, or a paper box with rows of numbers to cross out.

    >>> sb.Printables(kind="box", boxes=8)
    Printables(Rules(tiles=9), kind='box', boxes=8)
    """

    _script = "printables"

    kind: Any = traitlets.Enum(list(_KINDS), "sheet", help='A score "sheet", or a paper "box".')
    rules = traitlets.Instance(Rules, help="The game; by default the classic one.")
    players = traitlets.Int(3, min=1, max=_MOST["players"], help="A sheet's columns.")
    rounds = traitlets.Int(USUAL_ROUNDS, min=1, max=_MOST["rounds"], help="A sheet's rows.")
    boxes = traitlets.Int(USUAL_ROUNDS, min=1, max=_MOST["boxes"], help="A paper box's rows.")

    def __init__(self, rules: Rules | None = None, **traits: Any) -> None:
        self._picker = RulesPicker(lambda: self.rules, lambda new: self.set_trait("rules", new))
        record = Record("shutbox-printables", 1, "tab", self._save, self._load)
        records = [record, self._picker.kept.record]
        super().__init__(rules=checked_rules(rules), records=records, **traits)

    def __repr__(self) -> str:
        counts = ", ".join(f"{name}={getattr(self, name)}" for name in _COUNTS[self.kind])
        return f"Printables({self.rules!r}, kind={self.kind!r}, {counts})"

    def _intent_owners(self) -> Sequence[object]:
        return (self._picker,)

    def _view(self) -> PrintablesView:
        kinds = {kind: tr(name) for kind, (name, _, _) in _KINDS.items()}
        _, button, preview = _KINDS[self.kind]
        return {
            "kinds": choice(tr("What to print"), self.kind, kinds),
            "counts": [self._count_view(*each) for each in _COUNTS[self.kind].items()],
            "picker": self._picker.view(),
            "print": tr(button),
            "preview": tr(preview),
            "page": self._on_page(),
        }

    def _count_view(self, name: Count, label: str) -> PrintablesCount:
        options = {count: str(count) for count in _allowed(name)}
        return {"name": name, "counts": choice(tr(label), getattr(self, name), options)}

    def _save(self) -> Json:
        counts = {name: getattr(self, name) for name in _MOST}
        return {"kind": self.kind, "rules": rules_to_json(self.rules), **counts}

    def _load(self, data: Json) -> None:
        counts = {name: within(name, data[name], _allowed(name)) for name in _MOST}
        kind, rules = one_of("kind", data["kind"], tuple(_KINDS)), rules_from_json(data["rules"])
        for name, value in {"kind": kind, "rules": rules, **counts}.items():
            self.set_trait(name, value)

    @intent(reply=True)
    def _on_page(self) -> PaperScores | PaperBox:
        if self.kind == "sheet":
            return blank_page(self.rules, self.players, self.rounds)
        return paper_box_page(self.rules, self.boxes)

    @intent()
    def _on_kind(self, kind: Kind) -> None:
        self.kind = kind

    @intent()
    def _on_count(self, name: Count, value: int) -> None:
        self.set_trait(name, within(name, value, _allowed(name)))


def _allowed(count: str) -> range:
    return range(1, _MOST[count] + 1)
