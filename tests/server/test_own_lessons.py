"""Who may edit a lesson, and where a new one shows up."""

import json
import re

import pytest

from tests import servers
from tests.course.pupil import LESSONS
from tests.tablet import Tablet, Teacher

THREE = "03-which-total-wins"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with servers.shutbox_class(folder := tmp_path_factory.mktemp("class")) as server:
        server.own = folder / "lessons"
        yield server


def act(who, address, body=b"{}", **headers):
    return who.get(f"/my-lessons/{address}", body, {"X-XSRFToken": who.xsrf, **headers})


def copied(teacher):
    return teacher.post("/my-lessons/do/new", copy=THREE).url.rpartition("/")[2]


def test_only_the_teacher_at_the_laptop_may_edit_and_never_our_lessons(server):
    teacher, pupil, ours = Teacher(server), Tablet(server.origin), LESSONS / f"{THREE}.ipynb"
    pupil.join(server.pupils_link)
    name, elsewhere = copied(teacher), {"X-Forwarded-For": "127.0.0.2"}
    before = {file: file.read_bytes() for file in (*server.own.iterdir(), ours)}
    for who, headers in ((pupil, {}), (teacher, elsewhere)):
        for address in (name, f"{name}/send"):
            assert who.get(f"/my-lessons/{address}", None, headers).status == 403
        for address in ("do/new", "do/receive", f"{name}/save", f"{name}/remove"):
            assert act(who, address, **headers).status == 403
    assert "Make my own copy" not in teacher.get("/for-teachers", None, elsewhere).text
    assert teacher.get(f"/my-lessons/{THREE}").status == 404
    assert act(teacher, f"{THREE}/remove").status == 404
    assert {file: file.read_bytes() for file in (*server.own.iterdir(), ours)} == before


def test_a_lesson_is_in_the_class_at_once_and_gone_once_removed(server):
    teacher = Teacher(server)
    name = copied(teacher)
    for page in ("/units/own", "/teacher", "/for-teachers"):
        assert name in teacher.get(page).text
    assert name in json.dumps(teacher.state("work"))
    sent = teacher.get(f"/my-lessons/{name}/send").content
    act(teacher, f"{name}/remove")
    assert name not in teacher.get("/for-teachers").text
    assert len(list(server.own.glob(f".removed/{name}*"))) == 1
    assert re.search(f"{THREE}--", json.loads(act(teacher, "do/receive", sent).text)["address"])


@pytest.mark.parametrize("body", [b"", b"[]", b"\xff\x00", b'{"cells": []}'])
def test_a_file_that_is_no_lesson_is_refused_in_words(server, body):
    assert re.search("not a", json.loads(act(Teacher(server), "do/receive", body).text)["error"])
