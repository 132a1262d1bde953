"""What the explorers share: parts that unfold, answers that can wait, and choices that last."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, TypedDict, TypeVar

from ...arguments import flag, one_of, several
from ...text import tr
from ..chart.charting import ChartingWidget
from ..intents import intent
from ..records.keeper import Record, Scope
from ..traits import Checked
from .choices import choices_record

_View = TypeVar("_View")


class FoldView(TypedDict):
    """A button that unfolds one part, or folds it away."""

    part: str
    label: str
    open: bool


class FoldsView(TypedDict):
    """The row of such buttons. `held` says so while the answers are hidden."""

    held: str
    label: str
    folds: list[FoldView]


class Explorer(ChartingWidget):
    """`show` names the parts on view. Without it, some wait behind a button until `unfolded`.

    With `answers=False` the pupil can explore, but is not told what a lesson is about to ask.
    Neither a hidden part nor a hidden answer is sent to the browser.
    """

    _parts: ClassVar[tuple[str, ...]]
    # The parts that begin folded away, each with the `marked` label of its button.
    _folds: ClassVar[Mapping[str, str]] = {}
    # The traits that a pupil can change. A refresh sets them again, in this order.
    _choices: ClassVar[tuple[str, ...]] = ()
    _choices_last: ClassVar[Scope] = "tab"
    _folding = True

    show = Checked[tuple[str, ...]](
        (),
        lambda self, parts: self._checked_show(parts),
        help="The parts on view. Without it, some wait behind buttons.",
    )
    unfolded = Checked[tuple[str, ...]](
        (),
        lambda self, parts: self._checked_parts(parts),
        help="The parts that those buttons have opened.",
    )
    answers = Checked(
        True,
        lambda _, answers: flag("answers", answers),
        help="False holds back what a lesson may ask.",
    )

    def __init__(self, *, records: Sequence[Record] = (), **kwargs: Any) -> None:
        """Call this last, with `show` and every choice already set."""
        for name in {"answers", "unfolded", *self._choices} & kwargs.keys():
            setattr(self, name, kwargs.pop(name))
        choices = choices_record(self, (*self._choices, "unfolded"), self._choices_last)
        super().__init__(records=[*records, choices], **kwargs)

    def _checked_parts(self, parts: Iterable[str]) -> tuple[str, ...]:
        names = [parts] if isinstance(parts, str) else several(tr("The parts to show"), parts)
        return tuple(one_of(tr("Each part to show"), name, self._parts) for name in names)

    def _checked_show(self, parts: Iterable[str] | None) -> tuple[str, ...]:
        checked = self._parts if parts is None else self._checked_parts(parts)
        self._folding = parts is None
        if checked == self.show:
            self._refresh()  # Naming every part ends the folding, but is no change to traitlets.
        return checked

    def _shows(self, *parts: str) -> bool:
        """Whether any of `parts` is on view."""
        folded = self._folds.keys() - self.unfolded if self._folding else ()
        return any(part in self.show and part not in folded for part in parts)

    def _part(self, part: str, view: Callable[[], _View]) -> _View | None:
        """`view()` if `part` is on view."""
        return view() if self._shows(part) else None

    def _unfold(self, *parts: str) -> None:
        """Begin with `parts` on view, as when an argument is about them."""
        self.unfolded = dict.fromkeys((*self.unfolded, *parts))

    def _require(self, *parts: str) -> None:
        """Refuse an intent whose control `show` leaves out."""
        if not set(parts) & set(self.show):
            raise ValueError(tr("That cannot be changed here."))

    def _offers(self, part: str) -> bool:
        """Whether unfolding `part` would show anything just now."""
        return True

    def _fold_name(self, part: str) -> str:
        return tr(self._folds[part])

    def _folds_view(self) -> FoldsView:
        parts = filter(self._offers, self._folds) if self._folding else ()
        return {
            "held": "" if self.answers else tr("Work it out first. The answers come later."),
            "label": tr("Show more"),
            "folds": [
                {"part": part, "label": self._fold_name(part), "open": part in self.unfolded}
                for part in parts
            ],
        }

    @intent()
    def _on_unfold(self, part: str, open: bool) -> None:
        others = [each for each in self.unfolded if each != part]
        self.unfolded = [*others, part] if open else others
