"""What a lesson notebook's code cells call. Each call ends its cell, and describes one thing."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ...arguments import ArgumentError, flag, of_kind, shown
from ...game.rules import Rules
from ...text import ENGLISH, current_language, speaking, tr
from ..assignments.assignment import Assignment
from ..markup import prose
from ..markup.pictures import one_image
from ..markup.translation import Translation
from ..questions.kinds import Choice, Question, Real, TilePick, Vote, Written
from ..questions.number_questions import Number, Probability
from ..questions.sketch import Sketch
from ..questions.typed import refuse_ambiguous
from .facts import Facts, worded
from .outputs import image_of

Wrong = Mapping[Any, str] | None
Options = Mapping[str, object] | Iterable[object]


@dataclass(frozen=True)
class Asked:
    """A question in its lesson. An `aside` has no number, and is left off the worksheet.

    Unless it says what it `assumes`, that is what its lesson does.
    """

    id: str
    question: Question
    aside: bool = False
    assumes: str = ""

    def worded(self, translation: Translation, language: str = ENGLISH) -> Question:
        """The question in the `language` of its lesson, or else of its translation."""
        return self.question.reworded(translation)


@dataclass(frozen=True, kw_only=True)
class Drawn(Asked):
    """Question `at` of a `quiz`. Its words are in no lesson's catalogue, so a class stores it as
    it was read.
    """

    quiz: Assignment
    at: int

    def worded(self, translation: Translation, language: str = ENGLISH) -> Question:
        with speaking(current_language() if translation else language):
            return self.quiz.items()[self.at].question


@dataclass(frozen=True)
class ActivitySpec:
    """An activity, whose `answers` stay hidden until the question `answers_after` is finished."""

    make: Callable[[], object]
    answers_after: str = ""


@dataclass(frozen=True, repr=False)
class Picture:
    """A drawing between a lesson's words. One that draws itself has no `markdown`."""

    html: str
    svg: str | None
    markdown: str = ""

    def _repr_svg_(self) -> str | None:
        return self.svg

    def __repr__(self) -> str:
        return f"<{prose.plain(self.html) or '…'}>"


class Figures(tuple[str, ...]):
    """The computed numbers that the Markdown cell above must quote, in order."""

    def __repr__(self) -> str:
        return " · ".join(self)


