"""`shutbox site`: what it refuses, and what it builds, served from a folder of a plain host."""

import json
import sys
import tarfile
from importlib.util import find_spec

import pytest
from playwright.sync_api import expect

from shutbox_widgets.hosts.site import build, build_site, runtime
from tests import servers
from tests.browser.deploy import pyodide_copy, visitor
from tests.browser.deploy.tools import NODE_MODULES, NPM_INSTALL, ROOT, require, run
from tests.browser.support import (
    PHONE,
    assert_accessible,
    assert_fits,
    run_all_cells,
    wait_ready,
    write_notebook,
)

STARTING_MS = 240_000
OWN_CELLS = (
    "print(sb.solve(sb.Rules(), goal='shut').exact())",
    "print(sb.simulate(sb.Rules(), sb.strategies.random, turns=2000).turns, 'turns')",
    "sb.Chart(sb.figures.dice_sums())",
    "1 / 0",
)


@pytest.fixture(scope="module")
def tools():
    require(find_spec("jupyterlite_pyodide_kernel"), 'Run: pip install ".[site]"')


@pytest.fixture(scope="module")
def pyodide(tools, tmp_path_factory):
    core = NODE_MODULES / "pyodide"
    require(core.is_dir(), f"This needs Pyodide's core. Run: {NPM_INSTALL}")
    return pyodide_copy.assemble(core, tmp_path_factory.mktemp("runtime") / "pyodide")


@pytest.fixture(scope="module")
def www(pyodide, tmp_path_factory):
    """Holds maths/, built by the command from outside the checkout, with a teacher's folder."""
    own, folder = tmp_path_factory.mktemp("teacher"), tmp_path_factory.mktemp("www")
    write_notebook(own / "my page.ipynb", *OWN_CELLS)
    write_notebook(own / "both.ipynb", "sb.PacedLesson('01-make-my-roll.ipynb')", "sb.DiceSums()")
    for name in ("one", "two"):
        write_notebook(own / f"short-{name}.ipynb", f"sb.Lesson('short-{name}.md')")
        (own / f"short-{name}.md").write_text(f"# Short {name}\n## Hello\nHi.", encoding="utf-8")
    for private in ("marks.csv", "class photo.png"):
        (own / private).write_text("private", encoding="utf-8")
    arguments = ["site", "maths", "--pyodide", pyodide, "--lessons", own]
    # In CI that runs the installed wheel; the rebuild below runs the checkout.
    assert "The site is in" in run(sys.executable, "-m", "shutbox_widgets", *arguments, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def host(www):
    command = [sys.executable, "-u", "-m", "http.server", "--bind=127.0.0.1", "0"]
    with servers.Server(command, r"http://127\.0\.0\.1:\d+", cwd=www) as server:
        yield server


def started(page):
    page.locator(".sb[data-ready]").first.wait_for(timeout=STARTING_MS)
    return page


def test_a_turn_with_hints_then_a_lesson_and_its_link_to_the_next(new_page, host):
    page = new_page(viewport=PHONE)
    page.goto(f"{host.origin}/maths/")
    visitor.follow(page, "How to play")
    expect(page.locator(".sb-picture .sb-box")).to_have_count(4)
    visitor.follow(page, "Play")
    visitor.play_a_turn_with_hints(started(page))
    assert_fits(page)
    assert_accessible(page)

    visitor.follow(page, "Home")
    visitor.follow(page, "Short one")
    visitor.follow(started(page), "Next lesson: Short two")
    expect(page).to_have_title("Short two · Shut the Box")


def test_a_link_to_house_rules_opens_that_game(page, host):
    page.goto(f"{host.origin}/maths/")
    address = page.get_by_role("link", name="House rules").evaluate("(link) => link.href")
    page.goto(f"{address}#rules=7-d4-d8-sub&name=Ours")
    expect(started(page).get_by_text("With tiles 1 to 7, roll one 4-sided die")).to_be_visible()
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_text(f"{address}#rules=7-d4-d8-sub&name=Ours")).to_be_visible()


def test_a_teachers_notebook_computes_draws_and_hides_its_traceback(page, host):
    page.goto(f"{host.origin}/maths/index.html")
    visitor.follow(page, "my page")
    visitor.expect_chart(started(page))
    expect(page.locator("main")).to_contain_text("956177159/9795520512")
    expect(page.locator("main")).to_contain_text("2000 turns")
    expect(page.get_by_role("alert").filter(has_text="did not load")).to_be_visible()
    expect(page.get_by_text("ZeroDivisionError").filter(visible=True)).to_have_count(0)
    assert "ZeroDivisionError" in page.problems.pop()


