"""A lesson that unfolds. Python decides what has been earned, and sends nothing else."""

from collections.abc import Callable
from urllib.parse import quote

from ...arguments import flag
from ...classroom.reports import Arrival
from ...course.lessons import saved
from ...course.lessons.content import Content
from ...course.lessons.outline import Part, ScriptError
from ...course.lessons.progress import Progress
from ...course.lessons.reading import numbered, read_lesson
from ...formats.records import Json
from ...text import tr, tr_plural
from ...ui.class_data.orders import class_order, is_pupil
from ...ui.intents import intent
from ...ui.records.keeper import LONGEST_RECORD, Record
from ...ui.records.names import on_a_served_page
from ..question.handing_in import hand_in_form
from .section import (
    Activity,
    LessonEnding,
    LessonHeader,
    LessonJump,
    LessonLink,
    Section,
    SectionParts,
)


class FirstSection(Section):
    """A lesson's first section. It keeps the pupil's progress, and unfolds all the others."""

    _follows = ("pace", "told")

    def __init__(
        self,
        content: Content,
        activities: dict[Part, Activity],
        preview: bool,
        present: Callable[[], None],
    ) -> None:
        self._present = present
        self._content, self._outline, self._activities = content, content.outline, activities
        self._number, self._following = numbered(self._outline.path)
        self._state = Progress(content, preview=flag("preview", preview))
        self._apply_orders()
        self._jump: LessonJump = {"serial": 0, "step": 1, "question": ""}
        self._arrived: Arrival | None = None
        record = Record(saved.FORMAT, saved.VERSION, "page", self._save, self._load)
        records = [] if preview else [record]
        parts = self._sections()[None]
        super().__init__(
            lambda: self._state, self._moved, parts, records=records, key=self._outline.name
        )

    def __repr__(self) -> str:
        return f"<{self._number}: {self._outline.title}>"

    def _sections(self) -> dict[Part | None, SectionParts]:
        """What has been reached, shared among this section and those below each activity."""
        pupil = self._state
        last: SectionParts = {"header": self._header(), "cards": []}
        sections: dict[Part | None, SectionParts] = {None: last}
        for part in pupil.reached():
            if part in self._activities:
                last = sections[part] = {"cards": []}
            else:
                last["cards"].append(pupil.view(part))
        if ahead := pupil.given_ahead():
            last["cards"].append(pupil.view(ahead))
        if pupil.step_done and pupil.held:
            last["wait"] = tr("Your teacher will open the next step.")
        elif pupil.step_done and pupil.step < len(self._outline.steps):
            last["next"] = pupil.step + 1
        elif pupil.step_done:
            last["end"] = self._ending()
        return sections

    def _unfold(self) -> None:
        sections = self._sections()
        # Sent even if unchanged, because this widget keeps the whole lesson's record.
        self._parts = sections[None]
        self._refresh()
        for part, activity in self._activities.items():
            if part in sections:
                activity._show(sections[part], self._state, self._new_section)
            else:
                activity._hold()

    def _new_section(self, name: str, parts: SectionParts) -> Section:
        key = f"{self._outline.name}/{name}"
        return self._hosted(Section)(lambda: self._state, self._moved, parts, key=key)

    def _moved(self) -> None:
        if not self._state.preview and self._arrived != self._state.arrival():
            self._arrived = self._state.arrival()
            self._report(self._arrived)
        self._unfold()

    def _apply_orders(self) -> None:
        pace = class_order("pace")
        if pace and pace["lesson"] == self._outline.id and is_pupil():
            self._state.keep_pace(pace["first"], pace["last"])
        else:
            self._state.keep_pace()
        self._state.give_answers(class_order("told") or ())

    def _class_changed(self) -> None:
        pupil = self._state
        step, given, waiting = pupil.step, pupil.given, pupil.held and pupil.step_done
        self._apply_orders()
        question = next((id for id in reversed(pupil.given) if id not in given), "")
        if question or pupil.step != step:
            serial = self._jump["serial"] + 1
            self._jump = {"serial": serial, "step": pupil.step, "question": question}
        elif waiting and not pupil.held:
            self._say(tr("The next step is open."))
        # Until the browser has said hello, it is not known where the pupil is.
        if self._arrived:
            self._moved()
        else:
            self._unfold()

    def _header(self) -> LessonHeader:
        outline, step = self._outline, self._state.step
        resumable = step > 1 and not (self._state.preview or outline.young)
        return {
            "jump": self._jump,
            "about": " · ".join(filter(None, [self._number, outline.summary])),
            "title": outline.title,
            "assumes": "" if outline.young else self._content.assumes(),
            "resume": tr("Go to step {number}", number=step) if resumable else "",
            "started": step > 1 or bool(self._state.record()["answers"]),
            "presentable": on_a_served_page() and not is_pupil(),
        }

    def _ending(self) -> LessonEnding:
        right, tried = self._state.tally()
        if tried < 2 or self._outline.young:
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
        return {
            "title": tr("Lesson complete"),
            "text": text,
            "next": self._next_lesson(),
            "handIn": None if is_pupil() else hand_in_form(),
        }

    def _next_lesson(self) -> LessonLink | None:
        if not self._following:
            return None
        try:
            title = read_lesson(self._following).title
        except ScriptError:
            return None
        file = quote(self._following.name)
        return {"file": file, "label": tr("Next lesson: {title}", title=title)}

    def _save(self) -> Json:
        return self._state.record()

    def _load(self, record: Json) -> None:
        self._state = Progress(self._content, record)
        self._apply_orders()
        self._unfold()

    @intent(limit=4 * LONGEST_RECORD, automatic=True)
    def _on_hello(
        self, stored: dict[str, str | None], person: str = "", rewind: bool = False
    ) -> None:
        """Only now is it known which step the pupil has come to."""
        super()._on_hello(stored, person, rewind)
        self._moved()

    @intent()
    def _on_present(self) -> None:
        if not is_pupil():
            self._present()

    @intent()
    def _on_afresh(self) -> None:
        self._state = Progress(self._content, preview=self._state.preview)
        self._apply_orders()
        self._moved()
