import shutil

import pytest

from tests.browser.deploy.tools import ROOT, Environment, require, run

# What a working checkout collects, none of which may reach a wheel.
LITTER = (
    "lessons/.ipynb_checkpoints/01-checkpoint.ipynb",
    "notebooks/.DS_Store",
    "shutbox_widgets/__pycache__/stale.cpython-311.pyc",
    "shutbox_widgets/hosts/server/static/.DS_Store",
    ".ci/node_modules/tool/index.js",
)


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """The checkout as it is now, committed to a repository of its own."""
    require(shutil.which("git") and (ROOT / ".git").exists(), "This needs git and a git clone.")
    folder = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    settings = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message=Test"]):
        run("git", *settings, *step, cwd=folder)
    for name in LITTER:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return folder


@pytest.fixture(scope="session")
def environment(repository, tmp_path_factory):
    return Environment(tmp_path_factory.mktemp("environment"), repository)
