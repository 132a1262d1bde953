import pytest

from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.pages.kernel_need import needs_kernel
from tests.course.pupil import write_notebook


def need(folder, code, shared):
    write_notebook(folder / "mine.ipynb", f"py {code}")
    write_notebook(folder / "other.ipynb", "py import ipywidgets")
    catalogue = Catalogue(folder)
    return needs_kernel(catalogue.page("lessons/mine.ipynb"), catalogue, shared=shared)


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize(
    ("code", "needed"),
    [
        ("import numpy as np, math\nsb.DiceSums(show=['grid'])", False),
        ("import random\nsb.Board(seed=random.Random(3).random())", False),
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
def test_which_code_needs_a_kernel(tmp_path, code, needed, shared):
    assert need(tmp_path, code, shared) == needed


@pytest.mark.parametrize(
    "code",
    [
        "import random\nrandom.seed(1)",
        "from random import seed as sow",
        "import numpy as np\nnp.random.seed(1)",
        "import os\nos.environ['A'] = 'b'",
        "import threading",
        "open('rolls.csv').read()",
        "from pathlib import Path",
        "sb.read_rolls('rolls.csv')",
        "import numpy as np\nnp.loadtxt('rolls.csv')",
    ],
)
def test_code_that_would_reach_other_pupils_pages_gets_a_process_of_its_own(tmp_path, code):
    assert need(tmp_path, code, shared=True)
    assert not need(tmp_path, code, shared=False)


def test_all_of_our_pages_are_sessions():
    pages = Catalogue().pages().values()
    assert not [page.name for page in pages if needs_kernel(page, Catalogue(), shared=True)]
