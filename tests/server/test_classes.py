"""Several classes in one server: their addresses, keys, files and backups."""

import http.client
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from shutbox_widgets.classroom import backups, class_folder
from shutbox_widgets.classroom.class_folder import class_files, open_class
from shutbox_widgets.classroom.errors import ClassError
from shutbox_widgets.classroom.reports import Answer
from shutbox_widgets.hosts.server.class_mode.teacher.state import announcement
from shutbox_widgets.hosts.server.classes import Classes
from shutbox_widgets.text import speaking
from tests import servers
from tests.browser.support import write_notebook
from tests.classroom.reading import answers, damage, from_sample, hand
from tests.tablet import PLAY, Tablet, Teacher, alias_in, tab_of

BROWSER = {"Accept": "text/html"}


def saved_class(name, folder, **settings):
    """Its file and settings, as an earlier run would have left them."""
    with closing((store := open_class(name, folder)).database):
        store.change(**settings)
        return store.database.path, store.settings()


def start_again(folder, *flags):
    command = [sys.executable, "-m", "shutbox_widgets", "class", "--data-dir", folder, *flags]
    command += ["--host=127.0.0.1", "--port=0", "--no-browser"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=servers.PATIENCE)


def link_of(teacher):
    return teacher.state()["view"]["link"]


def names(teacher):
    return [each["label"] for each in teacher.state()["classes"]]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with servers.shutbox_class(folder := tmp_path_factory.mktemp("all"), "--name", "7A") as server:
        server.folder = folder
        yield server
    assert "Traceback" not in "".join(server.lines)


def test_a_second_start_prints_the_links_of_any_class_and_serves_nothing(server):
    printed = [start_again(server.folder, "--name", name).stdout for name in ("7B", "7b", "7a")]
    first, same, running = (re.findall(r"(?:Pupils|Teacher): (\S+)", it) for it in printed)
    assert first == same != running == [server.pupils_link, server.teacher_link]
    assert len(list(server.folder.glob("class-7b*.sqlite"))) == 1
    alias, teacher = Tablet(server.origin).join(first[0]), Tablet(server.origin)
    teacher.get(first[1])
    state = json.loads(teacher.get("/teacher/state?tab=join").text)
    assert (state["name"], [it["alias"] for it in state["pupils"]]) == ("7B", [alias])
    assert "letters or digits" in start_again(server.folder, "--name", "...").stderr
    assert Tablet(server.origin).post("/teacher/links", key="guess", name="X").status == 403


def test_a_tab_stays_in_its_class_whatever_other_tabs_join(server):
    teacher, tablet = Teacher(server), Tablet(server.origin)
    teachers_tab = teacher.get("/teacher", headers=BROWSER).url
    first = tablet.join(server.pupils_link)
    page = tablet.get(f"/voila/render/{PLAY}", headers=BROWSER).url
    teacher.manage("new", "Tabs")
    assert teacher.state()["address"].endswith("/join")
    assert "Class code" in tablet.get("/join").text
    second = alias_in(tablet.post("/join", code=teacher.state()["code"]))
    assert alias_in(tablet.get("/")) == second

    tab = tab_of(tablet, tablet.get(page))
    tab.act("roll")
    tab.close()
    assert teacher.pooled() == {}
    teacher.get(f"{teachers_tab}/do/pause", b'{"paused": true}', {"X-XSRFToken": teacher.xsrf})
    assert not teacher.state()["steering"]["paused"]
    teacher.get(teachers_tab)
    assert (teacher.pooled(), teacher.state()["steering"]["paused"]) == ({first: 1}, True)
    teacher.do("pause", paused=False)
    assert tablet.join(server.pupils_link) == first


