"""`python -m shutbox_widgets.course LESSON.md guide|worksheet|key` prints that page's HTML."""

import argparse
import sys
from pathlib import Path

from .content import Content
from .paper import RENDERERS
from .script import ScriptError, read_script


def main() -> int:
    """Print the fragment, or the mistake in the script, as UTF-8 on any platform."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("script", type=Path)
    parser.add_argument("kind", choices=RENDERERS)
    arguments = parser.parse_args()
    try:
        page = RENDERERS[arguments.kind](Content(read_script(arguments.script)))
    except ScriptError as error:
        sys.stderr.buffer.write(f"{error}\n".encode())
        return 1
    sys.stdout.buffer.write(page.encode())
    return 0


if __name__ == "__main__":
    sys.exit(main())
