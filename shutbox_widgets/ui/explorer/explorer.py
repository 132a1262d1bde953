"""What the explorers share: parts that unfold, answers that can wait, and choices that last."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, TypedDict, TypeVar

from ...arguments import one_of, several
from ...text import tr
from ..chart.charting import ChartingWidget
from ..intents import intent
from ..records.keeper import Record, Scope
from ..records.names import in_a_group, place_on_page
from ..traits import Checked
from .choices import LONGEST_LINK, VIEW_CHOICES, Choices

_View = TypeVar("_View")


class FoldView(TypedDict):
    """A button that unfolds one part, or folds it away."""

    part: str
    label: str
    open: bool


class LinkView(TypedDict):
    """`place` tells this explorer from others on its page, counting from 1."""

    setup: str
    place: int
    longest: int


class PredictView(TypedDict):
    """`toggle` hides or shows the answers, and `back` leaves a link's set-up. Each may be empty."""

    toggle: str
    hidden: bool
    link: LinkView | None
    back: str


class FoldsView(TypedDict):
    """The row of such buttons. `held` says so while the author holds the answers back."""

    held: str
    predict: PredictView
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
    # Those that are the pupil's own work, not the set-up, and so are in no link.
    _unlinked: ClassVar[tuple[str, ...]] = ()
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
    answers = Checked.flag(True, "False holds back what a lesson may ask.")
    hide_answers = Checked.flag(False, "Hides the same until the pupil presses Show answers.")

    def __init__(self, *, records: Sequence[Record] = (), link: str = "", **kwargs: Any) -> None:
        """Call this last, with `show` and every choice already set. `link` changes them."""
        for name in {"answers", *VIEW_CHOICES, *self._choices} & kwargs.keys():
            setattr(self, name, kwargs.pop(name))
        linked = [name for name in self._choices if name not in self._unlinked]
        self._chosen = Choices(self, self._choices, linked)
        if link:
            self._chosen.start_from(link)
        # A lesson decides for itself when its answers come, and its address names no set-up.
        self._may_hide = self.hide_answers or not in_a_group()
        self._place = None if in_a_group() else place_on_page("Explorer")
        super().__init__(records=[*records, self._chosen.record(self._choices_last)], **kwargs)

    @property
    def _answers_shown(self) -> bool:
        return self.answers and not self.hide_answers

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

    def _change(self, name: str, value: object) -> None:
        """Set a trait inside its guard, which an intent would otherwise pass."""
        getattr(type(self), name).set_guarded(self, value)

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
            "predict": self._predict_view(),
            "folds": [
                {"part": part, "label": self._fold_name(part), "open": part in self.unfolded}
                for part in parts
            ],
        }

    def _predict_view(self) -> PredictView:
        toggle = tr("Show answers") if self.hide_answers else tr("Hide answers")
        return {
            "toggle": toggle if self.answers and self._may_hide else "",
            "hidden": self.hide_answers,
            "link": self._link_view(self._place) if self._place else None,
            "back": tr("Back to my earlier work") if self._chosen.put_by else "",
        }

    def _link_view(self, place: int) -> LinkView:
        return {"setup": self._chosen.link(), "place": place, "longest": LONGEST_LINK}

    @intent()
    def _on_hide_answers(self, hide: bool) -> None:
        if not (self.answers and self._may_hide):
            raise ValueError(tr("That cannot be changed here."))
        self.hide_answers = hide
        self._say(tr("The answers are hidden.") if hide else tr("The answers are shown."))

    @intent(limit=10 * LONGEST_LINK)
    def _on_open_link(self, setup: str) -> None:
        if not self._place:
            raise ValueError(tr("That cannot be changed here."))
        self._chosen.open_link(setup)
        self._say(tr("The link has set this up."))

    @intent(once=True)
    def _on_put_by_work(self) -> None:
        if self._chosen.put_by:
            with self._undoable(tr("Your earlier work is back.")):
                self._chosen.go_back()

    @intent()
    def _on_unfold(self, part: str, open: bool) -> None:
        others = [each for each in self.unfolded if each != part]
        self.unfolded = [*others, part] if open else others