def test_a_pupil_of_one_class_is_a_stranger_in_another_and_manages_none(server):
    teacher, pupil = Teacher(server), Tablet(server.origin)
    pupil.join(server.pupils_link)
    teacher.manage("new", "Closed")
    other = teacher.get("/", headers=BROWSER).url
    assert "Join your class" in pupil.get(other).text
    before = names(teacher)
    for action in ("new", "rename", "delete", "restore"):
        address = f"/teacher/classes/{action}?name=X"
        assert pupil.get(address, b"x", {"X-XSRFToken": pupil.xsrf}).status == 403
        assert teacher.get(address, b"x").status == 403  # As from another site.
    assert names(teacher) == before


def test_a_renamed_class_keeps_its_link_and_names_its_exports(server):
    teacher = Teacher(server)
    teacher.manage("new", "Old name")
    link = link_of(teacher)
    assert "already a class called 7a" in teacher.manage("rename", "7a")
    assert "already a class" in teacher.manage("new", "OLD-NAME")
    assert "letters or digits" in teacher.manage("rename", "?")
    assert teacher.manage("rename", '5º "B"/2') is None
    assert (teacher.state()["name"], link_of(teacher)) == ('5º "B"/2', link)
    assert link in start_again(server.folder, "--name", '5º "b"/2').stdout
    named = teacher.get("/teacher/rolls.csv").headers["Content-Disposition"]
    assert named.endswith("filename*=UTF-8''5%C2%BA-B-2-rolls.csv")
    teacher.manage("new", "Old name")
    assert link_of(teacher) != link


def test_a_deleted_class_leaves_no_file_and_no_process_holds_one(tmp_path):
    from_sample(
        tmp_path / "class-7b.sqlite",
        "class-v2.sql",
        "DELETE FROM settings WHERE name IN ('port', 'name')",
    )
    (lessons := tmp_path / "lessons").mkdir()
    write_notebook(lessons / "own.ipynb", "import ipywidgets\nsb.Board()")
    with servers.shutbox_class(tmp_path, "--name", "7B", "--lessons", lessons) as server:
        teacher, projector, pupil = Teacher(server), Teacher(server), Tablet(server.origin)
        home = pupil.get(server.pupils_link).url
        tab, with_kernel = pupil.open(), pupil.open("lessons/own.ipynb")
        tab.act("roll")

        def holders():
            everyone = [
                psutil.Process(server.process.pid),
                *server.workers(),
                *server.kernel(with_kernel.kernel),
            ]
            if sys.platform == "linux":  # There, psutil leaves out a file that has been removed.
                return [
                    it for it in everyone if "class-7b" in Path(f"/proc/{it.pid}/maps").read_text()
                ]
            return [it for it in everyone if "class-7b" in repr(it.open_files())]

        assert len(holders()) == 3
        assert (tmp_path / "class-7b.sqlite.version-2").exists()
        assert teacher.manage("delete") is None
        assert (holders(), list(tmp_path.glob("class-7b*"))) == ([], [])
        assert (names(teacher), teacher.state()["notice"]) == (["main"], "7B has been deleted.")
        assert names(projector) == ["main"]
        assert "This class is not open" in pupil.get(home).text
        with pytest.raises(ConnectionClosed):
            tab.hear()
        with_kernel.socket.close()
    assert "Traceback" not in "".join(server.lines)
    with closing(Classes(tmp_path, None)) as classes:
        assert classes.is_key(server.teacher_link.partition("key=")[2])


def test_a_file_that_another_program_holds_is_named_and_kept(tmp_path, monkeypatch):
    file, _ = saved_class("7B", tmp_path)

    def refuse(*_, **__):
        raise PermissionError

    monkeypatch.setattr(class_folder, "_RELEASE_SECONDS", 0)
    monkeypatch.setattr(Path, "unlink", refuse)
    with pytest.raises(ClassError, match=r"class-7b\.sqlite could not be deleted"):
        class_folder.delete_files(file)


