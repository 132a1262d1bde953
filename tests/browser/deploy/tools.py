"""What the deployment tests share: finding optional tools, and an environment of their own."""

import os
import shutil
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
NODE_MODULES = ROOT / ".ci" / "node_modules"
NPM_INSTALL = "npm install --prefix .ci"


def require(found, how_to_get_it):
    """Skip the test if `found` is false. In CI, fail it."""
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(how_to_get_it)
    return found


def run(*command, cwd=None, env=None):
    """The output of a command that must succeed, unless it lacks a package index."""
    done = subprocess.run(
        [str(part) for part in command],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        cwd=cwd,
        env={**os.environ, **{name: str(value) for name, value in (env or {}).items()}},
    )
    if done.returncode:
        unreachable = "Retrying (Retry(" in done.stdout or "Request failed after" in done.stdout
        require(not unreachable, "No package index can be reached.")
    assert done.returncode == 0, done.stdout
    return done.stdout


def uv(*arguments):
    require(find_spec("uv"), 'Run: pip install ".[test]"')
    return run(sys.executable, "-m", "uv", *arguments)


def python_in(folder):
    """The Python of a new, empty environment."""
    uv("venv", "--python", sys.executable, folder)
    return shutil.which("python", path=folder / ("Scripts" if os.name == "nt" else "bin"))


class Environment:
    """A new venv that holds the package and its dependencies, and nothing of the tests'."""

    def __init__(self, folder, repository):
        venv.create(folder, with_pip=True)
        self._scripts = folder / ("Scripts" if os.name == "nt" else "bin")
        self._repository = repository
        self._origin = None
        self.python = self.program("python")
        self.variables = {
            "PATH": f"{self._scripts}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": "",
            # It is installed uncompiled, for speed, so what is used must be compiled just once.
            "PYTHONDONTWRITEBYTECODE": "",
        }

    def program(self, name):
        return shutil.which(name, path=self._scripts)

    def install(self, *origin):
        """`pip install ORIGIN` in the repository's root. Dependencies stay from the first time."""
        if origin != self._origin:
            pip = [self.python, "-m", "pip"]
            if self._origin:
                run(*pip, "uninstall", "--yes", "shutbox-widgets")
            run(*pip, "install", "--no-compile", *origin, cwd=self._repository)
            self._origin = origin
        return self
