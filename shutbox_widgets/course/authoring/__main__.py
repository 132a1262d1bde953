"""`python -m shutbox_widgets.course.authoring LESSON guide|worksheet|key|proof` prints that."""

import argparse
import faulthandler
import sys
from contextlib import redirect_stdout
from pathlib import Path

from ..lessons.outline import ScriptError
from ..lessons.reading import content_of
from .child_process import JOBS, LONGEST_PART


def main() -> int:
    """Print the result, or the mistake in the lesson, as UTF-8 on any platform."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lesson", type=Path)
    parser.add_argument("job", choices=JOBS)
    parser.add_argument("seconds", type=float, nargs="?", default=LONGEST_PART)
    arguments = parser.parse_args()
    try:
        content = content_of(arguments.lesson)
        # This stops even a loop that never returns to Python, and says where it was.
        content.working = lambda _: faulthandler.dump_traceback_later(arguments.seconds, exit=True)
        with redirect_stdout(sys.stderr):
            result = JOBS[arguments.job](content)
    except ScriptError as error:
        sys.stderr.buffer.write(f"\n{' '.join(str(error).split())}\n".encode())
        return 1
    sys.stdout.buffer.write(result.encode())
    return 0


if __name__ == "__main__":
    sys.exit(main())