def test_every_old_link_key_and_cookie_works_after_a_restart_in_any_class(tmp_path):
    ports = {name: servers.free_port() for name in ("7A", "7B")}
    old = {name: saved_class(name, tmp_path, port=port)[1] for name, port in ports.items()}
    with closing((store := open_class("7B", tmp_path)).database):
        store.change(chosen=1)
        alias = store.alias(token := store.join())
    for flags, opened in (((), "7B"), (("--name", "7A"), "7A")):
        with servers.shutbox_class(tmp_path, *flags) as server:
            assert server.pupils_link.endswith(f"{ports[opened]}/join/{old[opened]['link']}")
            for name, settings in old.items():
                visitor = Tablet(f"http://127.0.0.1:{ports[name]}")
                assert visitor.join(f"/join/{settings['link']}")
                key = {"Cookie": f"shutbox-teacher-{settings['id']}={settings['key']}"}
                assert Tablet(visitor.origin).get("/teacher/present", headers=key).status == 200
                visitor.get(f"/teacher?key={settings['key']}")
                assert json.loads(visitor.get("/teacher/state").text)["name"] == name
            cookie = {"Cookie": f"shutbox-pupil-{old['7B']['id']}={token}"}
            assert f'value="{alias}"' in Tablet(server.origin).get("/", headers=cookie).text
            server.process.kill()


def make_newer(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version=99")


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lambda file: file.write_bytes(b"\xff" * 9000), "damaged"),
        (lambda file: file.write_bytes(b""), "damaged"),
        (lambda file: os.truncate(file, 5000), "damaged"),
        (make_newer, "newer"),
    ],
)
def test_a_class_that_cannot_be_opened_is_named_and_stops_no_other(tmp_path, harm, words):
    file, _ = saved_class("7B", tmp_path, chosen=1)
    harm(file)
    before, named = file.read_bytes(), rf"{words}.*class-7b\.sqlite"
    with pytest.raises(ClassError, match=named):
        Classes(tmp_path, None)
    saved_class("7A", tmp_path)
    with pytest.raises(ClassError, match=named):
        Classes(tmp_path, "7b")
    with closing(Classes(tmp_path, None)) as classes:
        assert [room.name for room in classes] == ["7A"]
        assert re.search(named, classes.usual.notice)
        classes.listen_at("127.0.0.1", [1])
        assert re.search(named, announcement(classes, classes.usual)[0])
    assert (file.read_bytes(), len(class_files(tmp_path))) == (before, 2)


def test_no_two_classes_share_a_code_link_or_id(tmp_path):
    file, original = saved_class("7B", tmp_path)
    shutil.copy(file, tmp_path / "class-7b - Copy.sqlite")
    saved_class("Year 8", tmp_path, code=original["code"])
    with closing(Classes(tmp_path, "7B")) as classes:
        assert classes.usual.settings == original
        for setting in ("code", "link", "id"):
            assert len({room.settings[setting] for room in classes}) == 3


def test_a_backup_opens_beside_its_class_and_on_another_laptop(server, tmp_path):
    teacher, pupil = Teacher(server), Tablet(server.origin)
    teacher.manage("new", "9C")
    alias = pupil.join(link := link_of(teacher))
    tab = pupil.open()
    tab.act("roll")
    backup = teacher.get("/teacher/backup")
    assert re.search(r'"9C-backup-[\d-]{10}\.sqlite"', backup.headers["Content-Disposition"])
    late = Tablet(server.origin).join(link)

    assert teacher.manage("restore", "any", backup.content) is None
    copy = teacher.state()
    assert (copy["name"], copy["pupils"]) == ("9C (2)", [{"alias": alias, "here": False}])
    assert "9C is still here" in copy["notice"]
    assert link_of(teacher) != link
    teacher.get(next(it["value"] for it in copy["classes"] if it["label"] == "9C") + "teacher")
    assert [it["alias"] for it in teacher.state()["pupils"]] == [alias, late]
    assert link_of(teacher) == link
    tab.close()

    with servers.shutbox_class(tmp_path) as other:
        there = Teacher(other)
        assert there.manage("restore", "any", backup.content) is None
        assert (names(there), there.pooled()) == (["9C", "main"], {alias: 1})
        pupil.origin = other.origin
        pupil.get(link.replace(server.origin, other.origin))
        assert alias_in(pupil.post("/choose-pupil", alias=alias)) == alias
    assert not list((server.folder / "drafts").iterdir())


