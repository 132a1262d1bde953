"""`Practice`: endless questions by topic and level, each with a worked solution."""

import operator
from collections.abc import Sequence
from typing import Any, TypedDict

import traitlets

from ...classroom.reports import Answer, Practised
from ...course.practice.editions import NEWEST, fresh_seed, newest
from ...course.practice.series import (
    LONGEST_SEED,
    Series,
    checked_level,
    checked_seed,
    checked_topic,
)
from ...course.practice.topics import LEVELS, SET_SIZE, TOPICS, is_varied
from ...course.questions.attempts import Attempts
from ...course.questions.cards import QuestionCard
from ...formats.records import Json
from ...text import speaking, tr
from ...ui.class_data.orders import class_order
from ...ui.intents import BadIntent, intent
from ...ui.look.controls import Choice, choice
from ...ui.records.keeper import Record
from ...ui.traits import Checked, Derived
from ...ui.widget import BaseWidget
from ..question.answering import Answering, QuestionSetting
from .runs import ClassSet, Run, next_level
from .sheet import PracticeSheet, practice_sheet

RUNS_KEPT = 100


class PracticeSharing(TypedDict):
    """A code of the first edition is offered its `varied` like: that code, and a label."""

    seed: str
    longest: int
    varied: tuple[str, str] | None
    key: str | None


class PracticeView(QuestionSetting):
    """While the teacher's set is on, `given` names it, and there is nothing to choose."""

    given: str
    adapts: bool
    topics: Choice[str]
    levels: Choice[int]
    seeded: bool
    results: list[bool | None]
    score: str
    card: QuestionCard
    next: str | None
    sharing: PracticeSharing | None


