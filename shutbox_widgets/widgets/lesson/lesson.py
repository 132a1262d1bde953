"""A whole lesson, one step at a time."""

import os

from ...arguments import ArgumentError, shown
from ...course.lessons.outline import Part
from ...course.lessons.reading import content_of
from ...game.rules import Rules
from ...text import tr
from ...ui.hosting import Stack
from ...ui.session import current_session
from .first_section import FirstSection
from .section import Activity


class PacedLesson(Stack):
    """A lesson notebook as a pupil meets it, one step at a time.

    Args:
        path: The notebook. One that is not a sound lesson raises `ScriptError`.
        preview: Open every step, for its author, and store and report nothing.

    >>> sb.PacedLesson("lessons/03-which-total-wins.ipynb", preview=True).rules
    Rules(tiles=9)
    """

    _css_class = "sb-paced-lesson"

    def __init__(self, path: str | os.PathLike[str], *, preview: bool = False) -> None:
        if not isinstance(path, str | os.PathLike):
            raise ArgumentError(tr("path must name a file, not {value}.", value=shown(path)))
        folder = current_session().folder
        content = content_of(folder / path, in_place=(folder / path).parent == folder)
        activities = {
            part: self._hosted(Activity)()._set_up(part, content)
            for part in content.outline.of_kind("activity")
        }
        self._first = self._hosted(FirstSection)(content, activities, preview, self._present)
        self._first._unfold()
        super().__init__()
        self._hold(self._first, *activities.values())

    def __repr__(self) -> str:
        return repr(self._first)

    def _present(self) -> None:
        """The page's address has asked for the projector's form of the lesson."""
        from ..presentation.activities import Activities
        from ..presentation.presentation import Presentation

        first = self._first

        def make(part: Part, prefix: str) -> Activity:
            activity = self._hosted(Activity)()._set_up(part, first._content, prefix)
            return activity._show_alone(first._new_section)

        def hold(*made: Stack) -> None:
            self._hold(first, presentation, *made)

        if not any(isinstance(each, Presentation) for each in self._held):
            activities = Activities(first._outline, make, hold)
            presentation = self._hosted(Presentation)(first._content, activities)
            hold()

    @property
    def rules(self) -> Rules:
        """The rules that the lesson opens with."""
        return self._first._content.rules()
