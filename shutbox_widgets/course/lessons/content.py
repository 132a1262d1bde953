"""A lesson's words and questions. Its cells are run in order, each when it is first needed."""

import ast
import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ...arguments import suggestion
from ...game.rules import Rules
from ...text import ENGLISH, speaking, tr
from ..assignments.assignment import Item
from ..markup.prose import html
from ..questions.kinds import Question
from .cells import ActivitySpec, Asked, Cells, Figures
from .notebook_file import ends_with_value, last_call, setup_call
from .outline import Outline, Part, ScriptError, as_plain
from .outputs import Outputs, UseStandIns, last_output
from .rewording import unconfirmed, unmarked

_CELLS = "__cells__"


class _Ran(NamedTuple):
    """What a cell gave and displayed, and the lesson's settings once it had run."""

    value: Any
    displayed: list[object]
    rules: Rules
    assumes: str


class Content:
    """The cells get a plain `Cells` as their `lesson`, so they describe things and show none.

    `figures` gathers every number computed so far. `working` is called before each piece of work.
    """

    def __init__(self, outline: Outline, *, in_place: bool = False) -> None:
        """The cells run in the lesson's folder, or else `in_place`, as a shared process must."""
        self.outline = outline
        self._in_folder = nullcontext if in_place else partial(chdir, outline.path.parent)
        self.figures: list[str] = []
        # What a key says in place of each answer that was written for another wording.
        self.unconfirmed = unconfirmed(outline)
        self.working: Callable[[], object] = lambda: None
        self._questions: dict[Part, Question] = {}
        self._words: dict[Part, str] = {}
        self._outputs = Outputs()
        self._variables: dict[str, Any] = {"__name__": "__main__", _CELLS: Cells}
        self._variables |= self._outputs.variables()
        self._ran: dict[int, _Ran | ScriptError] = {}

    def rules(self, part: Part | None = None) -> Rules:
        """The rules at `part`, or else those that the lesson opens with."""
        return self._result(part if part and part.code else self.outline.setup).rules

    def assumes(self, part: Part | None = None) -> str:
        """What the probabilities at `part` take for granted."""
        own = self.own_assumption(part) if part else ""
        return self.outline.translation.words(own) or self.inherited(part)

    def own_assumption(self, part: Part) -> str:
        """What a question's own call says that it assumes, in English."""
        value = self._result(part).value
        return value.assumes if isinstance(value, Asked) else ""

    def inherited(self, part: Part | None) -> str:
        """What the lesson assumes at `part`. A drawn or exit question says it in its own words."""
        if part and (part.exit or part.form == "practice"):
            return ""
        return self.outline.translation.words(self.stated(part)) or self.rules(part).label

    def stated(self, part: Part | None = None) -> str:
        """The author's words for that, if there are any."""
        return self._result(part or self.outline.setup).assumes

    def markdown(self, part: Part) -> str:
        """Words, a picture or a note, in English, once its figures have been checked."""
        if part.code:
            return str(self._result(part).value.markdown)
        for cell in self.outline.cells:
            if cell.form == "figures" and cell.name == str(part.cell):
                self._check_figures(cell)
        return part.text

    def html(self, part: Part) -> str:
        """Words, a picture or a note."""
        if part not in self._words:
            with self._blame(part):
                self._words[part] = self._html(part)
        return self._words[part]

    def question(self, part: Part) -> Question:
        """The question that a part describes."""
        if part not in self._questions:
            with self._blame(part):
                with speaking(ENGLISH):
                    value = self._result(part).value
                asked: Asked = value[part.name] if part.form == "exit_ticket" else value
                if part in self.unconfirmed:
                    asked = replace(asked, question=unmarked(asked.question))
                question = asked.worded(self.outline.translation, self.outline.language)
                feedback = [mark.feedback for mark in question.wrong.values()]
                for words in (question.prompt, question.why, *feedback):
                    html(words)
            self._questions[part] = question
        return self._questions[part]

    def items(self) -> list[Item]:
        """The numbered questions, for marking. This runs the cells, so keep them for the class."""
        return [Item(part.name, self.question(part)) for part in self.outline.questions]

    def figures_of(self, cell: Part) -> Figures:
        """What a call of `lesson.figures` gave."""
        figures: Figures = self._result(cell).value
        return figures

    def answers_after(self, activity: Part) -> str:
        """The question until which an activity's explorer hides its answers, if there is one."""
        after: str = self._result(activity).value.answers_after
        questions = [each.name for each in self.outline.of_kind("question")]
        if after and after not in questions:
            problem = tr("There is no question called {name}.", name=repr(after))
            raise self.outline.error(activity, problem + suggestion(after, questions))
        return after

    def outputs(self, activity: Part) -> list[object]:
        """Make what an activity shows: widgets, plotly figures and `Html`."""
        ran = self._result(activity)
        with self._blame(activity), self._settings_of(ran), self._outputs.gathering() as displayed:
            last = last_output(ran.value.make())
        return [*ran.displayed, *displayed, *last]

    def work_out(self, part: Part) -> None:
        """Compute one part now, to find any mistake in it."""
        if part.kind == "question":
            self.question(part)
        elif part.kind in ("words", "teacher", "paper", "key"):
            self.html(part)
        self.rules(part)
        if part.form == "figures":
            self._check_figures(part)
        if part.code and part.kind != "activity" and self._result(part).displayed:
            advice = tr("Pupils would not see this. Put display(...) in its own cell, in a step.")
            raise self.outline.error(part, advice)

    def _html(self, part: Part) -> str:
        """A mistake in a picture or a formula is traced to its line."""
        markdown = self.markdown(part)
        if part.code and not markdown:
            return str(self._result(part).value.html)
        try:
            return html(self.outline.translation.markdown(markdown), with_tags=True)
        except ValueError as error:
            rows = enumerate(markdown.split("\n"), part.line)
            line = next((line for line, row in rows if _fails(row)), part.line)
            raise self.outline.error(replace(part, line=line), error) from error

    def _check_figures(self, cell: Part) -> None:
        outline, figures = self.outline, self.figures_of(cell)
        above = [p for p in outline.every_part if not p.code]
        above = sorted((p for p in above if str(p.cell) == cell.name), key=lambda p: p.line)
        if (at := first_unquoted(" ".join(part.text for part in above), figures)) is not None:
            problem = tr(
                "The words above should quote {figure}, after the figures before it.",
                figure=as_plain(figures[at]),
            )
            raise outline.error(cell, problem)

    def _result(self, part: Part) -> _Ran:
        for cell in self.outline.cells:
            if cell.cell <= part.cell and cell.cell not in self._ran:
                try:
                    with self._blame(cell), self._in_folder():
                        self._ran[cell.cell] = self._run(cell)
                except ScriptError as error:
                    self._ran[cell.cell] = error
        if isinstance(ran := self._ran[part.cell], ScriptError):
            raise ran
        return ran

    def _run(self, cell: Part) -> _Ran:
        tree, file = ast.parse(cell.text), _file_of(cell)
        for call in filter(None, map(setup_call, ast.walk(tree))):
            call.func = ast.copy_location(ast.Name(_CELLS, ast.Load()), call.func)
        described = last_call(tree)
        has_ending = described or (cell.kind == "activity" and ends_with_value(cell.text, tree))
        UseStandIns().visit(tree)
        last: Any = tree.body.pop() if has_ending else None
        ending = compile(ast.Expression(last.value) if last else "None", file, "eval")
        with self._outputs.gathering() as displayed:
            exec(compile(tree, file, "exec"), self._variables)
            value = ActivitySpec(lambda: eval(ending, self._variables))
            if described:
                value = eval(ending, self._variables)
        if isinstance(value, Figures):
            self.figures += value
        return _Ran(value, displayed, self._lesson.rules, self._lesson.assumes)

    @property
    def _lesson(self) -> Cells:
        return self._variables.get("lesson") or Cells()

    @contextmanager
    def _settings_of(self, ran: _Ran) -> Iterator[None]:
        """After a refresh, later cells have run before an activity is made."""
        lesson = self._lesson
        latest = lesson.rules, lesson.assumes
        lesson.rules, lesson.assumes = ran.rules, ran.assumes
        try:
            yield
        finally:
            lesson.rules, lesson.assumes = latest

    @contextmanager
    def _blame(self, part: Part) -> Iterator[None]:
        self.working()
        try:
            yield
        except ScriptError:
            raise
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [each.lineno for each in frames if each.filename == _file_of(part)]
            line = (lines and lines[-1]) or part.line
            raise self.outline.error(replace(part, line=line), reason_for(error)) from error


