import io
import re
import sqlite3
import time
from contextlib import closing

import openpyxl
import pytest
from tornado.web import create_signed_value
from websockets.exceptions import ConnectionClosed

from shutbox_widgets.classroom import roster
from shutbox_widgets.classroom.class_folder import open_class
from shutbox_widgets.classroom.store import BREAK_SECONDS
from shutbox_widgets.hosts.server.class_mode.guesses import FREE_GUESSES_OF_AN_ADDRESS
from shutbox_widgets.hosts.server.running_class import Classroom
from tests import servers
from tests.tablet import PLAY, Tablet, Teacher, alias_in

ASKED = "Who is using this?"


@pytest.fixture
def room(tmp_path):
    with servers.shutbox_class(tmp_path) as server:
        server.teacher, server.store = Teacher(server), open_class("main", tmp_path)
        with closing(server.store.database):
            yield server


def listed(room):
    assert room.teacher.do("add_names", pasted="Lovelace, Ada\nWei, Li").status == 204
    return roster.everyone(room.store)


def at_the_door(room):
    tablet = Tablet(room.origin)
    tablet.get("/")
    return tablet


def take_a_break(room, tablet):
    with closing(running := Classroom(open_class("main", room.store.database.path.parent))):
        cookies = {cookie.name: cookie for cookie in tablet.cookies}
        secret, key = cookies[running.cookie("pupil")].value, running.secret("active")
        stamp = create_signed_value(
            key, secret, "yes", clock=lambda: time.time() - BREAK_SECONDS - 2
        )
        cookies[running.cookie("active")].value = stamp.decode()


def test_with_a_list_only_a_pass_gets_in_and_no_name_reaches_a_pupil(room):
    (ada, li), tablet = listed(room), Tablet(room.origin)
    seen = [tablet.get(room.pupils_link), tablet.post("/choose-pupil")]
    assert all(ASKED in reply.text for reply in seen)
    slip = tablet.post("/join", code=ada["pass"][:-1] + "A")
    assert (slip.status, "That is not a pass" in slip.text) == (403, True)
    seen += [tablet.post("/join", code=f" {ada['pass'][:4]}-{ada['pass'][4:]}".lower())]
    assert alias_in(seen[-1]) == ada["alias"]
    tab = tablet.open()
    tab.act("roll")
    seen += [tablet.get(f"/join/{li['card']}")]
    assert alias_in(seen[-1]) == li["alias"]
    with pytest.raises(ConnectionClosed):
        tab.hear()

    for leave in (
        lambda: tablet.post("/switch-pupil"),
        lambda: tablet.get(room.pupils_link),
        lambda: take_a_break(room, tablet),
    ):
        assert tablet.join(f"/join/{li['card']}") == li["alias"]
        leave()
        tablet.post("/class/in-use")
        for pupil in (ada, li):
            tablet.post("/choose-pupil", alias=pupil["alias"])
            page = tablet.get(f"/voila/render/{PLAY}").text
            assert (ASKED in page, pupil["alias"] in page) == (True, False)
    assert tablet.get("/teacher/cards").text.count("Lovelace") == 0
    shown = [
        *(reply.text for reply in seen),
        tab.frame,
        *map(room.teacher.state, ("presenter", "league")),
    ]
    assert "Lovelace" not in str(shown)
    assert len(roster.everyone(room.store)) == 2


def test_a_replaced_card_ends_its_pass_its_code_and_its_devices(room):
    (old, _), finder = listed(room), Tablet(room.origin)
    finder.join(f"/join/{old['card']}")
    played = (tab := finder.open()).act("roll")
    room.teacher.do("replace_card", alias=old["alias"])
    with pytest.raises(ConnectionClosed):
        tab.hear()
    assert ASKED in finder.get("/").text
    assert finder.get(f"/join/{old['card']}").status == 403
    assert finder.post("/join", code=old["pass"]).status == 403
    owner = at_the_door(room)
    assert (
        alias_in(owner.post("/join", code=roster.everyone(room.store)[0]["pass"])) == old["alias"]
    )
    tab = owner.open()
    assert tab.frame["view"]["area"]["faces"] == played["area"]["faces"]
    tab.close()


