"""Keeps each cell's meaning when the cells that set its names are moved or left out."""

import ast
from collections.abc import Iterator, Sequence

from ...lessons.calls import SETUP, call_in, statements

_SETTINGS = {"rules": "sb.Rules()", "assumes": "''"}

# A statement's place: its cell's number, and its own in that cell.
_Place = tuple[int, int]


class Definitions:
    """`cells` is the code of the original notebook's cells, and `setup` that cell's as it is now.

    Meet the cells in their new order. Each is told what must be run again before it.
    """

    def __init__(self, cells: Sequence[str], setup: str) -> None:
        self._cells, self._setup = cells, call_in(setup)
        self._statements = {
            (cell, at): statement
            for cell, source in enumerate(cells)
            for at, statement in enumerate(statements(source))
        }
        self._needs: dict[_Place, dict[str, _Place]] = {}
        self._now: dict[str, _Place] = {}
        for place, statement in self._statements.items():
            self._needs[place] = {it: self._now[it] for it in _used(statement) if it in self._now}
            self._set(place)
        self._now.clear()

    def before(self, cell: int) -> str:
        """The code that gives a cell's names the values that they had in the original."""
        code: list[str] = []
        for place in [each for each in self._statements if each[0] == cell]:
            code += self._restored(place, cell)
            self._set(place)
        return "\n".join(code)

    def _restored(self, place: _Place, cell: int) -> Iterator[str]:
        for name, wanted in sorted(self._needs[place].items(), key=lambda need: need[1]):
            if self._now.get(name) == wanted or wanted[0] == cell:
                continue
            source, statement = self._cells[wanted[0]], self._statements[wanted]
            if self._setup and _is_setup(statement):
                setting = name.removeprefix("lesson.")
                yield f"{name} = {self._setup.code(setting) or _SETTINGS[setting]}"
                self._now[name] = wanted
            else:
                yield from self._restored(wanted, cell)
                yield ast.get_source_segment(source, statement) or ""
                self._set(wanted)

    def _set(self, place: _Place) -> None:
        self._now |= dict.fromkeys(_defined(self._statements[place]), place)


def _is_setup(statement: ast.stmt) -> bool:
    call = call_in(ast.unparse(statement)) if isinstance(statement, ast.Assign) else None
    return bool(call and call.method == SETUP)


def _defined(statement: ast.stmt) -> Iterator[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        yield statement.name
    elif isinstance(statement, ast.Import | ast.ImportFrom):
        yield from (each.asname or each.name.partition(".")[0] for each in statement.names)
    elif _is_setup(statement):
        yield from (f"lesson.{name}" for name in _SETTINGS)
    elif not isinstance(statement, ast.Expr | ast.Assert):
        for target in getattr(statement, "targets", [statement]):
            for node in ast.walk(target):
                if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store):
                    yield ast.unparse(node)


def _used(statement: ast.stmt) -> set[str]:
    nodes = list(ast.walk(statement))
    names = {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Load)}
    names -= {
        name.id
        for loop in nodes
        if isinstance(loop, ast.comprehension)
        for name in ast.walk(loop.target)
        if isinstance(name, ast.Name)
    }
    asks = any(
        isinstance(it, ast.Attribute)
        and isinstance(it.ctx, ast.Load)
        and ast.unparse(it.value) == "lesson"
        for it in nodes
    )
    return names | {f"lesson.{name}" for name in _SETTINGS if asks}