class Cells(Facts):
    """The calls of a lesson.

    Args:
        id: Names pupils' answers to the question, so keep it when you reword anything else.
        assumes: Shown with this question in place of what the lesson assumes.
    """

    def __init__(
        self, rules: Rules | None = None, *, assumes: str = "", young: bool = False, id: str = ""
    ) -> None:
        self._own_id = of_kind("id", id, str)
        self.rules = Rules() if rules is None else of_kind("rules", rules, Rules)
        self.assumes, self.young = of_kind("assumes", assumes, str), flag("young", young)
        super().__init__()

    def choice(
        self,
        id: str,
        prompt: str,
        options: Options,
        answer: object = None,
        *,
        wrong: Wrong = None,
        why: str = "",
        predict: bool = False,
        assumes: str = "",
    ) -> Any:
        """Pick one of the options.

        Args:
            options: A dict of ids and words, or else a list.

        >>> shown = lesson.choice("likelier", "Which is likelier?", [7, 12], 7)
        """
        marking: dict[str, Any] = {"wrong": wrong, "why": why, "predict": predict}
        return self._put(id, assumes, _choice, prompt, options, answer, **marking)

    def number(
        self,
        id: str,
        prompt: str,
        answer: Real | str,
        *,
        within: Real | str | None = None,
        wrong: Wrong = None,
        why: str = "",
        predict: bool = False,
        assumes: str = "",
    ) -> Any:
        """Type a number.

        >>> shown = lesson.number("ways", "How many rolls make 7?", 6)
        """
        marking: dict[str, Any] = {"wrong": wrong, "why": why, "predict": predict}
        return self._put(id, assumes, _number, prompt, answer, within=within, **marking)

    def probability(
        self,
        id: str,
        prompt: str,
        answer: Real | str,
        *,
        within: Real | str | None = None,
        wrong: Wrong = None,
        why: str = "",
        predict: bool = False,
        assumes: str = "",
    ) -> Any:
        """Type a probability.

        >>> shown = lesson.probability("seven", "What is P(7)?", "6/36")
        """
        marking: dict[str, Any] = {"wrong": wrong, "why": why, "predict": predict}
        return self._put(id, assumes, Probability, prompt, answer, within=within, **marking)

    def tiles(
        self,
        id: str,
        prompt: str,
        tiles: int | Iterable[int],
        answer: Iterable[int] | Iterable[Iterable[int]],
        *,
        shut: Iterable[int] = (),
        total: int | None = None,
        wrong: Wrong = None,
        why: str = "",
        predict: bool = False,
        assumes: str = "",
    ) -> Any:
        """Pick tiles.

        >>> shown = lesson.tiles("five", "Make 5.", 4, [{1, 4}, {2, 3}], total=5)
        """
        marking: dict[str, Any] = {"wrong": wrong, "why": why, "predict": predict}
        return self._put(
            id, assumes, TilePick, prompt, tiles, answer, shut=shut, total=total, **marking
        )

    def sketch(
        self,
        id: str,
        prompt: str,
        answer: Mapping[Any, Real],
        *,
        axis: str = "",
        within: float = 0.12,
        wrong: Wrong = None,
        why: str = "",
        predict: bool = False,
        assumes: str = "",
    ) -> Any:
        """Draw up to 20 bars.

        >>> shown = lesson.sketch("coins", "Sketch two coins.", {0: 1, 1: 2, 2: 1})
        """
        marking: dict[str, Any] = {"wrong": wrong, "why": why, "predict": predict}
        return self._put(id, assumes, Sketch, prompt, answer, axis=axis, within=within, **marking)

    def written(
        self, id: str, prompt: str, model: str = "", *, predict: bool = False, assumes: str = ""
    ) -> Any:
        """Explain in words.

        >>> shown = lesson.written("why", "Why is 7 likeliest?", "More rolls make it.")
        """
        return self._put(id, assumes, Written, prompt, why=model, predict=predict)

    def ponder(
        self,
        id: str,
        prompt: str,
        options: Options | None = None,
        *,
        model: str = "",
        answer: object = None,
        wrong: Wrong = None,
    ) -> Any:
        """A passing question that holds nobody up: in words, or a vote if it has options.

        It has no number, earns no mark and is left off the worksheet. `model` is shown
        afterwards, with a vote's `answer` if it has one.

        >>> shown = lesson.ponder("luck", "Is it all luck?", ["Yes", "No"])
        """
        if options is None and answer is None and not wrong:
            return self._put(id, "", Written, prompt, why=model, aside=True)
        marking: dict[str, Any] = {"wrong": wrong, "why": model, "predict": True}
        return self._put(id, "", _choice, prompt, options, answer, kind=Vote, aside=True, **marking)

    def practice(self, id: str, topic: str, level: int = 1, *, seed: int | str = "lesson") -> Any:
        """One question, called `id`, of a `topic` and `level` in `Practice`. `seed` draws it.

        >>> shown = lesson.practice("warm-up", "totals", 2)
        """
        with speaking(ENGLISH):
            quiz = Assignment.quiz([(topic, level, 1)], seed)
            asked = Drawn(id, quiz.items()[0].question, quiz=quiz, at=0)
        return self._ask(asked)

    def exit_ticket(
        self, sections: Iterable[Iterable[object]] = (), *, seed: int | str = "exit"
    ) -> Any:
        """End the last step with questions from `Practice`. Your own, in later cells, join them.

        Args:
            sections: Each is a topic, a level and how many, written out in the call.
            seed: Another gives other numbers.

        >>> shown = lesson.exit_ticket([("totals", 1, 2), ("totals", 2, 1)])
        """
        if not sections:
            return {}
        quiz = Assignment.quiz(sections, seed)
        return {
            exit_id(at): Drawn(exit_id(at), item.question, quiz=quiz, at=at)
            for at, item in enumerate(quiz.items())
        }

    def reveal(self, id: str) -> Any:
        """Only a notebook has anything to show for this."""

    def activity(self, id: str, make: Callable[[], object], *, answers_after: str = "") -> Any:
        """Show the widget that `make` returns, when the pupil gets there. `id` names their work.

        An explorer hides its exact figures until the question `answers_after` is finished.

        >>> shown = lesson.activity("play", lambda: sb.Board(lesson.rules))
        """
        if not callable(make):
            raise ArgumentError(
                tr(
                    "Put 'lambda:' before {value}, so that it is made when needed.",
                    value=shown(make),
                )
            )
        return ActivitySpec(make, of_kind("answers_after", answers_after, str))

    def picture(self, drawing: Any) -> Picture:
        """Show a `drawing`: text with pictures in brackets, or anything that draws itself as SVG.

        >>> shown = lesson.picture("[dice 3 5] → [tiles 8]")
        """
        if isinstance(drawing, str):
            markup = prose.html(drawing)
            return Picture(markup, one_image(markup), drawing)
        if not hasattr(drawing, "_repr_svg_"):
            raise ArgumentError(tr("{value} is not a picture.", value=shown(drawing)))
        svg = drawing._repr_svg_()
        # Only our own drawings are trusted to stand in the page, where they follow its theme.
        ours = type(drawing).__module__.startswith("shutbox_widgets")
        return Picture(
            f'<p class="sb-drawings">{svg if ours else image_of("svg", svg, {})}</p>', svg
        )

    def figures(self, *values: object) -> Figures:
        """Compute the `values` that the Markdown cell above quotes. `shutbox check` compares them.

        >>> lesson.figures(sb.facts.over(lesson.survive({7})), lesson.ways(3))
        6/36 · 3 and 1 + 2
        """
        return Figures(map(worded, values))

    def _put(
        self,
        id: str,
        assumes: str,
        make: Callable[..., Question],
        *args: Any,
        aside: bool = False,
        **kwargs: Any,
    ) -> Any:
        """A question is made in English, so that its ids and answers are the same for everyone."""
        with speaking(ENGLISH):
            question = make(*args, **kwargs)
        return self._ask(Asked(id, question, aside, of_kind("assumes", assumes, str)))

    def _ask(self, asked: Asked) -> Any:
        return asked


def exit_id(at: int) -> str:
    """The id of an exit ticket's question, counted from 0."""
    return f"exit-{at + 1}"


def _number(prompt: str, answer: Real | str, **common: Any) -> Number:
    question = Number(prompt, answer, **common)
    for each in (answer, common["within"], *(common["wrong"] or ())):
        refuse_ambiguous(str(each))
    return question


def _choice(
    prompt: str, options: Options, answer: object = None, kind: type[Choice] = Choice, **common: Any
) -> Choice:
    if isinstance(options, Mapping):
        return kind(prompt, options.values(), answer, ids=options, **common)
    return kind(prompt, options, answer, **common)
