"""A lesson's guide, worksheet and key, for the teacher's pages."""

import json
import re
import subprocess
import sys
from functools import lru_cache
from html import escape
from pathlib import Path

from ...course.paper import RENDERERS, available
from ...course.place import Place, place_of
from ...course.script import ScriptError, read_script

LONGEST_WAIT = 60

_OPENS_SCRIPT = re.compile(r"""^[^#\n]*\bLesson\(\s*["']([^"'\n]+)["']""", re.MULTILINE)


def kinds(notebook: Path) -> tuple[str, ...]:
    """Which of "guide", "worksheet" and "key" this notebook has. Nothing is computed."""
    if (script := _script_of(notebook)) is None:
        return ()
    try:
        return available(read_script(script))
    except ScriptError:
        return ("guide",)  # That page then says what is wrong.


def render(notebook: Path, kind: str) -> str:
    """One of `kinds(notebook)` as an HTML fragment. A mistake in the lesson is shown instead."""
    script = _script_of(notebook)
    if script is None or kind not in RENDERERS:
        raise ValueError(f"{notebook.name} has no {kind}.")
    try:
        read_script(script)
        return _rendered(script, kind, script.read_bytes(), place_of(script))
    except ScriptError as error:
        return (
            '<article class="sb-handout sb-words"><h1>This lesson has a mistake</h1>'
            f"<p>{escape(str(error))}</p><p>Mend the file, then refresh this page.</p></article>"
        )


@lru_cache(maxsize=64)
def _rendered(script: Path, kind: str, _source: bytes, _place: Place) -> str:
    # A teacher's figures may be slow or endless, so they are worked out in another process.
    # -P keeps files in the working folder from being imported in place of the library's.
    command = [sys.executable, "-P", "-m", "shutbox_widgets.course", str(script), kind]
    try:
        done = subprocess.run(command, capture_output=True, timeout=LONGEST_WAIT, check=False)
    except subprocess.TimeoutExpired:
        raise ScriptError(f"{script.name} took over {LONGEST_WAIT} s to work out.") from None
    if done.returncode:
        lines = done.stderr.decode(errors="replace").splitlines()
        raise ScriptError(lines[-1] if lines else f"{script.name} could not be worked out.")
    return done.stdout.decode()


def _script_of(notebook: Path) -> Path | None:
    """The file that the notebook's `Lesson(...)` opens."""
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
        code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    except (OSError, ValueError, LookupError, TypeError):
        return None
    found = _OPENS_SCRIPT.search(code)
    return notebook.absolute().parent / found[1] if found else None
