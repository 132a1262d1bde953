"""A lesson that unfolds. The kernel decides what has been earned, and sends nothing else."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

import ipywidgets

from ...arguments import shown
from ...course.content import Content
from ...course.place import place_of
from ...course.progress import Progress
from ...course.proof import proofread
from ...course.prose import Markdown
from ...course.script import Part, read_script, title_of
from ...formats.records import Json
from ...game.rules import Rules
from ...text import listed
from ...ui.intents import intent
from ...ui.records import Record
from .passage import Activity, Passage

_WAITING = "This activity opens when the lesson above reaches it."


class Lesson(Passage):
    """The lesson in a Markdown file. `preview=True` opens every step, for its author."""

    def __init__(
        self, path: str | os.PathLike[str], *, preview: bool = False, **kwargs: Any
    ) -> None:
        self._content = Content(read_script(Path(path).absolute()))
        self._source = self._content.script
        self._place = place_of(self._source.path)
        self._pupil = Progress(self._content, preview=preview)
        self._activities: dict[Part, Activity] = {}
        kwargs.setdefault("key", self._source.path.stem)
        record = Record("shutbox-lesson", 1, "page", lambda: self._pupil.record(), self._load)
        records = [] if preview else [record]
        page = self._pages()[None]
        super().__init__(lambda: self._pupil, self._unfold, page, records=records, **kwargs)

    @property
    def rules(self) -> Rules:
        """The rules that the lesson's figures assume."""
        return self._content.rules()

    def activity(self, name: str, make: Callable[[], ipywidgets.Widget]) -> ipywidgets.Widget:
        """Show what `make` returns where the lesson says [activity NAME], and carry on below it."""
        marked = {part.text: part for part in self._source.parts if part.kind == "activity"}
        if name not in marked:
            known = f"It has {listed(map(repr, marked))}." if marked else "It has none."
            file = self._source.path.name
            raise ValueError(f"{file} has no [activity {name}]. {known}")
        if not callable(make) or isinstance(make, ipywidgets.Widget):
            raise ValueError(f"Put 'lambda:' before {shown(make)}, so that it is made when needed.")
        part = marked[name]
        if earlier := self._activities.get(part):
            earlier._put_away()
        waiting = "" if "VOILA_KERNEL_ID" in os.environ else _WAITING
        self._activities[part] = Activity(part, make, waiting=waiting)
        self._unfold()
        return self._activities[part]

    def coding_task(self) -> Markdown:
        """The lesson's "# Coding task" section, to show above the cells that go with it."""
        if not (task := self._source.coding):
            raise ValueError(f"{self._source.path.name} has no '# Coding task' section.")
        return Markdown(f"## Coding task\n\n{self._content.markdown(task).strip()}")

    def check(self) -> Markdown:
        """Work out every figure, question and activity now. Raises if anything is wrong."""
        marked = [part for part in self._source.parts if part.kind == "activity"]
        for part in marked:
            if part not in self._activities:
                raise self._source.error(part.line, f"No cell has made activity {part.text}.")
            self._activities[part]._widget()
        return Markdown(proofread(self._source))

    def __repr__(self) -> str:
        return f"<{self._place.label}: {self._source.title}>"

    def _pages(self) -> dict[Part | None, Json]:
        """What has been reached, shared among this passage and those below each activity."""
        pages: dict[Part | None, Json] = {None: {"header": self._header(), "parts": []}}
        page = pages[None]
        for part in self._pupil.reached():
            if part in self._activities:
                page = pages[part] = {"parts": []}
            else:
                page["parts"].append(self._pupil.view(part))
        page.update(self._footer())
        return pages

    def _unfold(self) -> None:
        pages = self._pages()
        # Sent even if unchanged, because this widget keeps the whole lesson's record.
        self._page = pages[None]
        self._refresh()
        for part, activity in self._activities.items():
            if part in pages:
                activity._show(
                    pages[part], partial(self._hosted(Passage), self._progress, self._unfold)
                )
            else:
                activity._put_away()

    def _header(self) -> Json:
        script, step = self._source, self._pupil.step
        resumable = step > 1 and not self._pupil.preview
        return {
            "place": " · ".join(filter(None, [self._place.label, script.summary])),
            "title": script.title,
            "assumes": self._content.assumes(),
            "resume": resumable and f"Go to step {step}",
            "next": self._next_lesson(),
        }

    def _footer(self) -> Json:
        pupil = self._pupil
        if not pupil.step_done and not pupil.preview:
            return {}
        if pupil.step < len(self._source.steps):
            return {"next": {"step": pupil.step + 1, "label": "Next"}}
        right, tried = pupil.tally()
        praise = f"and got {right} right first time" if right else "and did not give up"
        score = f"You worked through {tried} checks, {praise}."
        text = score if tried > 1 and not self._source.young else "Well done!"
        return {"end": {"title": "Lesson complete", "text": text, "next": self._next_lesson()}}

    def _next_lesson(self) -> Json | None:
        if not (following := self._place.next):
            return None
        return {
            "file": quote(following.with_suffix(".ipynb").name),
            "label": f"Next lesson: {title_of(following)}",
            "short": "Next lesson",
        }

    def _load(self, record: Json) -> None:
        self._pupil = self._pupil.restored(record)
        self._unfold()

    @intent()
    def _on_afresh(self) -> None:
        self._pupil = Progress(self._content, preview=self._pupil.preview)
        for activity in self._activities.values():
            activity._put_away()
        self._unfold()
