"""The notebook of a two-file lesson, sorted by where each piece goes in the new one."""

import ast
import re
from collections import defaultdict
from pathlib import Path

from ....formats.notebooks import new_cell
from ....formats.records import Json
from ....text import tr
from ...lessons.magics import python_in
from ...lessons.notebook_file import Cell, cells_of, stored_notebook
from ...lessons.outline import Outline, Part
from ...markup.blocks import LineError

_SCRIPT_NAME = re.compile(r"""^[^#\n]*\bLesson\([^"')]*["']([^"'\n]+)["']""", re.MULTILINE)


def script_of(notebook: Path) -> Path:
    """The Markdown file that it opens."""
    code = "\n".join(cell.source for cell in cells_of(notebook) if cell.kind == "code")
    found = _SCRIPT_NAME.search(code)
    return notebook.parent / found[1] if found else notebook.with_suffix(".md")


def demoted(markdown: str) -> str:
    """With headings too small to start a step or a section."""
    return re.sub(r"(?m)^ {0,3}#{1,3}(?= )", "####", markdown)


class OldNotebook:
    """Its cells all ran before any activity was made, so their statements are the new `setup`.

    Whatever else it showed is kept `above` the next activity, or under "" if none follows.
    """

    def __init__(self, path: Path) -> None:
        self.setup: list[str] = []
        self.activities: dict[str, str] = {}
        self.above: defaultdict[str, list[Json]] = defaultdict(list)
        self.first: list[Json] = []
        self.coding: list[Json] = []
        self._variable, self._in_coding = "", False
        cells = cells_of(path)
        self.metadata = stored_notebook(path).get("metadata", {})
        self.metadata.pop("widgets", None)
        for cell in cells:
            try:
                self._take(cell)
            except LineError as error:
                raise Outline(path).error(
                    Part("code", "", error.line, cell.number), error
                ) from None

    def _take(self, cell: Cell) -> None:
        kept = self.coding if self._in_coding else self.above[""]
        if cell.kind != "code":
            kept.append(new_cell(cell.kind, demoted(cell.source), cell.tags))
            return
        own = self._in_coding or "skip-execution" in cell.tags
        if own and not re.search(r"\.(activity|check|coding_task)\(|\bLesson\(", cell.source):
            self.coding.append(new_cell("code", cell.source, cell.tags))
            return
        python = python_in(cell.source)
        body, lines, done, plain = ast.parse(python).body, python.split("\n"), 0, []
        for statement in body:
            last = statement is body[-1]
            text = "\n".join(lines[done : len(lines) if last else statement.end_lineno])
            if statement.lineno <= done:
                raise LineError(statement.lineno, tr("Put each statement on a line of its own."))
            done = statement.end_lineno or done
            if self._took(statement, text):
                continue
            if last and isinstance(statement, ast.Expr) and self._variable and not own:
                self.above[""].append(new_cell("code", text))
            else:
                plain.append(text)
        if plain and own:
            self.coding.append(new_cell("code", "\n".join(plain), cell.tags))
        elif plain:
            self.setup.append("\n".join(plain))

    def _took(self, statement: ast.stmt, text: str) -> bool:
        """Deal with a statement if it is about the lesson itself."""
        if isinstance(statement, ast.ImportFrom) and statement.module == "shutbox_widgets":
            statement.names = [each for each in statement.names if each.name != "Lesson"]
            self.setup += [ast.unparse(statement)] if statement.names else []
            return True
        if not isinstance(statement, ast.Assign | ast.AnnAssign | ast.Expr) or not statement.value:
            return ast.unparse(statement) in ("import shutbox_widgets as sb", "pass")
        for call in (node for node in ast.walk(statement.value) if isinstance(node, ast.Call)):
            owner, _, name = ast.unparse(call.func).rpartition(".")
            if name == "Lesson":
                self._opened(statement)
                return True
            if owner == self._variable and name == "activity":
                self._activity(call, text)
                return True
            if owner == self._variable and name in ("check", "coding_task"):
                self._in_coding |= name == "coding_task"
                return True
        return ast.unparse(statement) in (self._variable, f"display({self._variable})")

    def _opened(self, statement: ast.stmt) -> None:
        self.first, self._variable = self.above.pop("", []), "lesson"
        match statement:
            case ast.Assign([ast.Name(name)]) if name != "lesson":
                self._variable = name
                self.setup.append(f"{name} = lesson")

    def _activity(self, call: ast.Call, text: str) -> None:
        named = {each.arg: each.value for each in call.keywords}
        match dict(zip(("name", "make"), call.args, strict=False)) | named:
            case {"name": ast.Constant(str(name)), "make": ast.expr() as make}:
                if not re.search(r"(?m)^lesson\.activity\(", text) or named:
                    text = f"lesson.activity({name!r}, {ast.unparse(make)})"
                self.activities[name] = text
                self.above[name] += self.above.pop("", [])
            case _:
                raise LineError(
                    call.lineno, tr('Begin with a short id in quotes, such as "seven".')
                )
