"""A lesson notebook's content: its cells are run in order, each when it is first needed."""

import ast
import re
from contextlib import chdir
from typing import Any, NamedTuple

from ...arguments import suggestion
from ...game.rules import Rules
from ...text import tr
from ..questions.kinds import Question
from .cells import ActivitySpec, Cells, Figures
from .content import Content, cell_file
from .notebook_file import last_call, setup_call
from .outline import Outline, Part, ScriptError, as_plain

_CELLS = "__cells__"


class _Ran(NamedTuple):
    """What a cell gave, and the lesson's settings once it had run."""

    value: Any
    rules: Rules
    assumes: str


class NotebookContent(Content):
    """The cells get a plain `Cells` as their `lesson`, so they describe things and show none."""

    def __init__(self, outline: Outline) -> None:
        super().__init__(outline)
        self._variables: dict[str, Any] = {"__name__": "__main__", _CELLS: Cells}
        self._ran: dict[Part, _Ran | ScriptError] = {}

    def rules(self, part: Part | None = None) -> Rules:
        return self._result(part if part and part.code else self._setup_cell).rules

    def stated(self, part: Part | None = None) -> str:
        return self._result(part or self._setup_cell).assumes

    def markdown(self, part: Part) -> str:
        if part.code:
            return str(self._result(part).value.markdown)
        for cell in self.outline.cells:
            if cell.form == "figures" and cell.name == str(part.cell):
                self._check_figures(cell)
        return part.text

    def activity(self, part: Part) -> ActivitySpec:
        """An activity. A mistake in making it is blamed on its cell."""
        described: ActivitySpec = self._result(part).value
        questions = [each.name for each in self.outline.of_kind("question")]
        if (after := described.answers_after) and after not in questions:
            problem = tr("There is no question called {name}.", name=repr(after))
            raise self.outline.error(part, problem + suggestion(after, questions))

        def make() -> object:
            with self._blame(part):
                return described.make()

        return ActivitySpec(make, after)

    def work_out(self, part: Part) -> None:
        super().work_out(part)
        if part.form == "figures":
            self._check_figures(part)

    @property
    def _setup_cell(self) -> Part:
        return next(
            cell
            for cell in self.outline.cells
            if any(map(setup_call, ast.walk(ast.parse(cell.text))))
        )

    def _html(self, part: Part) -> str:
        if part.code and not self.markdown(part):
            return str(self._result(part).value.html)
        return super()._html(part)

    def _question(self, part: Part) -> Question:
        question: Question = self._result(part).value.question
        return question

    def _check_figures(self, cell: Part) -> None:
        outline, figures = self.outline, self._result(cell).value
        above = [p for p in (*outline.parts, *outline.coding, *outline.guide) if not p.code]
        above = sorted((p for p in above if str(p.cell) == cell.name), key=lambda p: p.line)
        words = " ".join(_comparable(part.text) for part in above)
        for figure in figures:
            whole = rf"(?<![\d/.])(?<!\d,){re.escape(_comparable(figure))}(?![\d/%]|[.,]\d)"
            if not (found := re.search(whole, words)):
                problem = tr(
                    "The words above should quote {figure}, after the figures before it.",
                    figure=as_plain(figure),
                )
                raise outline.error(cell, problem)
            words = words[found.end() :]

    def _result(self, part: Part) -> _Ran:
        for cell in self.outline.cells:
            if cell.cell <= part.cell and cell not in self._ran:
                try:
                    with self._blame(cell), chdir(self.outline.path.parent):
                        self._ran[cell] = self._run(cell)
                except ScriptError as error:
                    self._ran[cell] = error
        if isinstance(ran := self._ran[part], ScriptError):
            raise ran
        return ran

    def _run(self, cell: Part) -> _Ran:
        tree, file = ast.parse(cell.text), cell_file(cell)
        for call in filter(None, map(setup_call, ast.walk(tree))):
            call.func = ast.copy_location(ast.Name(_CELLS, ast.Load()), call.func)
        described = last_call(tree)
        last: Any = tree.body.pop() if described or cell.kind == "activity" else None
        exec(compile(tree, file, "exec"), self._variables)
        ending = compile(ast.Expression(last.value) if last else "None", file, "eval")
        if described:
            value = eval(ending, self._variables)
        else:
            value = ActivitySpec(lambda: eval(ending, self._variables))
        if isinstance(value, Figures):
            self.figures += value
        lesson = self._variables.get("lesson") or Cells()
        return _Ran(value, lesson.rules, lesson.assumes)


def _comparable(markdown: str) -> str:
    """Figures are compared without emphasis, and with LaTeX's fractions written flat."""
    flat = re.sub(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r" \1/\2 ", markdown)
    return " ".join(flat.replace("\\%", "%").replace("−", "-").replace("*", "").split())
