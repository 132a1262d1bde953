"""Works out a lesson in another process, since its author's code may be slow or endless."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from ...text import current_language, tr
from ...text.language import LANGUAGE_VARIABLE
from ..lessons.outline import Outline, Part, PartError, ScriptError

# The exit code for a mistake in the lesson. The last line on stderr has its message and its place.
MISTAKE = 3
# In seconds.
LONGEST_PART = 20


def worked_out(source: Path, job: str, seconds: float = LONGEST_PART) -> str:
    """The result of one of the jobs in __main__.py, or a `ScriptError`."""
    # -P keeps files in the working folder from being imported in place of the library's.
    command = [sys.executable, "-P", "-m", __package__, str(source), job, str(seconds)]
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
        env={**os.environ, LANGUAGE_VARIABLE: current_language()},
    )
    if not done.returncode:
        return done.stdout.decode()
    report = done.stderr.decode(errors="replace").strip()
    if done.returncode == MISTAKE:
        message, place = json.loads(report.rpartition("\n")[2])
        raise PartError(message, **place) if place else ScriptError(message)
    if stuck := re.search(r'Timeout\s.*?"<cell-(\d+)>",\sline\s(\d+)', report, re.DOTALL):
        cell = Part("code", "", int(stuck[2]), int(stuck[1]))
        raise Outline(source).error(cell, tr("This takes too long to work out."))
    raise ScriptError(tr("{file} could not be worked out.", file=source.name))
