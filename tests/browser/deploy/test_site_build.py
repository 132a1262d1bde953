"""`shutbox site`: what it publishes, and what it refuses."""

import json
import sys
import tarfile
from zipfile import ZipFile

import pytest

from shutbox_widgets.hosts.site import build, jupyterlite, runtime
from shutbox_widgets.hosts.site.build import build_site
from tests.browser.deploy import built_site
from tests.browser.deploy.tools import NODE_MODULES, ROOT

pytestmark = built_site.TOGETHER


def published(site):
    """Every file that a page may fetch, and every file inside our wheels, with its bytes."""
    patterns = ("assets/**/*", "app/files/**/*", "app/repl/*", "teachers/**/*")
    for file in (file for pattern in patterns for file in site.glob(pattern)):
        if file.name.startswith("shutbox_") and file.suffix == ".whl":
            with ZipFile(file) as wheel:
                yield from ((name, wheel.read(name)) for name in wheel.namelist())
        elif file.is_file():
            yield file.relative_to(site).as_posix(), file.read_bytes()


def test_a_teachers_guides_and_other_files_are_not_published(www):
    files = dict(published(www / "maths"))
    assert "app/files/lessons/my page.ipynb" in files
    assert b"Hola." in files["shutbox_widgets/content/locale/es/short-one.po"]
    assert not [name for name, content in files.items() if built_site.PRIVATE.encode() in content]
    assert [name for name in files if name.startswith("teachers/")] == ["teachers/index.html"]


def test_only_notebooks_that_need_jupyter_get_a_kernel(www):
    copies = www.glob("maths/assets/*/pages/en/*/*.html")
    assert [it.name for it in copies if b'"kernel": true' in it.read_bytes()] == ["slider.html"]


def test_the_web_manifest_leads_to_the_home_page_and_an_icon(www):
    site = www / "maths"
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    assert (site / manifest["start_url"]).is_file()
    assert (site / manifest["icons"][0]["src"]).read_bytes().startswith(b"\x89PNG")


def test_a_rebuild_replaces_only_what_a_build_wrote(quick_builds, tmp_path):
    site = tmp_path / "site"
    (site / "app").mkdir(parents=True)
    (site / "app" / "stale.js").touch()
    (site / "CNAME").write_text("mine", encoding="utf-8")
    sample = ROOT / "tests" / "samples" / "site-v1.json"
    (site / build.RECORD).write_bytes(sample.read_bytes())
    build_site(site)
    assert (site / "CNAME").read_text(encoding="utf-8") == "mine"
    assert not (site / "app" / "stale.js").exists()
    written = sorted({it.name for it in site.iterdir()} - {"CNAME", build.RECORD})
    record = json.loads((site / build.RECORD).read_bytes())
    assert record == json.loads(sample.read_bytes()) | {"entries": written}
    assert list(tmp_path.iterdir()) == [site]
    # By default, Pyodide comes from where JupyterLite has it.
    from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL

    assert f'"pyodide": "{PYODIDE_CDN_URL}/"' in (site / "index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "words"), [("", "did not write"), ("index.html", "is a file")])
def test_what_is_not_ours_is_refused_and_kept(tmp_path, name, words):
    (mine := tmp_path / "index.html").write_text("mine", encoding="utf-8")
    with pytest.raises(ValueError, match=words):
        build_site(tmp_path / name)
    assert list(tmp_path.iterdir()) == [mine]
    assert mine.read_text(encoding="utf-8") == "mine"


def test_a_damaged_notebook_is_named_and_nothing_is_written(pyodide, tmp_path):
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


def test_an_archive_is_downloaded_and_trimmed_to_what_is_needed(pyodide, tmp_path):
    with tarfile.open(tmp_path / "pyodide.tar", "w") as archive:
        archive.add(pyodide, "pyodide")
    copy = tmp_path / "copy"
    with built_site.host(tmp_path) as host:
        assert runtime.prepare(f"{host.origin}/pyodide.tar", copy, tmp_path) == runtime.COPY
    listed = json.loads((copy / runtime.LOCK).read_bytes())["packages"].values()
    assert {entry["file_name"] for entry in listed} == {file.name for file in copy.glob("*.whl")}
    assert not (copy / "console.html").exists()


@pytest.mark.parametrize("ending", ["", "/", "/pyodide.mjs", "/pyodide.js"])
def test_a_hosted_pyodide_is_linked_to(tmp_path, ending):
    folder = runtime.prepare(f"http://127.0.0.1/full{ending}", tmp_path / "copy", tmp_path)
    settings = jupyterlite.kernel_settings(folder, "loader.js", [])
    assert settings["loadPyodideOptions"]["indexURL"] == "http://127.0.0.1/full/"
    assert not any(tmp_path.iterdir())
