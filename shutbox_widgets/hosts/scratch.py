"""Temporary folders that are cleared away even after a kill: by the next start, if not before."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil


@contextmanager
def scratch_folder(parent: Path, prefix: str) -> Iterator[Path]:
    """A new folder in `parent`, named after this process. Those of ended processes are removed."""
    for folder in parent.glob(f"{prefix}*"):
        named = re.fullmatch(rf"{re.escape(prefix)}pid(\d{{1,9}})-\w{{8}}", folder.name)
        if named and not psutil.pid_exists(int(named[1])):
            shutil.rmtree(folder, ignore_errors=True)
    with tempfile.TemporaryDirectory(
        prefix=f"{prefix}pid{os.getpid()}-", dir=parent, ignore_cleanup_errors=True
    ) as made:
        yield Path(made)