def test_a_guesser_who_poses_as_many_locks_out_nobody_at_that_address(room):
    ada, li = listed(room)
    tries = range(2 * FREE_GUESSES_OF_AN_ADDRESS)
    assert any(at_the_door(room).post("/join", code="BBBBBBBB").status == 429 for _ in tries)
    assert alias_in(at_the_door(room).post("/join", code=ada["pass"])) == ada["alias"]
    assert Tablet(room.origin).join(f"/join/{li['card']}") == li["alias"]


def test_with_no_list_a_tablet_asks_after_a_break_and_a_pass_leaves_no_spare_alias(room):
    old, new = Tablet(room.origin), Tablet(room.origin)
    alias = old.join(room.pupils_link)
    take_a_break(room, old)
    assert ASKED in old.get(room.pupils_link).text
    assert "Use my pass" not in old.post("/choose-pupil", alias=alias).text
    with closing(sqlite3.connect(room.store.database.path)) as connection, connection:
        connection.execute("UPDATE pupils SET joined = '2020-01-01'")

    assert "Use my pass" in new.get(room.pupils_link).text
    new.post("/switch-pupil")
    assert alias_in(new.post("/join", code=roster.everyone(room.store)[0]["pass"])) == alias
    assert [pupil["alias"] for pupil in roster.everyone(room.store)] == [alias]


def test_a_closed_class_takes_no_newcomer_and_keeps_those_it_has(room):
    tablet = Tablet(room.origin)
    alias = tablet.join(room.pupils_link)
    room.teacher.do("admit", who="closed")
    assert "closed to new pupils" in Tablet(room.origin).get(room.pupils_link).text
    assert "I am new here" not in tablet.post("/switch-pupil").text
    assert tablet.post("/choose-pupil").status == 403
    assert alias_in(tablet.post("/choose-pupil", alias=alias)) == alias
    assert len(roster.everyone(room.store)) == 1


def test_the_teacher_merges_exports_and_erases(room):
    teacher, tablets = room.teacher, [Tablet(room.origin) for _ in range(3)]
    kept, twin, other = aliases = [tablet.join(room.pupils_link) for tablet in tablets]
    for tablet in tablets:
        (tab := tablet.open()).act("roll")
        tab.close()
    assert teacher.do("merge", alias=kept, into=kept).status == 400
    assert [teacher.do("merge", alias=twin, into=kept).status for _ in "12"] == [204, 400]
    assert teacher.pooled() == {kept: 2, other: 1}
    assert alias_in(tablets[1].get("/")) == kept

    file = teacher.get(f"/teacher/pupil.xlsx?choice={kept.replace(' ', '+')}").content
    sheets = {each.title: list(each.values) for each in openpyxl.load_workbook(io.BytesIO(file))}
    assert (len(sheets["Rolls"]), "shutbox-" in str(sheets["Records"])) == (3, True)
    assert [alias in str(sheets) for alias in aliases] == [True, False, False]

    assert teacher.do("erase_pupil", alias=kept).status == 204
    assert "Join your class" in tablets[0].get("/").text
    folder = room.store.database.path.parent
    assert not [it for it in folder.glob("class-*") if kept.encode() in it.read_bytes()]


def test_a_restored_copy_has_other_passes_and_loses_an_erased_pupil_too(room):
    ada, li = listed(room)
    room.teacher.manage("restore", "any", room.teacher.get("/teacher/backup").content)
    assert li["pass"][:4] not in str(room.teacher.state("pupils")["view"]["pupils"])
    assert room.store.setting("id") in Tablet(room.origin).get(f"/join/{li['card']}").url
    room.teacher.do("erase_pupil", alias=ada["alias"])
    files = [it for it in room.store.database.path.parent.rglob("*") if it.suffix != ".lock"]
    held = b"".join(file.read_bytes() for file in files if file.is_file())
    assert (b"Lovelace" in held, b"Li Wei" in held) == (False, True)


def test_the_teacher_is_told_when_the_cards_address_has_gone(room):
    listed(room)
    assert len(re.findall("<li translate", room.teacher.get("/teacher/cards").text)) == 2
    for origin, moved in ((room.origin, False), ("http://laptop.invalid:8866", True)):
        room.teacher.do("printed", origin=origin)
        assert (origin in room.teacher.state("pupils")["view"]["moved"]) == moved
