"""A lesson that unfolds. The kernel decides what has been earned, and sends nothing else."""

from functools import partial
from typing import Any
from urllib.parse import quote

from ...arguments import flag
from ...classroom.orders import class_order, is_pupil
from ...classroom.reports import Arrival
from ...course.lessons import saved
from ...course.lessons.content import Content
from ...course.lessons.outline import Part, ScriptError
from ...course.lessons.progress import Progress
from ...course.lessons.reading import numbered, read_lesson
from ...formats.records import Json
from ...text import tr, tr_plural
from ...ui.intents import intent
from ...ui.records.keeper import LONGEST_RECORD, Record
from .passage import (
    Activity,
    LessonBeckon,
    LessonEnding,
    LessonHeader,
    LessonLink,
    Passage,
    PassageParts,
)


class Opening(Passage):
    """A lesson's first passage. It keeps the pupil's progress, and unfolds all the others."""

    _follows = ("pace", "told")

    def __init__(
        self, content: Content, activities: dict[Part, Activity], preview: bool, **kwargs: Any
    ) -> None:
        self._content, self._source, self._activities = content, content.script, activities
        self._number, self._following = numbered(self._source.path)
        self._pupil = Progress(content, preview=flag("preview", preview))
        self._obey()
        self._beckon: LessonBeckon = {"serial": 0, "step": 1, "question": ""}
        self._arrived: Arrival | None = None
        self._key = kwargs.setdefault("key", self._source.path.stem)
        record = Record(saved.FORMAT, saved.VERSION, "page", self._save, self._load)
        records = [] if preview else [record]
        parts = self._passages()[None]
        super().__init__(lambda: self._pupil, self._moved, parts, records=records, **kwargs)

    def __repr__(self) -> str:
        return f"<{self._number}: {self._source.title}>"

    def _passages(self) -> dict[Part | None, PassageParts]:
        """What has been reached, shared among this passage and those below each activity."""
        pupil = self._pupil
        last: PassageParts = {"header": self._header(), "cards": []}
        passages: dict[Part | None, PassageParts] = {None: last}
        for part in pupil.reached():
            if part in self._activities:
                last = passages[part] = {"cards": []}
            else:
                last["cards"].append(pupil.view(part))
        if ahead := pupil.told_ahead():
            last["cards"].append(pupil.view(ahead))
        if pupil.step_done and pupil.held:
            last["wait"] = tr("Your teacher will open the next step.")
        elif pupil.step_done and pupil.step < len(self._source.steps):
            last["next"] = {"step": pupil.step + 1, "label": tr("Next")}
        elif pupil.step_done:
            last["end"] = self._ending()
        return passages

    def _unfold(self) -> None:
        passages = self._passages()
        # Sent even if unchanged, because this widget keeps the whole lesson's record.
        self._parts = passages[None]
        self._refresh()
        for part, activity in self._activities.items():
            if part in passages:
                activity._show(
                    passages[part], self._pupil, partial(self._below, part, passages[part])
                )
            else:
                activity._put_away()

    def _below(self, activity: Part, parts: PassageParts) -> Passage:
        key = f"{self._key}/{activity.name}"
        return self._hosted(Passage)(lambda: self._pupil, self._moved, parts, key=key)

    def _moved(self) -> None:
        if not self._pupil.preview and self._arrived != self._pupil.arrival():
            self._arrived = self._pupil.arrival()
            self._report(self._arrived)
        self._unfold()

    def _obey(self) -> None:
        pace = class_order("pace")
        if pace and pace["lesson"] == self._source.id and is_pupil():
            self._pupil.keep_pace(pace["first"], pace["last"])
        else:
            self._pupil.keep_pace()
        self._pupil.be_told(class_order("told") or ())

    def _class_changed(self) -> None:
        pupil = self._pupil
        step, told, waiting = pupil.step, pupil.told, pupil.held and pupil.step_done
        self._obey()
        question = next((id for id in reversed(pupil.told) if id not in told), "")
        if question or pupil.step != step:
            serial = self._beckon["serial"] + 1
            self._beckon = {"serial": serial, "step": pupil.step, "question": question}
        elif waiting and not pupil.held:
            self._say(tr("The next step is open."))
        # Until the browser has said hello, it is not known where the pupil is.
        if self._arrived:
            self._moved()
        else:
            self._unfold()

    def _header(self) -> LessonHeader:
        script, step = self._source, self._pupil.step
        resumable = step > 1 and not (self._pupil.preview or script.young)
        return {
            "beckon": self._beckon,
            "about": " · ".join(filter(None, [self._number, script.summary])),
            "title": script.title,
            "assumes": "" if script.young else self._content.assumes(),
            "resume": tr("Go to step {number}", number=step) if resumable else "",
            "started": step > 1 or bool(self._pupil.record()["answers"]),
        }

    def _ending(self) -> LessonEnding:
        right, tried = self._pupil.tally()
        if tried < 2 or self._source.young:
            text = tr("Well done!")
        elif right:
            text = tr_plural(
                "You worked through {tried} checks, and got {count} right first time.",
                "You worked through {tried} checks, and got {count} right first time.",
                right,
                tried=tried,
            )
        else:
            text = tr("You worked through {tried} checks, and did not give up.", tried=tried)
        return {"title": tr("Lesson complete"), "text": text, "next": self._next_lesson()}

    def _next_lesson(self) -> LessonLink | None:
        if not self._following:
            return None
        try:
            title = read_lesson(self._following).title
        except ScriptError:
            return None
        file = quote(self._following.with_suffix(".ipynb").name)
        return {"file": file, "label": tr("Next lesson: {title}", title=title)}

    def _save(self) -> Json:
        return self._pupil.record()

    def _load(self, record: Json) -> None:
        self._pupil = Progress(self._content, record)
        self._obey()
        self._unfold()

    @intent(limit=4 * LONGEST_RECORD, in_pause=True)
    def _on_hello(
        self, stored: dict[str, str | None], person: str = "", rewind: bool = False
    ) -> None:
        """Only now is it known which step the pupil has come to."""
        super()._on_hello(stored, person, rewind)
        self._moved()

    @intent()
    def _on_afresh(self) -> None:
        self._pupil = Progress(self._content, preview=self._pupil.preview)
        self._obey()
        self._moved()