class Practice(BaseWidget):
    """Endless questions in sets of ten. The pupil's place in each topic and level is kept.

    A seed that ends in "@2", as a random one does, varies the questions' wording and setting; a
    bare one keeps release 0.2's questions.

    >>> sb.Practice("conditional", level=2, seed="9b@2").score
    0
    """

    _script = "practice"
    _follows = ("given_practice",)

    topic = Checked("bonds", lambda _, value: checked_topic(value), f"One of {', '.join(TOPICS)}.")
    level = Checked(1, lambda _, value: checked_level(value), help="1, 2 or 3.")
    seed = Checked(
        "1",
        lambda _, value: checked_seed(value),
        help="The class code: the same questions for all.",
    )
    adaptive = Checked.flag(
        False, "Go up a level after three right in a row, and down after two wrong."
    )
    score = Derived[int](
        lambda self: sum(self._run.results), "How many of this set were right first time."
    )

    def __init__(
        self,
        topic: str = "bonds",
        level: int = 1,
        *,
        seed: int | str | None = None,
        key: str | None = None,
        **traits: Any,
    ) -> None:
        series = Series.checked(topic, level, fresh_seed() if seed is None else seed)
        self._given = [series.topic, series.level, None if seed is None else series.seed]
        self._run = Run(series)
        self._put_by: list[Json] = []
        # How many in a row at this level were right first time, or below 0 were not.
        self._streak = 0
        self._answering = Answering(self._attempts, self._tell_class, self._say, self._refresh)
        self._name_run()
        record = Record("shutbox-practice", 2, "page", self._save, self._load)
        super().__init__(key=key, records=[record], **traits)
        self._class_changed()

    def __repr__(self) -> str:
        seed = "" if self._given[2] is None else f", seed={self.seed!r}"
        return f"Practice({self.topic!r}, level={self.level}{seed})"

    @traitlets.observe("topic", "level", "seed")
    def _series_set(self, change: Any) -> None:
        if change["new"] != getattr(self._run.series, change["name"]):
            with speaking(self._language):
                self._turn_to(self._run.series._replace(**{change["name"]: change["new"]}))

    def _turn_to(self, series: Series) -> None:
        """Take up another series where the pupil left it, and keep their place in this one."""
        begun = self._run.number or self._run.attempts.marks
        runs = [self._run.save()] * bool(begun) + self._put_by
        saved = next((run for run in runs if tuple(run["series"]) == series), None)
        self._run, self._streak = Run(series, saved), 0
        self._put_by = [run for run in runs if run is not saved][:RUNS_KEPT]

    def _class_sets(self) -> dict[str, ClassSet]:
        """The teacher's, unless the notebook has asked for certain questions by their seed."""
        order = class_order("given_practice") if self._given[2] is None else None
        return {id: ClassSet(*each) for id, each in (order or {}).items()}

    def _class_set(self) -> ClassSet | None:
        """The one that the pupil is doing."""
        return next((it for it in self._class_sets().values() if it.has(self._run.series)), None)

    def _count_done(self, given: ClassSet) -> int:
        runs = [self._run.save(), *self._put_by]
        own = [run for run in runs if given.has(Series(*run["series"]))]
        return sum(run["number"] + bool(run["attempts"]["responses"]) for run in own)

    def _is_held(self) -> bool:
        """A pupil has no choice until their set is done, or while the whole class has one."""
        given = self._class_set()
        return bool(given and ("" in self._class_sets() or self._count_done(given) < SET_SIZE))

    def _take_up(self, given: ClassSet) -> None:
        """At the level where the pupil left it."""
        begun = (Series(*run["series"]) for run in (self._run.save(), *self._put_by))
        series = next(filter(given.has, begun), Series(*given[:3]))
        if series != self._run.series:
            with self._one_refresh():
                self._turn_to(series)
                self._name_run()

    def _class_changed(self) -> None:
        given, for_all = self._class_set(), self._class_sets().get("")
        if for_all and not given:
            self._take_up(for_all)

    def _require_choice(self) -> None:
        if self._is_held():
            raise BadIntent(tr("Your teacher has chosen these questions."))

    def _tell_class(self, answer: Answer) -> None:
        run, right = self._run, bool(answer.correct)
        said = answer.answer, "" if right else answer.mistake
        name = f"practice {answer.id}"
        self._report(Practised(name, *run.series, run.number, right, answer.attempt, *said))

    def _name_run(self) -> None:
        for name, value in self._run.series._asdict().items():
            self.set_trait(name, value)

    def _attempts(self, id: str) -> Attempts:
        if id != self._run.attempts.id:
            raise BadIntent(tr("That question had just been put away, so it was not marked."))
        return self._run.attempts

    def _intent_owners(self) -> Sequence[object]:
        return (self._answering,)

    def _view(self) -> PracticeView:
        run, results = self._run, self._run.results
        topics = {id: tr(topic.name) for id, topic in TOPICS.items()}
        levels = {level: tr("Level {level}", level=level) for level in LEVELS}
        onward = tr("Ten more") if len(results) == SET_SIZE else tr("Next question")
        score = tr("{right} of {asked} right first time", right=sum(results), asked=len(results))
        given = self._class_set() if self._is_held() else None
        return {
            "given": self._about(given) if given else "",
            "adapts": self.adaptive,
            "topics": choice(tr("Topic"), self.topic, topics),
            "levels": choice(tr("How hard"), self.level, levels),
            "seeded": self._given[2] is not None,
            "results": [*results, *[None] * (SET_SIZE - len(results))],
            "score": score if results else "",
            "card": run.attempts.view(tr("Question {number}", number=run.number + 1)),
            "young": run.attempts.young,
            "next": onward if run.attempts.done else None,
            # The teacher's own page keeps it, to print the set and its key.
            "sharing": None if given and self._saver else self._sharing_view(),
        }

    def _about(self, given: ClassSet) -> str:
        topic, answered = tr(TOPICS[self.topic].name), self._count_done(given)
        about = tr("From your teacher: {topic}, level {level}", topic=topic, level=self.level)
        done = tr("{count} of {total} done", count=min(answered, SET_SIZE), total=SET_SIZE)
        return f"{about} · {done}"

    def _sharing_view(self) -> PracticeSharing:
        varied = newest(self.seed)
        return {
            "seed": self.seed,
            "longest": LONGEST_SEED + len(NEWEST),
            "varied": None
            if is_varied(self.topic, self.seed)
            else (varied, tr("Use {code}, for more varied questions", code=varied)),
            "key": None if self._saver else tr("Print the key"),
        }

    def _save(self) -> Json:
        runs = [self._run.save(), *self._put_by]
        return {
            "given": self._given,
            "runs": runs,
            "adaptive": self.adaptive,
            "streak": self._streak,
        }

    def _load(self, data: Json) -> None:
        current, *put_by = data["runs"]
        for run in put_by:
            Series.checked(*run["series"])
        self._run, self._put_by = Run(Series.checked(*current["series"]), current), put_by
        self.adaptive = data.get("adaptive", self.adaptive)
        self._streak = operator.index(data.get("streak", 0))
        # A teacher who changes the notebook's arguments means the class to go there.
        if data["given"] != self._given:
            topic, level, seed = self._given
            self._turn_to(Series.checked(topic, level, seed or self._run.series.seed))
        self._name_run()
        self._class_changed()

    @intent()
    def _on_topic(self, topic: str) -> None:
        self._require_choice()
        self.topic = topic

    @intent()
    def _on_level(self, level: int) -> None:
        self._require_choice()
        self.level = level

    @intent(limit=200)
    def _on_seed(self, seed: str) -> None:
        self._require_choice()
        self.seed = _typed_code(seed)

    @intent(limit=400)
    def _on_link(self, topic: str | None, level: str | None, code: str | None) -> None:
        """Open the set that the page's address names. What it leaves out stays as it is."""
        levels = {str(each): each for each in LEVELS}
        series = Series.checked(
            topic or self.topic,
            levels.get(level, level) if level else self.level,
            code or self.seed,
        )
        if series != self._run.series:
            self._require_choice()
            self._turn_to(series)
            self._name_run()

    @intent()
    def _on_next(self, after: str) -> None:
        if after == self._run.attempts.id and self._run.attempts.done:
            right = self._run.results[-1]
            self._streak = max(self._streak, 0) + 1 if right else min(self._streak, 0) - 1
            self._run.go_on()
            given = self._class_set()
            if given.adapts if given else self.adaptive:
                self.level = next_level(self.level, self._streak)

    @intent()
    def _on_adapt(self, on: bool) -> None:
        self.adaptive = on

    @intent(limit=200)
    def _on_take_up(self, id: str) -> None:
        """Open the set that the pupil's list names."""
        if not (given := self._class_sets().get(id)):
            raise BadIntent(tr("Your teacher has closed this work."))
        self._take_up(given)

    @intent(reply=True)
    def _on_sheet(self, key: bool, seed: str | None = None) -> PracticeSheet:
        """`seed` is the code in the box, so that no other code's set is printed in its place."""
        if key and self._saver:  # A pupil in a class.
            raise BadIntent
        if seed is not None and _typed_code(seed) != self.seed:
            raise BadIntent
        return practice_sheet(self._run, key=key)


def _typed_code(code: str) -> str:
    if not code.strip():
        raise BadIntent(tr("Type a code first: any word or number will do."))
    return checked_seed(code)
