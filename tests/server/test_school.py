"""Teachers' servers on a real hub, behind HTTPS, as docs/developing/school.md sets them up."""

import os
import re
import socket
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from urllib.parse import quote, unquote, urlsplit

import pytest
from websockets.exceptions import ConnectionClosed

from shutbox_widgets.classroom.class_folder import open_class
from shutbox_widgets.classroom.table_rows import TABLES_PAGE
from tests import servers
from tests.school import School
from tests.tablet import alias_in, socket_at

pytestmark = pytest.mark.skipif(os.name != "posix", reason="JupyterHub does not run on Windows.")

ANA, BO, HEAD = "Ana.Ruiz@school.example", "Bo O'Neil", "head"
QUIZ = {"sections": [["totals", 1, 1]], "feedback": "end", "own_numbers": False, "seed": "a"}
PAGE = {"Accept": "text/html"}
EACH_SECOND = "c.Spawner.environment['JUPYTERHUB_ACTIVITY_INTERVAL'] = '1'\n"
TEACHERS_OWN = ["", "/state", "/backup", "/cards", "/present", "/topics", "/markbook.csv"]


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """It has one origin for everybody, and is not told its own address."""
    settings = f"""{EACH_SECOND}
c.JupyterHub.public_url = ""
c.JupyterHub.load_roles.append({{"name": "head", "users": ["head"], "scopes": ["access:servers"]}})
"""
    with School(tmp_path_factory.mktemp("school"), [ANA, BO, HEAD], settings=settings) as school:
        school.start_servers(ANA, BO)
        school.ana, school.bo = school.log_in(ANA), school.log_in(BO)
        yield school


def pupil_of(school, teacher):
    tablet = school.tablet(teacher)
    tablet.alias = tablet.join(school.log_in(teacher).pupils_link)
    return tablet


def reaches(tablet, address):
    """Whether it gets anything at all from the server at `address` that only a teacher should."""
    replies = [tablet.get(f"{address}/teacher{path}") for path in TEACHERS_OWN]
    return [
        it.status == 200 and it.url.startswith(address) and "/join" not in it.url for it in replies
    ]


def test_a_teacher_lands_on_their_page_and_links_are_public(school):
    for teacher, name in ((school.ana, "ana.ruiz@school.example"), (school.bo, "bo%20o%27neil")):
        address = f"{school.origin}/user/{name}"
        assert re.fullmatch(rf"{address}/c/\w+/teacher", teacher.landed.url)
        assert teacher.pupils_link.startswith(f"{address}/join/")
        assert teacher.state()["address"] == f"{address}/join"
        school.tablet(unquote(name)).join(teacher.pupils_link)
        assert f"<p>{address}/join</p>" in teacher.get("/teacher/cards").text
        assert all(reaches(teacher, address))
    link = school.ana.pupils_link.replace("@", "%40")
    assert school.tablet(ANA).get(link).url.startswith(school.address(ANA))


def test_nobody_else_reaches_a_teachers_page_or_data(school):
    address = school.address(ANA)
    [file] = (school.folder / "home").rglob("user-ana*/class-main.sqlite")
    store = open_class("main", file.parent)
    with closing(store.database):
        key = store.setting("key")
    with_key = school.tablet(ANA)
    with_key.get(f"/teacher?key={key}")
    for other in (school.bo, school.log_in(HEAD, to=ANA), pupil_of(school, ANA), with_key):
        assert not any(reaches(other, address))
    forged = {"Cookie": f"shutbox-teacher-x={key}; shutbox-hub=x"}
    assert "/hub/login" in school.tablet(ANA).get("/teacher/state", headers=forged).url
    assert key not in "".join([*school.hub.lines, school.ana.landed.text, str(school.ana.state())])
    assert school.ana.post("/teacher/links", key=key).status == 403


def test_a_pupil_belongs_to_one_teacher(school):
    pupil = pupil_of(school, ANA)
    assert pupil.open().act("roll")["area"]["faces"]
    assert pupil.alias in [each["alias"] for each in school.ana.state()["pupils"]]
    assert "/join" in pupil.get(f"{school.address(BO)}/", headers=PAGE).url
    secret = school.ana.pupils_link.rpartition("/")[2]
    assert pupil.get(f"{school.address(BO)}/join/{secret}").status == 403
    assert alias_in(pupil.get("/")) == pupil.alias
    host = pupil.open(TABLES_PAGE)
    host.act("invite")
    classmate, stranger = (pupil_of(school, it).open(TABLES_PAGE) for it in (ANA, BO))
    assert not stranger.frame["view"]["shared"]["offers"]
    classmate.act("join", table=classmate.frame["view"]["shared"]["offers"][0]["id"])
    while len(host.frame["view"]["shared"]["waiting"]["seats"]) < 2:
        host.hear()  # It sends nothing, and is shown the newcomer all the same.
    for tab in (host, classmate, stranger):
        tab.close()


def test_cookies_are_secure_and_scoped(school):
    pupil, prefix = pupil_of(school, ANA), f"{urlsplit(school.address(ANA)).path}/"
    pupil.get("/?language=es")
    ours = [*pupil.cookies, *(it for it in school.ana.cookies if it.path not in ("/", "/hub/"))]
    assert {"_xsrf", "shutbox-hub", "shutbox-class"} < {cookie.name for cookie in ours}
    for cookie in ours:
        assert (cookie.path, cookie.secure) == (prefix, True), cookie.name
        assert cookie.has_nonstandard_attr("HttpOnly")
        assert cookie.get_nonstandard_attr("SameSite") == "Lax"


