"""A class's pages in shared workers, and its few notebooks that need a kernel."""

import json
from contextlib import suppress

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests import servers
from tests.browser.support import write_notebook
from tests.tablet import PATIENCE, PLAY, Tablet, Teacher, open_socket, session_of, socket_at

NOTEBOOKS = {
    "endless": "while True: pass",
    "large": "sb.Board(sb.Rules(tiles=18, dice=3))",
    "own-kernel": "import ipywidgets\nipywidgets.VBox([sb.Board()])",
    "wrong": "print('so far')\nsecret = 1 / 0",
}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    for name, code in NOTEBOOKS.items():
        write_notebook(folder / f"{name}.ipynb", code)
    with servers.shutbox_class(folder, "--lessons", folder, pupils=30) as server:
        yield server


def pupil_of(room):
    tablet = Tablet(room.origin)
    tablet.alias = tablet.join(room.pupils_link)
    return tablet


def socket_for(tablet, name):
    query = session_of(tablet.get(f"/voila/render/{name}"))
    return socket_at(tablet, f"/class/news?{query}")


def first_update(socket):
    while "cells" not in (said := json.loads(socket.recv(PATIENCE))):
        pass
    return said


def closing_code(socket):
    with suppress(ConnectionClosed):
        for _ in socket:
            pass
    return socket.close_code


def test_many_pupils_share_two_workers(room):
    tabs = [pupil_of(room).open() for _ in range(6)]
    assert all(tab.act("roll")["area"]["faces"] for tab in tabs)
    assert len(room.workers()) == 2
    for tab in tabs:
        tab.close()


def test_killed_workers_cost_no_roll(room):
    pupil = pupil_of(room)
    tab = pupil.open()
    faces = tab.act("roll")["area"]["faces"]
    stored, workers = tab.records, room.workers()
    for worker in workers:
        worker.kill()
    servers.wait_until(lambda: not servers.alive(workers), "the workers ended")
    assert tab.act("hello", stored=stored)["area"]["faces"] == faces
    assert tab.opened == 2
    assert Teacher(room).pooled()[pupil.alias] == 1
    tab.close()


def test_a_lesson_that_never_ends_is_put_apart_and_costs_the_others_nothing(room):
    tabs = [pupil_of(room).open() for _ in range(2)]
    rolled = [tab.act("roll")["area"]["faces"] for tab in tabs]
    usual = room.workers()
    with socket_for(pupil_of(room), "lessons/endless.ipynb"):
        servers.wait_until(lambda: len(servers.alive(usual)) < len(usual), "its worker was stopped")
        assert [tab.act("hello", stored=tab.records)["area"]["faces"] for tab in tabs] == rolled
        assert max(tab.opened for tab in tabs) <= 2
        # Its second chance would last for many seconds more.
        apart = servers.wait_until(
            lambda: [each for each in room.workers() if each.nice() != psutil.Process().nice()],
            "it was put apart",
        )
        apart[0].kill()
    for tab in tabs:
        tab.close()


def test_heavy_solving_moves_to_a_worker_of_its_own_which_ends_with_its_pages(room):
    light, heavy = pupil_of(room).open(), pupil_of(room).open("lessons/large.ipynb")
    before = room.workers()
    heavy.act("roll")
    heavy.act("hint")
    while heavy.frame["work"]:
        heavy.act("work")
    assert (light.act("roll") and light.opened, heavy.opened) == (1, 2)
    assert len(servers.alive(before)) == len(before)
    (solver,) = set(room.workers()) - set(before)
    heavy.close()
    light.close()
    servers.wait_until(lambda: not servers.alive([solver]), "the solver ended")


def test_a_cell_s_mistake_goes_to_the_teacher_s_window_and_not_to_the_pupil(room):
    with socket_for(pupil_of(room), "lessons/wrong.ipynb") as socket:
        update = first_update(socket)
    assert update["failed"]
    assert "secret" not in json.dumps(update)
    servers.wait_until(lambda: "ZeroDivisionError" in "".join(room.lines), "it was logged")


def test_a_page_cannot_reach_another_s_widget(room):
    victim, other = pupil_of(room).open(), pupil_of(room).open()
    roll = {"id": "forged", "name": "roll", "revision": 1}
    other.socket.send(json.dumps({"to": victim.widget, "message": roll}))
    other.hear()
    assert not other.update["frames"]
    assert not victim.act("dismiss")["area"]["faces"]
    victim.close()
    other.close()


@pytest.mark.parametrize("text", ["", "[]", '{"to": 1, "message": {}}', "[" * 100_000], ids=len)
def test_nonsense_ends_only_its_own_page(room, text):
    tab = pupil_of(room).open()
    tab.socket.send(text)
    assert closing_code(tab.socket) == 1008


def test_a_socket_opens_only_the_session_that_its_page_was_given(room):
    pupil = pupil_of(room)
    query = session_of(pupil.get(f"/voila/render/{PLAY}"))
    for page in ("lessons/own-kernel.ipynb", "../pyproject.toml", "lessons/wrong.ipynb"):
        with socket_at(pupil, f"/class/news?{query}&page={page}") as socket:
            assert closing_code(socket) == 4003
    # As for a tab that slept while its tablet was handed on.
    with socket_at(pupil_of(room), f"/class/news?{query}") as socket:
        assert closing_code(socket) == 4001


def test_a_notebook_with_a_kernel_reports_and_runs_no_pupil_s_code(room, tmp_path):
    pupil, other = pupil_of(room), pupil_of(room)
    tab = pupil.open("lessons/own-kernel.ipynb")
    tab.send("execute_request", {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": False})
    for outsider in (other, Tablet(room.origin)):
        outsider.post(f"/voila/api/shutdown/{tab.kernel}")
        with pytest.raises(InvalidStatus), open_socket(outsider, tab.kernel):
            pass
    assert tab.act("roll")["area"]["sum"]
    assert Teacher(room).pooled()[pupil.alias] == 1
    assert not (tmp_path / "ran").exists()
    tab.close()


def test_a_class_loads_nothing_of_jupyter_until_a_page_needs_a_kernel(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    with servers.shutbox_class(tmp_path, "--lessons", tmp_path) as server:
        Teacher(server).pooled()
        pupil_of(server).open().close()
        loaded = {line.split()[-1] for line in server.lines if line.startswith("import time")}
        assert "tornado" in loaded
        assert not loaded & {"voila", "jupyter_server", "nbformat"}
        write_notebook(tmp_path / "late.ipynb", "import ipywidgets\nsb.Board()")
        tab = pupil_of(server).open("lessons/late.ipynb")
        assert tab.kernel
        assert tab.act("roll")["area"]["faces"]
        tab.close()


def test_a_form_from_another_origin_is_refused_even_with_its_token(room):
    pupil = pupil_of(room)
    for origin, status in ((room.origin, 204), ("http://127.0.0.1:1", 403)):
        reply = pupil.get("/class/in-use", b"", {"X-XSRFToken": pupil.xsrf, "Origin": origin})
        assert reply.status == status
        assert reply.headers["Content-Security-Policy"] == "frame-ancestors 'self'"
    assert pupil.get("/class/in-use", b"").status == 403
