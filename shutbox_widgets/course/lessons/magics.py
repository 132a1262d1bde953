"""IPython's magics in a lesson, which runs as plain Python."""

import ast
import re

from ...text import tr
from ..markup.blocks import LineError

# These time, install or tune something, and a pupil's page is the same without them.
_SKIPPED = re.compile(
    r"%%(time|capture)\b|%(timeit|matplotlib|config|(re)?load_ext|autoreload|precision|xmode)\b"
    r"|[%!]\s*(python3? -m |uv )?(pip3?|conda|mamba) "
)


def python_in(source: str) -> str:
    """A cell without its harmless magics, line for line. Any other mistake is a `LineError`."""
    lines = re.split(r"\r\n?|\n", source)
    while True:
        try:
            ast.parse(python := "\n".join(lines))
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            lines[at] = _without_magic(lines[at], at + 1, error.msg)
        else:
            return python


def _without_magic(row: str, line: int, reason: str) -> str:
    code = row.lstrip()
    if timed := re.match(r"(\s*(?:[\w, ]+=\s*)?)%time +", row):
        return timed[1] + row[timed.end() :]
    if _SKIPPED.match(code):
        return row.removesuffix(code) + "pass"
    if magic := re.match(r"%%?[a-z]\w*|!\w+", code):
        advice = tr(
            "A lesson cannot run {magic}. Write it in Python, or tag the cell skip-execution.",
            magic=magic[0],
        )
        raise LineError(line, advice)
    raise LineError(line, tr("This is not Python: {reason}.", reason=reason))
