"""The static site's Python, with no browser."""

import io
import json
import sys
from importlib import import_module
from zipfile import ZipFile

import pytest

import shutbox_widgets
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.pages.kernel_need import needs_kernel
from shutbox_widgets.hosts.worker.libraries import OnDemand
from shutbox_widgets.hosts.worker.page import Page
from shutbox_widgets.ui.session import Session
from tests.course.pupil import write_notebook

IMPORT = "import shutbox_widgets as sb\n"


@pytest.fixture
def open_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Session(served=True).entered():
        yield lambda *sources: Page(str(tmp_path), sources)


def test_each_page_names_its_records_as_a_new_kernel_would(open_page):
    for _ in range(2):
        frames = json.loads(open_page(IMPORT + "sb.Board()", "sb.Board()").update())["frames"]
        assert [frame["slot"] for frame in frames.values()] == ["Board#1", "Board#2"]


def test_only_the_frame_that_changed_is_sent_again(open_page):
    page = open_page(IMPORT + "sb.Board()", "sb.Board()")
    first, _ = json.loads(page.update())["frames"]
    page.receive(first, json.dumps({"id": "a", "name": "dismiss", "revision": 1}))
    frames = json.loads(page.update())["frames"]
    assert {id: frame["ack"] for id, frame in frames.items()} == {first: "a"}


def test_cells_show_what_a_notebook_would_and_stop_at_a_mistake(open_page):
    sources = [IMPORT + "print('<b>')\n0", "1;", "# Nothing", "sb.Turn()", "sb.figures.dice_sums()"]
    update = json.loads(open_page(*sources, "print('so far')\n1 / 0", "2").update())
    printed, hidden, empty, (drawing,), (chart,), (before,) = update["cells"]
    assert [part["text"] for part in printed] == ["<b>\n", "0"]
    assert hidden == empty == []
    assert drawing["html"].startswith("<svg")
    assert chart["script"] == "chart"
    assert before["text"] == "so far\n"
    assert "ZeroDivisionError" in update["failure"]


def test_an_import_finishes_an_installation_that_was_under_way(tmp_path, monkeypatch):
    with ZipFile(packed := io.BytesIO(), "w") as wheel:
        wheel.writestr("latecomer/__init__.py", "from .part import answer")
        wheel.writestr("latecomer/part.py", "answer = 7")
    libraries = OnDemand({"latecomer": "address"}, {"address": packed.getvalue()}.get)
    monkeypatch.setattr(shutbox_widgets, "__path__", [str(tmp_path / "shutbox_widgets")])
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", [libraries, *sys.meta_path])
    next(steps := libraries.installing("latecomer"))
    assert import_module("latecomer").answer == 7
    assert not list(steps)


@pytest.mark.parametrize(
    ("code", "needed"),
    [
        ("import numpy as np, math\nsb.DiceSums(show=['grid'])", False),
        ("from ipywidgets import HBox", True),
        ("def later():\n    import pandas", True),
        ("display(sb.Board())", True),
        ("sb.Board(layout={'width': '50%'})", True),
        ("sb.figures.dice_sums().show()", True),
        ("%pip install sympy", True),
        ("await something()", True),
        ("sb.PacedLesson('other.ipynb')", True),
    ],
)
def test_which_code_needs_a_kernel(tmp_path, code, needed):
    write_notebook(tmp_path / "mine.ipynb", f"py {code}")
    write_notebook(tmp_path / "other.ipynb", "py import ipywidgets")
    pages = Catalogue(tmp_path).pages()
    assert needs_kernel(pages["lessons/mine.ipynb"], pages.values()) == needed
