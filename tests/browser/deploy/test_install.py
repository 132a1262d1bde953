"""The teacher's install, on laptops that CI does not have and on the oldest libraries allowed."""

import re

import pytest

import shutbox_widgets as sb
from tests import servers
from tests.browser.deploy.tools import ROOT, python_in, uv
from tests.tablet import Tablet

OLDEST_PYTHON, NEWEST_PYTHON = "3.11", "3.15"


@pytest.mark.parametrize(
    ("laptop", "python"),
    [
        ("x86_64-apple-darwin", OLDEST_PYTHON),
        ("x86_64-pc-windows-msvc", OLDEST_PYTHON),
        ("x86_64-apple-darwin", NEWEST_PYTHON),
        ("aarch64-apple-darwin", NEWEST_PYTHON),
        ("x86_64-pc-windows-msvc", NEWEST_PYTHON),
        ("aarch64-pc-windows-msvc", NEWEST_PYTHON),
    ],
)
def test_wheels_are_enough(laptop, python):
    target = ["--python-platform", laptop, "--python-version", python]
    assert "voila==" in uv(
        "pip", "compile", "--only-binary=:all:", *target, ROOT / "pyproject.toml"
    )


@pytest.mark.parametrize("page", ["README.md", "docs/teaching/laptop.md"])
def test_the_manual_asks_pip_for_them(page):
    commands = re.findall(r"pip install \S+", (ROOT / page).read_text("utf-8"))
    assert set(commands) == {"pip install --prefer-binary"}


def test_a_page_opens_on_the_lowest_declared_versions(tmp_path):
    python = python_in(tmp_path / "lowest")
    lowest = ["--resolution=lowest-direct", "--only-binary=:all:", "-r", ROOT / "pyproject.toml"]
    # Earlier releases of ipywidgets are allowed only for Colab, which does not run the command.
    uv("pip", "install", "--python", python, *lowest, "ipywidgets>=8")
    uv("pip", "install", "--python", python, "--no-deps", ROOT)
    # With no --port, as a teacher starts it.
    command = [python, "-m", "shutbox_widgets", "--host=127.0.0.1", "--no-browser"]
    variables = {**servers.own_home(tmp_path), "PYTHONPATH": ""}
    with servers.Server(command, env=variables, cwd=tmp_path) as server:
        board = Tablet(server.origin).open()
        assert board.act("roll")["area"]["faces"]
        board.close()


def test_the_version_is_the_changelogs_latest():
    latest = re.search(r"^## (.+)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.M)[1]
    assert sb.__version__ == latest
