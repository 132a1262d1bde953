"""A whole lesson, one step at a time, from a lesson notebook or from a two-file lesson's script."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from ...arguments import ArgumentError, shown, suggestion
from ...course.authoring.proof import proofread
from ...course.lessons.cells import ActivitySpec, refuse_ready_made
from ...course.lessons.notebook_content import NotebookContent
from ...course.lessons.notebook_file import read_notebook
from ...course.lessons.script_content import ScriptContent
from ...course.lessons.script_file import read_script
from ...course.markup.prose import Markdown
from ...game.rules import Rules
from ...text import listed, tr
from ...ui.hosting import Stack
from ...ui.records.names import on_a_served_page
from .first_section import FirstSection
from .section import Activity


class PacedLesson(Stack):
    """A lesson notebook as a pupil meets it. `preview=True` opens every step, for its author."""

    _css_class = "sb-paced-lesson"

    def __init__(self, path: str | os.PathLike[str], *, preview: bool = False) -> None:
        content = NotebookContent(read_notebook(_file(path)))
        activities = {
            part: self._hosted(Activity)()._set_up(part, partial(content.activity, part))
            for part in content.outline.of_kind("activity")
        }
        self._first = self._hosted(FirstSection)(content, activities, preview)
        self._first._unfold()
        super().__init__()
        self._hold(self._first, *activities.values())

    def __repr__(self) -> str:
        return repr(self._first)

    @property
    def rules(self) -> Rules:
        """The rules that the lesson opens with."""
        return self._first._content.rules()


class Lesson(FirstSection):
    """A two-file lesson's script. `preview=True` opens every step, for its author."""

    def __init__(
        self, path: str | os.PathLike[str], *, preview: bool = False, **kwargs: Any
    ) -> None:
        if _file(path).suffix == ".ipynb":
            raise ArgumentError(tr("Open a lesson notebook with sb.PacedLesson(...)."))
        self._text = ScriptContent(read_script(_file(path)))
        super().__init__(self._text, {}, preview, **kwargs)

    @property
    def rules(self) -> Rules:
        """The rules that the lesson's figures assume."""
        return self._content.rules()

    def activity(self, name: str, make: Callable[[], object]) -> Activity:
        """Show what `make` returns where the lesson says [activity NAME], and carry on below it."""
        marked = {part.name: part for part in self._outline.of_kind("activity")}
        if not isinstance(name, str) or name not in marked:
            problem = tr(
                "{file} has no [activity {name}].", file=self._outline.path.name, name=name
            )
            names = listed(map(repr, marked))
            known = tr("It has {names}.", names=names) if marked else tr("It has none.")
            raise ArgumentError(f"{problem} {known}{suggestion(name, marked)}")
        refuse_ready_made(make)
        part = marked[name]
        if earlier := self._activities.get(part):
            earlier._hide()
        waiting = tr("This activity opens when the lesson above reaches it.")
        self._activities[part] = self._hosted(Activity)()._set_up(
            part, lambda: ActivitySpec(make), "" if on_a_served_page() else waiting
        )
        self._unfold()
        return self._activities[part]

    def coding_task(self) -> Markdown:
        """The lesson's "# Coding task" section, to show above the cells that go with it."""
        if not (task := self._outline.coding):
            file = self._outline.path.name
            raise ValueError(tr("{file} has no '# Coding task' section.", file=file))
        return Markdown("\n\n".join([f"## {tr('Coding task')}", *map(self._text.markdown, task)]))

    def check(self) -> Markdown:
        """Work out every figure, question and activity now. Raises if anything is wrong."""
        for part in self._outline.of_kind("activity"):
            if part not in self._activities:
                problem = tr("No cell has made activity {name}.", name=part.name)
                raise self._outline.error(part, problem)
            self._activities[part]._widget()
        return Markdown(proofread(ScriptContent(self._outline)))


def _file(path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise ArgumentError(tr("path must name a file, not {value}.", value=shown(path)))
    return Path(path).absolute()
