"""The code that our own lessons hold, against which a teacher's is compared."""

import ast
from functools import cache

from ..lessons.calls import SETUP, call_in, is_literal, our_cells, statements

# Each explorer's class, by the name that its links give it.
EXPLORERS = {
    "dice_sums": "DiceSums",
    "rolling_lab": "RollingLab",
    "dice_race": "DiceRace",
    "combinations": "Combinations",
    "events": "Events",
    "tree": "Tree",
    "counting": "Counting",
    "position": "PositionExplorer",
    "strategy_lab": "StrategyLab",
}
_EXPLORER_NAMES = {f"sb.{name}" for name in EXPLORERS.values()}


def is_own_code(source: str) -> bool:
    """Whether a cell holds anything but what the form writes and what our lessons hold."""
    if source in our_cells() or not source.strip():
        return False
    return not ((body := statements(source)) and all(map(_is_known, body)))


def explorer_code(name: str) -> str:
    """What makes one of `EXPLORERS`."""
    return f"lambda: sb.{EXPLORERS[name]}()"


def explorer_in(make: str) -> ast.Call | None:
    """The call in `lambda: sb.EXPLORER(...)`."""
    match statements(f"({make})"):
        case [ast.Expr(ast.Lambda(ast.arguments([], [], None, [], [], None), ast.Call() as call))]:
            return call if ast.unparse(call.func) in _EXPLORER_NAMES else None
    return None


def linked(make: str, setup: str) -> str:
    """The code of an explorer with this link, or with none. Other code is left as it is."""
    if not (call := explorer_in(make)):
        return make
    call.keywords = [it for it in call.keywords if not (it.arg == "link" and is_literal(it.value))]
    call.keywords += [ast.keyword("link", ast.Constant(setup))] if setup else []
    return f"lambda: {ast.unparse(call)}"


@cache
def _our_pieces() -> set[str]:
    """Each statement, and each argument of a lesson's call."""
    nodes: list[ast.AST] = [each for cell in our_cells() for each in statements(cell)]
    calls = filter(None, map(call_in, our_cells()))
    nodes += [each for call in calls for each in call.arguments.values()]
    return {"sb.Rules()", *map(explorer_code, EXPLORERS), *map(ast.unparse, nodes)}


def _is_known(statement: ast.stmt) -> bool:
    if (code := ast.unparse(statement)) in _our_pieces():
        return True
    given: list[ast.expr] = []
    if call := call_in(code):
        if call.method == SETUP and not _is_plain_setup(statement):
            return False
        given = [*call.node.args, *(each.value for each in call.node.keywords)]
    elif isinstance(statement, ast.Assign) and len(statement.targets) == 1:
        if ast.unparse(statement.targets[0]) not in ("lesson.rules", "lesson.assumes"):
            return False
        given = [statement.value]
    else:
        return False
    return all(is_literal(it) or linked(ast.unparse(it), "") in _our_pieces() for it in given)


def _is_plain_setup(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assign([ast.Name("lesson")], ast.Call(ast.Attribute(ast.Name("sb")))):
            return True
    return False
