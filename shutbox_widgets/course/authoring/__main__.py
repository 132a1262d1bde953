"""`python -m shutbox_widgets.course.authoring LESSON JOB` prints what that job makes."""

import argparse
import faulthandler
import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path

from ..lessons.calls import our_cells
from ..lessons.content import Content
from ..lessons.outline import ScriptError
from ..lessons.reading import content_of
from ..paper.sheets import every_paper
from .child_process import LONGEST_PART, MISTAKE
from .form.reading import form_of
from .proof import proofread
from .two_file.script import upgraded

_JOBS: dict[str, Callable[[Content], str]] = {
    "papers": lambda content: json.dumps(every_paper(content)),
    "form": lambda content: json.dumps(form_of(content)),
    "proof": proofread,
    # Making widgets is half of the work, and the form cannot break an activity of ours.
    "edit": lambda content: proofread(content, untried=our_cells()),
}


def main() -> int:
    """Print the result, or the mistake in the lesson, as UTF-8 on any platform."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lesson", type=Path)
    parser.add_argument("job", choices=[*_JOBS, "upgrade"])
    parser.add_argument("seconds", type=float, nargs="?", default=LONGEST_PART)
    arguments = parser.parse_args()

    def working() -> None:
        # This stops even a loop that never returns to Python, and says where it was.
        faulthandler.dump_traceback_later(arguments.seconds, exit=True)

    try:
        with redirect_stdout(sys.stderr):
            if arguments.job == "upgrade":
                result = upgraded(arguments.lesson, working)
            else:
                content = content_of(arguments.lesson)
                content.working = working
                result = _JOBS[arguments.job](content)
    except ScriptError as error:
        mistake = [" ".join(str(error).split()), vars(error)]
        print(f"\n{json.dumps(mistake)}", file=sys.stderr)
        return MISTAKE
    sys.stdout.buffer.write(result.encode())
    return 0


if __name__ == "__main__":
    sys.exit(main())
