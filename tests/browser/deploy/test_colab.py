"""Beside Colab's versions. Its own front end cannot be had, so this uses its Notebook 6."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import servers
from tests.browser.deploy import visitor
from tests.browser.deploy.tools import ROOT, python_in, run, uv
from tests.browser.support import wait_ready, write_notebook

PINS = Path(__file__).with_name("colab-pins.txt")
KERNEL_IS_READY = "window.Jupyter?.notebook?.kernel?.info_reply.status && !!Jupyter.WidgetManager"

pytestmark = pytest.mark.skipif(sys.version_info >= (3, 14), reason="Colab is on Python 3.13")


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    python = python_in(tmp_path_factory.mktemp("colab"))
    # Two steps, as in Colab: the second is free to replace whatever does not suit it.
    for wanted in (f"--requirement={PINS}", f"{ROOT}[colab]"):
        uv("pip", "install", "--python", python, wanted)
    return python


def test_installing_replaces_none_of_them(python):
    pinned = {line for line in PINS.read_text("utf-8").splitlines() if "==" in line}
    assert pinned <= set(uv("pip", "freeze", "--python", python).split())


def test_every_public_name_loads(python):
    run(python, "-c", "from shutbox_widgets import *")


def test_a_turn_a_chart_and_a_lesson(python, page, tmp_path):
    lesson = "sb.PacedLesson('lesson.ipynb')"
    write_notebook(tmp_path / "a.ipynb", "sb.Board()", "sb.Chart(sb.figures.dice_sums())", lesson)
    shutil.copy(ROOT / "lessons/03-which-total-wins.ipynb", tmp_path / "lesson.ipynb")
    command = [python, "-m", "notebook", "--no-browser", "--ip=127.0.0.1", "--allow-root"]
    command += [f"--port={servers.free_port()}", "--NotebookApp.token=test"]
    variables = {**servers.jupyter_environment(tmp_path), "PYTHONPATH": ""}
    with servers.Server(command, servers.JUPYTER_READY, env=variables, cwd=tmp_path) as server:
        page.in_jupyter = True
        page.goto(f"{server.origin}/notebooks/a.ipynb?token=test")
        page.wait_for_function(KERNEL_IS_READY)
        page.evaluate("() => { Jupyter.notebook.execute_all_cells(); }")
        visitor.play_a_turn_with_hints(wait_ready(page, 3))
        visitor.expect_chart(page)
        expect(page.locator(".sb-lesson-step h2")).to_have_text("The great dice race")
        page.close()


def test_the_command_says_what_it_needs_there(python):
    command = [python, "-m", "shutbox_widgets", "--no-browser", "--port=0"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=servers.PATIENCE)
    assert "pip install --upgrade ipywidgets" in done.stderr