def test_a_teacher_manages_classes_but_not_the_server(school):
    teacher = school.log_in(BO)
    assert teacher.manage("new", "7B") is None
    assert teacher.manage("rename", "8B") is None
    backup = teacher.get("/teacher/backup").content
    assert teacher.manage("delete") is None
    assert teacher.manage("restore", "backup.sqlite", backup) is None
    assert teacher.state()["name"] == "8B"
    assert teacher.pupils_link.startswith(f"{school.address(BO)}/join/")
    assert [each["label"] for each in school.ana.state()["classes"]] == ["main"]
    assert [teacher.post(path).status for path in ("/stop", "/start-class")] == [403, 403]


def test_a_nightly_copy_of_an_open_class_is_restored(school, tmp_path):
    school.start_servers(HEAD)
    teacher, pupil = school.log_in(HEAD), pupil_of(school, HEAD)
    [file] = school.folder.rglob("user-head/class-main.sqlite")
    copy = tmp_path / "nightly.sqlite"
    with closing(sqlite3.connect(file)) as live, closing(sqlite3.connect(copy)) as nightly:
        live.backup(nightly)
    link = teacher.pupils_link
    assert teacher.manage("delete") is None
    assert teacher.manage("restore", copy.name, copy.read_bytes()) is None
    assert teacher.pupils_link == link
    assert [each["alias"] for each in teacher.state()["pupils"]] == [pupil.alias]


def test_each_teacher_edits_lessons_of_their_own(school):
    editor = school.ana.post("/my-lessons/do/new")
    assert editor.status == 200
    name = editor.url.rpartition("/")[2]
    assert [file.parts[-3] for file in school.folder.rglob(f"lessons/{name}.ipynb")] == [
        f"user-{ANA.lower()}"
    ]
    assert school.bo.get(f"/my-lessons/{name}").status == 404
    for other in (school.bo, pupil_of(school, ANA)):
        assert other.get(editor.url).status == 403


def test_a_teacher_who_must_log_in_again_returns_to_their_page(school):
    teacher = school.log_in(BO)
    home = teacher.landed.url.removesuffix("teacher")
    editor = teacher.post("/my-lessons/do/new").url
    for asked, reached in {
        editor: editor,
        f"{home}teacher?next={quote(urlsplit(home).path)}how-to-play": f"{home}how-to-play",
        f"{home}teacher?next=//127.0.0.1:{school.ports[0]}/c/x/": f"{home}teacher",
    }.items():
        [ours] = (it for it in teacher.cookies if it.name == "shutbox-hub")
        teacher.cookies.clear(ours.domain, ours.path, ours.name)
        assert teacher.get(asked).url == reached


def test_logging_out_at_the_hub_ends_the_teachers_pages(school):
    teacher, copy = school.log_in(ANA), school.tablet(ANA)
    for cookie in teacher.cookies:
        if cookie.path != "/hub/":
            copy.cookies.set_cookie(cookie)
    assert all(reaches(copy, copy.origin))
    with socket_at(teacher, "/class/news") as news:
        assert "stamp" in news.recv(30)
        teacher.get(f"{school.origin}/hub/logout")
        assert not any(reaches(teacher, teacher.origin))
        with pytest.raises(ConnectionClosed):
            list(iter(lambda: news.recv(30), None))
    servers.wait_until(lambda: not any(reaches(copy, copy.origin)), "the old cookies were refused")


def test_a_log_in_expires_when_the_hub_says(tmp_path):
    with School(
        tmp_path, [BO], https=False, settings="c.JupyterHub.oauth_token_expires_in = 5"
    ) as school:
        school.start_servers(BO)
        teacher = school.log_in(BO)
        assert teacher.state()
        teacher.cookies.clear("127.0.0.1", "/hub/")
        servers.wait_until(lambda: "/hub/login" in teacher.get("/teacher/state").url, "it expired")


def test_open_work_keeps_a_server_up_and_brings_it_back(tmp_path, monkeypatch):
    """On subdomains, beside a pupil who writes code."""
    resolve = socket.getaddrinfo
    monkeypatch.setattr(
        socket, "getaddrinfo", lambda _, *rest, **named: resolve("127.0.0.1", *rest, **named)
    )
    settings = f"{EACH_SECOND}c.JupyterHub.services[1]['command'][-1] = '0.2'\n"
    with School(tmp_path, [ANA, "bo"], ["cy"], host="maths.localhost", settings=settings) as school:
        school.start_servers(ANA, "bo", "cy")
        assert school.log_in("cy").get("/api/contents/lessons").status == 200
        ana, bo = school.log_in(ANA), school.log_in("bo")
        assert bo.pupils_link.startswith("https://bo.maths.localhost:")
        pupil = pupil_of(school, ANA)

        def is_active(name, since):
            return datetime.fromisoformat(school.server_of(name)["last_activity"]) > since

        for teacher in (ana, bo):
            assert teacher.do("set_quiz", **QUIZ, title="Homework").status == 204
        [work] = bo.state("work")["view"]["work"]
        assert bo.do("close_work", id=work["id"], closed=True).status == 204
        for _ in range(2):
            now = datetime.now(UTC)
            servers.wait_until(lambda now=now: is_active(ANA, now), "activity was reported")
        assert not is_active("bo", now)

        # As when the machine loses power.
        noted = tmp_path / "servers-in-use.json"
        servers.wait_until(lambda: ANA.lower() in noted.read_text(), "the restarter had looked")
        school.lose_power()
        school.start_hub()
        servers.wait_until(lambda: school.server_of(ANA), "the server came back")
        assert "Homework" in pupil.get("/").text
