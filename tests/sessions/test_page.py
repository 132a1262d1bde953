"""A page with no kernel, as a class's workers and the static site run it."""

import json
import sys

import pytest

import shutbox_widgets
from shutbox_widgets.hosts.sessions.page import Page
from shutbox_widgets.hosts.sessions.running import prepare_process
from shutbox_widgets.ui.session import Session

IMPORT = "import shutbox_widgets as sb\n"


def opened(*sources):
    page = Page(Session(served=True))
    return page, json.loads(page.open(sources).text)


def test_each_page_names_its_records_as_a_new_kernel_would():
    for _ in range(2):
        frames = opened(IMPORT + "sb.Board()", "sb.Board()")[1]["frames"]
        assert [frame["slot"] for frame in frames.values()] == ["Board#1", "Board#2"]


def test_only_the_frame_that_changed_is_sent_again():
    page, update = opened(IMPORT + "sb.Board()", "sb.Board()")
    first, _ = update["frames"]
    answer = page.receive(first, {"id": "a", "name": "dismiss", "revision": 1})
    frames = json.loads(answer.text)["frames"]
    assert {id: frame["ack"] for id, frame in frames.items()} == {first: "a"}


@pytest.mark.parametrize(
    ("mistake", "named"), [("1 / 0", "ZeroDivision"), ("exit()", "SystemExit")]
)
def test_cells_show_what_a_notebook_would_and_stop_at_a_mistake(
    monkeypatch, capsys, mistake, named
):
    sources = [IMPORT + "print('<b>')\n0", "1;", "# Nothing", "sb.Turn()", "sb.figures.dice_sums()"]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", sys.stdout)
        patch.setattr(shutbox_widgets, "__getattr__", shutbox_widgets.__getattr__)
        shutbox_widgets.Chart  # noqa: B018 Later tests need its twin, which is kept once loaded.
        prepare_process()
        _, update = opened(*sources, f"from sys import exit\nprint('so far')\n{mistake}", "2")
    printed, hidden, empty, (drawing,), (chart,), (before,) = update["cells"]
    assert [part["text"] for part in printed] == ["<b>\n", "0"]
    assert hidden == empty == []
    assert drawing["html"].startswith("<svg")
    assert chart["script"] == "chart"
    assert before["text"] == "so far\n"
    assert update["failed"]
    assert named in capsys.readouterr().err
    assert named not in json.dumps(update)