def first_unquoted(markdown: str, figures: Sequence[str]) -> int | None:
    """The index of the first of `figures` that the words do not quote in its turn, if any."""
    words = _comparable(markdown)
    for at, figure in enumerate(figures):
        whole = rf"(?<![\d/.])(?<!\d,){re.escape(_comparable(figure))}(?![\d/%]|[.,]\d)"
        if not (found := re.search(whole, words)):
            return at
        words = words[found.end() :]
    return None


def reason_for(error: Exception) -> str:
    """An error in a lesson's code, in words for its author."""
    if isinstance(error, ZeroDivisionError):
        return tr("Nothing can be divided by 0.")
    if isinstance(error, AssertionError):
        return str(error) or tr("This claim is no longer true.")
    if isinstance(error, OverflowError | MemoryError | RecursionError):
        return tr("This is too large to work out.")
    if isinstance(error, SyntaxError):
        return tr("This is not Python: {reason}.", reason=error.msg)
    if isinstance(error, KeyError):
        return tr("There is nothing at {key}.", key=str(error))
    return str(error)


def _comparable(markdown: str) -> str:
    """Figures are compared without emphasis, and with LaTeX's fractions written flat."""
    flat = re.sub(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r" \1/\2 ", markdown)
    return " ".join(flat.replace("\\%", "%").replace("−", "-").replace("*", "").split())


def _file_of(part: Part) -> str:
    """What a traceback calls a cell."""
    return f"<cell-{part.cell}>"


def _fails(markdown: str) -> bool:
    try:
        html(markdown, with_tags=True)
    except ValueError:
        return True
    return False
