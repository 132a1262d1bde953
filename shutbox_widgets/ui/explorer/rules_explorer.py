"""What the explorers of perfect play share: rules to choose, and figures that may take a while."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, TypedDict, TypeVar

from ...analysis.pacing.limits import is_quick
from ...analysis.pacing.slices import Work
from ...game.rules import Rules, checked_rules
from ...text import speaking, tr
from ..intents import intent
from ..rules_picker.rules_picker import RulesPicker, RulesPickerView
from ..traits import Checked
from .explorer import Explorer

_Figures = TypeVar("_Figures")


class WaitingView(TypedDict):
    """What stands in for figures that are not ready. `resume` is empty while work goes on."""

    text: str
    resume: str


class RulesExplorer(Explorer, Generic[_Figures]):
    """`_figures` are worked out whenever `_asking` changes, and are None until they are ready."""

    rules = Checked(
        Rules(), lambda _, rules: checked_rules(rules), help="The game; by default the classic one."
    )

    _figures: _Figures | None = None
    _asked: object = None

    def __init__(self, **kwargs: Any) -> None:
        self._picker = RulesPicker(lambda: self.rules, lambda rules: setattr(self, "rules", rules))
        super().__init__(records=[self._picker.kept.record], **kwargs)

    def _asking(self) -> object:
        """Everything that the figures depend on."""
        raise NotImplementedError

    def _figuring(self) -> Work[_Figures]:
        """Works the figures out."""
        raise NotImplementedError

    def _parts_seen(self) -> set[str]:
        return {part for part in self._parts if self._shows(part) and self._offers(part)}

    def _refresh(self) -> None:
        if self._holds or self._asked == self._asking():
            super()._refresh()
            return
        self._asked, self._figures = self._asking(), None
        with speaking(self._language):
            self._work(tr("Working out the exact figures…"), self._steps())

    def _steps(self) -> Iterator[float]:
        def figuring() -> Iterator[float]:
            self._figures = yield from self._figuring()

        # Quick work is not sliced, so that Python can read its figures straight away.
        slow = not is_quick(self.rules)
        return (done for done in figuring() if slow)

    def _waiting_view(self) -> WaitingView | None:
        if self._figures is not None:
            return None
        if self._working:
            return {"text": tr("This box is big, so its figures take a moment."), "resume": ""}
        return {"text": tr("The figures have not been worked out."), "resume": tr("Work them out")}

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._picker) if "rules" in self.show else (self,)

    def _rules_view(self) -> RulesPickerView | None:
        return self._part("rules", self._picker.view)

    @intent()
    def _on_resume(self) -> None:
        self._asked = None
