"""A widget's logic runs where Jupyter is not to be had."""

import subprocess
import sys
from pathlib import Path

import shutbox_widgets as sb
from shutbox_widgets.ui.widget import BaseWidget
from tests.widgets.listed import LISTED

WITHOUT_JUPYTER = """
import json, sys
for name in ("ipywidgets", "anywidget", "IPython", "ipykernel", "comm"):
    sys.modules[name] = None

import shutbox_widgets
from tests.widgets.listed import LISTED

class Plain:
    def __getattr__(self, name):
        return shutbox_widgets._load(name)

sb = Plain()
for call in LISTED.values():
    assert json.dumps(eval(call)._frame["view"]) != "null", call
assert sb.PacedLesson("lessons/01-make-my-roll.ipynb")._held[0]._frame["view"]

board = sb.Board(seed=1)
while not board.turn.over:
    for name in ("hint", "shut") if board.turn.faces else ("roll",):
        revision = board._frame["revision"]
        board._receive({"id": str(revision), "name": name, "revision": revision})
        assert not board._frame["error"]
print(board.turn.shut_total > 0)
"""


def test_every_widget_opens_and_a_turn_is_played_with_jupyter_blocked():
    command = [sys.executable, "-c", WITHOUT_JUPYTER]
    ran = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert ran.stdout.strip() == "True", ran.stderr


def test_every_public_widget_is_listed():
    kinds = {name: getattr(sb, name) for name in sb.__all__}
    widgets = {n for n, it in kinds.items() if isinstance(it, type) and issubclass(it, BaseWidget)}
    assert widgets == set(LISTED)
