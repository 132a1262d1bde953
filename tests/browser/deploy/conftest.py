import shutil
from importlib.util import find_spec

import pytest

from tests.browser.deploy import built_site, pyodide_copy
from tests.browser.deploy.tools import NODE_MODULES, NPM_INSTALL, ROOT, Environment, require, run

# What a working checkout collects, none of which may reach a wheel.
LITTER = (
    "lessons/.ipynb_checkpoints/01-checkpoint.ipynb",
    "notebooks/.DS_Store",
    "shutbox_widgets/__pycache__/stale.cpython-311.pyc",
    "shutbox_widgets/hosts/pages/static/.DS_Store",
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


@pytest.fixture(scope="session")
def pyodide(tmp_path_factory):
    require(find_spec("jupyterlite_pyodide_kernel"), 'Run: pip install ".[site]"')
    core = NODE_MODULES / "pyodide"
    require(core.is_dir(), f"This needs Pyodide's core. Run: {NPM_INSTALL}")
    return pyodide_copy.assemble(core, tmp_path_factory.mktemp("runtime") / "pyodide")


@pytest.fixture(scope="session")
def www(pyodide, tmp_path_factory):
    """Holds a static site in maths/. Mark its users `built_site.TOGETHER`, to build it once."""
    folder = tmp_path_factory.mktemp("www")
    built_site.build(folder, pyodide, tmp_path_factory.mktemp("teacher"))
    return folder


@pytest.fixture(scope="session")
def static_site(www):
    """The address of its home page, which ends in a slash."""
    with built_site.host(www) as server:
        yield f"{server.origin}/maths/"


@pytest.fixture
def quick_builds(www, monkeypatch):
    """Further builds borrow JupyterLite from `www`, since that is most of their time."""
    built_site.borrow_jupyterlite(www / "maths", monkeypatch)
