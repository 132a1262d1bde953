"""The wheel and the sdist, and the command once installed."""

import re
import shutil
import sys
import tarfile
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from importlib.util import find_spec
from pathlib import PurePosixPath

import pytest
from playwright.sync_api import expect

from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.pages.home import units
from tests import servers
from tests.browser.deploy.conftest import LITTER
from tests.browser.deploy.tools import ROOT, require, run
from tests.browser.support import wait_ready
from tests.tablet import Tablet

CODE = {".py", ".pyi", ".typed", ".js", ".ts", ".css", ".html", ".j2"}
KINDS = {*CODE, ".png", ".webp", ".svg", ".json", ".ipynb", ".md", ".po", ".pot"}


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built from the sdist, which lies beside it."""
    require(find_spec("build"), 'Run: pip install ".[test]"')
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, repository, cwd=folder)
    return next(folder.glob("*.whl"))


def test_the_wheel_is_small_typed_and_whole_with_nothing_stray(wheel, repository):
    assert wheel.stat().st_size < 2_500_000
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    tracked = run("git", "ls-files", cwd=repository).splitlines()
    package = {name for name in tracked if name.startswith("shutbox_widgets/")}
    content = [
        name for name in tracked if name.startswith(("notebooks/", "lessons/", "docs/teaching/"))
    ]
    template = {name for name in names if "/share/jupyter/voila/templates/shutbox/" in name}
    assert names - template == package | {f"shutbox_widgets/content/{name}" for name in content}
    assert "shutbox_widgets/py.typed" in names
    assert any(name.endswith("/index.html.j2") for name in template)
    assert [name for name in names if PurePosixPath(name).suffix not in KINDS] == []


def test_the_sdist_has_no_litter(wheel):
    with tarfile.open(next(wheel.parent.glob("*.tar.gz"))) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert {"LICENSE", "tests/oracle.py"} <= names
    assert not names.intersection(LITTER)


def test_whatever_the_package_imports_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    lines = [*project["dependencies"], *extras["site"], *extras["pandas"], *extras["hub"]]
    declared = {re.match(r"[\w-]+", line)[0] for line in lines}
    source = "\n".join(f.read_text("utf-8") for f in (ROOT / "shutbox_widgets").rglob("*.py"))
    found = re.findall(r"^ *(?:import (\w+)[\w. ]*$|from (\w+)[\w.]* import )", source, re.M)
    modules = {"".join(each) for each in found} - {*sys.stdlib_module_names, "shutbox_widgets"}
    owners = packages_distributions() | dict.fromkeys(
        ("pythoncom", "win32api", "win32com"), ("pywin32",)
    )
    imported = {owners.get(module, [module])[0].lower().replace("_", "-") for module in modules}
    assert "numpy" in imported
    assert imported <= declared


def test_plain_voila_finds_the_dashboards_template_in_the_wheel(wheel, environment, page, tmp_path):
    environment.install(wheel)
    folder = shutil.copytree(ROOT / "notebooks" / "dashboards", tmp_path / "dashboards")
    flags = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={servers.free_port()}"]
    variables = {**servers.jupyter_environment(tmp_path), **environment.variables}
    page.in_jupyter = True  # Voilà logs errors about its own themes.
    with servers.Server([environment.program("voila"), *flags], env=variables, cwd=folder) as voila:
        for name, widgets, words in [("rules", 2, "9.76% of the time"), ("strategies", 1, "11.24")]:
            page.goto(f"{voila.origin}/voila/render/{name}.ipynb")
            expect(wait_ready(page, widgets).locator("body")).to_contain_text(words)
            theme = page.locator("link[href*='shutbox/static/palette.css']")
            assert theme.evaluate("(link) => link.sheet.cssRules.length")
            # There is no home page to lead to.
            expect(page.get_by_role("banner").get_by_role("link")).to_have_count(0)
        page.goto("about:blank")


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_installed_command_runs_every_lesson_from_elsewhere(
    origin, request, repository, environment, tmp_path
):
    wanted = request.getfixturevalue("wheel") if origin == "wheel" else f"git+{repository.as_uri()}"
    environment.install(wanted)
    taught = {
        unit: [page for page in its.pages if page.is_lesson]
        for unit, its in units(Catalogue().pages().values()).items()
    }
    assert sum(map(len, taught.values())) == len(list((ROOT / "lessons").glob("*.ipynb"))) > 0
    command = [environment.program("shutbox"), "--host=127.0.0.1", "--port=0", "--no-browser"]
    with servers.Server(command, cwd=tmp_path, env=environment.variables) as server:
        tablet = Tablet(server.origin)
        home = tablet.get("/").text
        for unit, lessons in taught.items():
            listed = tablet.get(re.search(rf'href="(/[^"#]*/{unit})"', home)[1]).text
            for number, lesson in enumerate(lessons, 1):
                assert lesson.url in listed
                html = tablet.get(lesson.url).text
                assert f"Lesson {number} of {len(lessons)}:" in html
                assert "did not load" not in html