def test_a_backup_that_is_too_large_is_refused_before_it_is_sent(server):
    teacher = Teacher(server)
    cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in teacher.cookies)
    headers = {"Cookie": cookies, "X-XSRFToken": teacher.xsrf}
    headers["Content-Length"] = str(backups.MOST_BYTES + 1)
    with closing(http.client.HTTPConnection(urlsplit(server.origin).netloc)) as line:
        line.request("POST", "/teacher/classes/restore", headers=headers)
        assert b"at most 1000 MB" in line.getresponse().read().replace(b",", b"")


def test_a_backup_is_whole_while_pupils_save_and_holds_no_key(tmp_path):
    store, stop = open_class("7B", tmp_path), threading.Event()

    def save_in_pairs():
        own = open_class("7B", tmp_path)
        while not stop.is_set():
            own.save_all(own.join(), [(0, Answer(name, "?", "7", None)) for name in "ab"])

    (saving := threading.Thread(target=save_in_pairs)).start()
    try:
        servers.wait_until(lambda: answers(store), "a pupil saved")
        backups.write_backup(store, "7B", draft := backups.new_draft(tmp_path))
    finally:
        stop.set()
        saving.join()
    assert store.setting("key").encode() not in draft.read_bytes()
    copy, was_damaged = backups.restore(draft, "", tmp_path)
    assert (len(answers(copy)) % 2, was_damaged) == (0, False)
    assert answers(copy)


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_class_file_opens_as_a_backup_but_its_key_opens_nothing(tmp_path, version):
    sample = f"class-v{version}.sql"
    expected = class_folder.open_file(from_sample(tmp_path / "class-x.sqlite", sample))
    (folder := tmp_path / "laptop").mkdir()
    with closing(Classes(folder, "Other")) as classes:
        room = classes.restore(from_sample(tmp_path / "draft", sample), "class-8c.sqlite")
        assert hand(room.store) == hand(expected) != []
        assert not classes.is_key(expected.setting("key"))


def test_a_damaged_backup_says_so(tmp_path):
    damage(from_sample(draft := tmp_path / "draft", "class-v2.sql"), "answers")
    with closing(Classes(tmp_path, None)) as classes:
        assert "may be missing" in classes.restore(draft, "").notice


@pytest.mark.parametrize(
    "make",
    [
        lambda file: file.write_bytes(b""),
        lambda file: file.write_text("alias,total\nBrave Otter,7\n" * 99),
        lambda file: from_sample(file, "class-v2.sql", "PRAGMA user_version=0"),
        lambda file: from_sample(file, "class-v2.sql", "PRAGMA user_version=99"),
        lambda file: from_sample(file, "class-v2.sql", "DROP TABLE revealed"),
        lambda file: from_sample(file, "class-v2.sql", "DROP TABLE settings"),
        lambda file: from_sample(file, "class-v2.sql", "UPDATE settings SET value = '/'"),
    ],
)
def test_a_file_that_is_no_class_changes_nothing(server, tmp_path, make):
    teacher, before = Teacher(server), class_files(server.folder)
    make(file := tmp_path / "file")
    assert re.search("not a backup|newer", teacher.manage("restore", "x", file.read_bytes()))
    assert class_files(server.folder) == before


def test_a_first_class_is_named_in_the_teachers_language_and_stays_first(tmp_path):
    for name, wanted in ((None, "Mi clase"), ("7B", "7B"), (None, "Mi clase")):
        with speaking("es"), closing(Classes(tmp_path, name)) as classes:
            assert classes.usual.name == wanted