def test_a_notebook_runs_unchanged_in_the_sites_jupyterlab(page, host):
    page.in_jupyter = True
    page.set_default_timeout(STARTING_MS)
    page.goto(f"{host.origin}/maths/app/lab/index.html?path=lessons/both.ipynb")
    run_all_cells(page)
    visitor.expect_lesson(page, 1)
    visitor.change_the_dice_sums_chart(wait_ready(page, 2))


def test_an_unknown_page_says_so(page, host):
    page.goto(f"{host.origin}/maths/app/repl/index.html?path=lessons/missing.ipynb")
    expect(page.get_by_role("alert")).to_contain_text("did not load")


def test_other_files_of_a_teacher_are_not_published(www):
    assert list(www.rglob("my page.ipynb"))
    assert not [*www.rglob("marks.csv"), *www.rglob("class photo.png")]


def test_a_rebuild_replaces_only_what_a_build_wrote(tools, tmp_path):
    site = tmp_path / "site"
    (site / "app").mkdir(parents=True)
    (site / "app" / "stale.js").touch()
    (site / "CNAME").write_text("mine", encoding="utf-8")
    sample = ROOT / "tests" / "samples" / "site-v1.json"
    (site / build.RECORD).write_bytes(sample.read_bytes())
    build_site(site)
    assert (site / "CNAME").read_text(encoding="utf-8") == "mine"
    assert not (site / "app" / "stale.js").exists()
    assert json.loads((site / build.RECORD).read_bytes()) == json.loads(sample.read_bytes())
    assert list(tmp_path.iterdir()) == [site]
    # By default, Pyodide is left to JupyterLite's own setting.
    assert "pyodideUrl" not in (site / "app" / "jupyter-lite.json").read_text(encoding="utf-8")
    assert not list(site.rglob("*.wasm"))


@pytest.mark.parametrize(("name", "words"), [("", "did not write"), ("index.html", "is a file")])
def test_what_is_not_ours_is_refused_and_kept(tmp_path, name, words):
    (mine := tmp_path / "index.html").write_text("mine", encoding="utf-8")
    with pytest.raises(ValueError, match=words):
        build_site(tmp_path / name)
    assert list(tmp_path.iterdir()) == [mine]
    assert mine.read_text(encoding="utf-8") == "mine"


def test_a_damaged_notebook_is_named_and_nothing_is_written(tools, tmp_path):
    (own := tmp_path / "own").mkdir()
    (own / "half.ipynb").write_text('{"cells": [', encoding="utf-8")
    with pytest.raises(ValueError, match=r"half\.ipynb is not a readable notebook"):
        build_site(tmp_path / "site", lessons=own)
    assert list(tmp_path.iterdir()) == [own]


def test_missing_tools_name_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    with pytest.raises(ValueError, match=r'pip install "\.\[site\]"'):
        build_site(tmp_path / "site")


@pytest.mark.parametrize("source", ["nowhere", "core", "notes.txt"])
def test_an_unusable_pyodide_is_refused_and_nothing_is_written(pyodide, tmp_path, source):
    (tmp_path / "notes.txt").write_text("not an archive", encoding="utf-8")
    path = NODE_MODULES / "pyodide" if source == "core" else tmp_path / source
    words = {"nowhere": "has no pyodide-lock", "core": "lacks numpy", "notes.txt": "tar archive"}
    with pytest.raises(ValueError, match=words[source]):
        build_site(tmp_path / "out" / "site", pyodide=str(path))
    assert not any((tmp_path / "out").iterdir())


def test_an_archive_is_downloaded_and_trimmed_to_what_is_needed(pyodide, www, host, tmp_path):
    with tarfile.open(www / "pyodide.tar", "w") as archive:
        archive.add(pyodide, "pyodide")
    copy = tmp_path / "copy"
    assert runtime.prepare(f"{host.origin}/pyodide.tar", copy, tmp_path)["disablePyPIFallback"]
    listed = json.loads((copy / runtime.LOCK).read_bytes())["packages"].values()
    assert {entry["file_name"] for entry in listed} == {file.name for file in copy.glob("*.whl")}
    assert not (copy / "console.html").exists()


@pytest.mark.parametrize("ending", ["", "/", "/pyodide.mjs", "/pyodide.js"])
def test_a_hosted_pyodide_is_linked_to(tmp_path, ending):
    settings = runtime.prepare(f"http://127.0.0.1/full{ending}", tmp_path / "copy", tmp_path)
    assert settings["pyodideUrl"] == "http://127.0.0.1/full/pyodide.mjs"
    assert not any(tmp_path.iterdir())
