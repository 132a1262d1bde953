"""`shutbox` for the shortcut, which has no terminal: it prints to a log, and fails in a page."""

import os
import sys
import traceback
import webbrowser
from html import escape
from pathlib import Path
from typing import TextIO

from ..text import tr
from .server_lock import own_folder

_LONGEST_LOG = 1_000_000


def main() -> None:
    log = own_folder() / "log.txt"
    is_long = log.exists() and log.stat().st_size > _LONGEST_LOG
    print_to(log.open("w" if is_long else "a", buffering=1, encoding="utf-8"))
    try:
        from .cli import main as shutbox

        shutbox()
    except SystemExit as stop:
        if stop.code in (0, None, 130):
            return
        if isinstance(stop.code, str):  # With a number, the reason is printed already.
            print(stop.code)
        _show_failure(log)
    except Exception:
        traceback.print_exc()
        _show_failure(log)


def print_to(log: TextIO) -> None:
    """Send there all that is printed by this process, and by those that it starts."""
    sys.stdout = sys.stderr = log
    for stream in (1, 2):
        os.dup2(log.fileno(), stream)
    if sys.platform == "win32":
        import msvcrt

        import win32api

        # A child is given these handles, which `dup2` sets only in a program with a console.
        for handle in (win32api.STD_OUTPUT_HANDLE, win32api.STD_ERROR_HANDLE):
            win32api.SetStdHandle(handle, msvcrt.get_osfhandle(log.fileno()))


def _show_failure(log: Path) -> None:
    reason = log.read_text("utf-8", errors="replace").splitlines()[-1]
    heading, more = tr("Shut the Box could not start"), tr("There is more in {file}", file=log)
    page = log.with_name("problem.html")
    page.write_text(
        '<!doctype html><meta charset="utf-8"><body style="font:20px sans-serif;margin:3em">'
        f"<h1>{escape(heading)}</h1><p>{escape(reason)}</p><p>{escape(more)}</p>",
        encoding="utf-8",
    )
    webbrowser.open(page.as_uri())
    sys.exit(1)


if __name__ == "__main__":
    main()
