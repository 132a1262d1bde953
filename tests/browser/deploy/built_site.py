"""A static site with a teacher's own pages, and a plain host for it."""

import shutil
import sys

import pytest

from shutbox_widgets.hosts.site import jupyterlite
from tests import servers
from tests.browser.deploy.tools import run
from tests.browser.support import write_notebook
from tests.course.pupil import write_notebook as write_lesson

TOGETHER = pytest.mark.xdist_group("site")
STARTING_MS = 240_000
PRIVATE = "Whisper this to nobody"

_OWN_CELLS = (
    "print(sb.solve(sb.Rules(), goal='shut').exact())",
    "print(sb.simulate(sb.Rules(), sb.strategies.random, turns=2000).turns, 'turns')",
    # The browser's indices have 32 bits, which is too few for this box's illegal moves.
    "sb.solve(sb.Rules(16, dice=[sb.Die(16)], max_tiles=1), goal='shut').exact({15, 16})",
    "sb.Chart(sb.figures.dice_sums())",
    "1 / 0",
)
_CATALOGUE = f'msgid "Hi."\nmsgstr "Hola."\n\nmsgid "{PRIVATE}."\nmsgstr "{PRIVATE}, ¿eh?"\n'


def build(folder, pyodide, own):
    """Write maths/ in `folder` with the command, run from outside the checkout."""
    write_notebook(own / "my page.ipynb", *_OWN_CELLS)
    slider = "import ipywidgets\nipywidgets.IntSlider(7, description='Mine')"
    write_notebook(own / "slider.ipynb", slider, "sb.Board()")
    both = "sb.PacedLesson('01-make-my-roll.ipynb')", "sb.DiceSums(hide_answers=True)"
    write_notebook(own / "both.ipynb", *both)
    for name in ("one", "two"):
        words = f"# Short {name}\n## Hello\nHi.", f"# Teacher guide\n{PRIVATE}."
        setup = "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()"
        write_lesson(own / f"short-{name}.ipynb", setup, *words)
    (own / "locale" / "es").mkdir(parents=True)
    for name in ("short-one.po", "not-published.po"):
        (own / "locale" / "es" / name).write_text(_CATALOGUE, encoding="utf-8")
    for private in ("marks.csv", "class photo.png"):
        (own / private).write_text(PRIVATE, encoding="utf-8")
    arguments = ["site", "maths", "--pyodide", pyodide, "--lessons", own]
    # In CI that runs the installed wheel; a test's own rebuild runs the checkout.
    assert "The site is in" in run(sys.executable, "-m", "shutbox_widgets", *arguments, cwd=folder)


def borrow_jupyterlite(site, monkeypatch):
    def copy(_lite, app, *_):
        shutil.copytree(site / "app", app, ignore=shutil.ignore_patterns("build", "extensions"))
        return jupyterlite.JupyterLite("", "")

    monkeypatch.setattr(jupyterlite, "build", copy)


def host(folder):
    command = [sys.executable, "-u", "-m", "http.server", "--bind=127.0.0.1", "0"]
    return servers.Server(command, r"http://127\.0\.0\.1:\d+", cwd=folder)


def started(page):
    page.locator(".sb[data-ready]").first.wait_for(timeout=STARTING_MS)
    return page


def kept_for_offline(page):
    """On the home page, wait until it says so."""
    page.locator(".sb-offline").wait_for(timeout=STARTING_MS)
    return page
