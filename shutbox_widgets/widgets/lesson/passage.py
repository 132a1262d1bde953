"""The pieces of a lesson's page: passages of words and questions, with activities between."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets

from ...arguments import shown
from ...course.progress import Progress
from ...course.script import Part
from ...formats.records import Json
from ...ui.intents import intent
from ...ui.widget import BaseWidget
from ..question.answering import WORDS, Answering

_log = logging.getLogger("shutbox_widgets")


class Passage(BaseWidget):
    """The part of a lesson that lies between two activities, as far as it has unfolded."""

    _script = "lesson"

    def __init__(
        self,
        progress: Callable[[], Progress],
        changed: Callable[[], None],
        page: Json,
        **kwargs: Any,
    ) -> None:
        self._progress, self._changed = progress, changed
        self._page = page
        self._answering = Answering(
            lambda id: progress().attempts(id),
            lambda report: None if progress().preview else self._report(report),
            self._say,
            changed,
        )
        super().__init__(**kwargs)

    def _show(self, page: Json) -> None:
        if page != self._page:
            self._page = page
            self._refresh()

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._answering)

    def _view(self) -> Json:
        return {**self._page, "young": self._progress().script.young, "words": WORDS}

    @intent()
    def _on_next(self, step: int) -> None:
        self._progress().go_on(step)
        self._changed()


class Activity(ipywidgets.VBox):  # type: ignore[misc]
    """A cell's output. It stays empty, and so costs nothing, until the lesson reaches it."""

    def __init__(self, part: Part, make: Callable[[], ipywidgets.Widget], *, waiting: str) -> None:
        self._part, self._make, self._waiting = part, make, waiting
        self._passage: Passage | None = None
        super().__init__(_dom_classes=["sb-activity"])
        self._put_away()

    def __repr__(self) -> str:
        return f"<Activity: {self._part.text}>"

    def _widget(self) -> ipywidgets.Widget:
        widget = self._make()
        if not isinstance(widget, ipywidgets.Widget):
            raise ValueError(f"The activity {self._part.text} gave {shown(widget)}, not a widget.")
        return widget

    def _show(self, page: Json, new_passage: Callable[[Json], Passage]) -> None:
        if self._passage:
            self._passage._show(page)
            return
        try:
            widget = self._widget()
        except Exception as error:
            # One broken activity must not shut a class out of the rest of the lesson.
            _log.exception("The activity %s failed", self._part.text)
            reason = f"{type(error).__name__}: {error}" if self._waiting else "Tell your teacher."
            widget = ipywidgets.Label(f"This activity could not be opened. {reason}")
        self._passage = new_passage(page)
        self.children: tuple[ipywidgets.Widget, ...] = (widget, self._passage)

    def _put_away(self) -> None:
        if self._passage or not self.children:
            passage, self._passage = self._passage, None
            self.children = (ipywidgets.Label(self._waiting),) if self._waiting else ()
            if passage:
                passage._close()
