from math import comb

import nbformat
import pytest

import shutbox_widgets as sb
from shutbox_widgets.hosts.cli import main
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.site.content import gather
from tests.course.coding_notebook import PUPILS, WORKED, for_pupils


def marks(path):
    cells = nbformat.read(path, as_version=4).cells
    return "".join(cell.outputs[0].text[0] for cell in cells if "sb.check_task(" in cell.source)


def test_the_pupils_copy_is_the_worked_one_without_its_answers():
    stored = nbformat.read(PUPILS, as_version=4)
    assert [cell.source for cell in stored.cells] == [cell.source for cell in for_pupils().cells]
    # nbval holds these stored outputs to what the notebooks really print.
    assert (marks(WORKED), marks(PUPILS)) == ("✓" * 6, "✗" * 6)


def test_the_worked_copy_is_handed_over_but_neither_served_nor_published(tmp_path):
    own, site = tmp_path / "own", tmp_path / "site"
    main(["copy", str(own)])
    assert (own / "notebooks" / "teachers" / WORKED.name).read_bytes() == WORKED.read_bytes()
    assert not [name for name in Catalogue(own).pages() if "worked" in name]
    gather(site, own)
    assert {file.stem for file in site.rglob("coding*")} == {PUPILS.stem}


@pytest.mark.parametrize(
    ("name", "function", "feedback"),
    [
        ("expected_count", lambda total, rolls: rolls / 11, "not equally likely"),
        ("expected_count", lambda total, rolls: rolls * (6 - abs(7 - total)) // 36, "do not round"),
        ("expected_count", lambda total, rolls: "thirty", "gave 'thirty', but should give 30."),
        ("chi_squared", lambda observed, expected: 0.0, "Square each gap"),
        ("chi_squared", lambda observed, expected: observed - expected, "stopped with TypeError"),
        ("at_least", lambda k, n, p: comb(n, k) * p**k * (1 - p) ** (n - k), "exactly k"),
        ("next_boards", lambda board: [board], "should give {frozenset"),
        ("shut_chance", lambda board: 0, "shut already"),
        ("my_strategy", lambda turn: max(turn.legal_moves, key=len), "Keep small tiles open"),
        ("my_strategy", lambda turn: (1,), "a roll of"),
    ],
)
def test_a_usual_slip_gets_its_own_feedback(name, function, feedback, capsys):
    function.__name__ = name
    sb.check_task(function)
    said = capsys.readouterr().out
    assert said.startswith("✗")
    assert feedback in said


def test_a_renamed_task_is_queried():
    def chi_square(observed, expected): ...

    with pytest.raises(ValueError, match="Did you mean 'chi_squared'"):
        sb.check_task(chi_square)
