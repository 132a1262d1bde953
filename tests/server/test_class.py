import copy
import json
import os
import re

import pytest
from websockets.exceptions import ConnectionClosed

import shutbox_widgets as sb
from shutbox_widgets.classroom.store import MOST_NAMES_EACH
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.server.class_mode.guesses import FREE_GUESSES, SECONDS_PER_GUESS
from shutbox_widgets.hosts.server.rate_limit import RateLimit
from tests import servers
from tests.classroom.reading import damage, from_sample
from tests.tablet import PLAY, Tablet, Teacher, alias_in

LESSON = next(page for page in Catalogue().pages().values() if page.is_lesson).file.stem
TEACHER_ONLY = [
    "/teacher",
    "/teacher?key=guess",
    "/teacher/state?tab=join",
    "/teacher/rolls.csv",
    "/teacher/topics",
    "/teacher/present",
    "/teacher/backup",
    "/teacher/markbook.xlsx",
    f"/teacher/{LESSON}/guide",
    f"/teacher/{LESSON}/key",
    "/teacher/chance/plan",
    "/teacher/chance/test",
    "/teacher/chance/answers",
]


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with servers.shutbox_class(tmp_path_factory.mktemp("class"), "--max-kernels", 2) as server:
        yield server


def pupil_of(server):
    tablet = Tablet(server.origin)
    tablet.alias = tablet.join(server.pupils_link)
    return tablet


def test_a_stranger_gets_no_page_kernel_or_data(room):
    stranger = Tablet(room.origin)
    for address in ("/", "/how-to-play", f"/voila/render/{PLAY}", "/api/kernels", "/voila/tree"):
        assert "Join your class" in stranger.get(address).text, address
    assert stranger.get("/join/guess").status == 403
    for reply in map(stranger.get, TEACHER_ONLY):
        assert reply.status == 403 or "Join your class" in reply.text
    assert not room.children()


def test_the_teachers_things_need_the_key_which_no_page_shows(room):
    pupil, teacher = pupil_of(room), Teacher(room)
    key = room.teacher_link.partition("key=")[2]
    assert "/teacher" not in pupil.get("/").text
    for address in TEACHER_ONLY:
        assert pupil.get(address).status == 403, address
        reply = teacher.get(address)
        assert reply.status == 200, address
        assert key not in reply.text + reply.url
    assert pupil.get("/teacher/do/new_pool", b"{}", {"X-XSRFToken": pupil.xsrf}).status == 403
    assert teacher.get("/teacher/do/new_pool", b"{}").status == 403  # As from another site.
    assert teacher.do("feature", page="../secret").status == 400
    assert teacher.do("drop", entries="all").status == 400


def test_a_pupil_reaches_no_source_or_other_file(room):
    pupil = pupil_of(room)
    for address in (
        f"/voila/render/lessons/{LESSON}.md",
        f"/voila/files/{PLAY}",
        "/voila/api/contents",
        "/voila/render/lessons/..%2fpyproject.toml",
        "/voila/render/lessons/..%2fdocs/teaching/pictures/board.webp",
        "/assets/0/..%2fapp.py",
        "/api/kernels",
    ):
        assert pupil.get(address).status == 404, address


def test_a_lesson_is_sent_as_one_widget_without_its_cells(room):
    pupil = pupil_of(room)
    reply = pupil.get(f"/voila/render/lessons/{LESSON}.ipynb")
    assert reply.text.count('"sb-notebook-cell"') == 1
    assert "PacedLesson" not in reply.text
    assert "sb-prose" not in reply.text


def test_a_full_class_refuses_politely_but_keeps_the_teacher_a_place(room):
    first, second, late = pupil_of(room).open(), pupil_of(room).open(), pupil_of(room)
    refusal = late.get(f"/voila/render/{PLAY}")
    assert refusal.status == 503
    assert "The class is full" in refusal.text
    Teacher(room).open().close()
    assert first.act("roll")["area"]["sum"]
    first.close()
    late.open().close()
    second.close()


def test_guesses_are_limited_without_locking_out_the_class(tmp_path):
    with servers.shutbox_class(tmp_path) as server:
        code, typist, guesser = Teacher(server).state()["code"], *map(Tablet, [server.origin] * 2)
        for tablet in (typist, guesser):
            tablet.get("/")
        assert "sb-site-alias" in typist.post("/join", code=f" {code[:3]}-{code[3:]} ".lower()).text
        statuses = [guesser.post("/join", code="AAAAAA").status for _ in range(3 * FREE_GUESSES)]
        assert statuses[0] == 403
        assert 429 in statuses
        assert pupil_of(server).alias
        assert typist.get("/how-to-play").status == 200


def test_a_limited_address_recovers_and_does_not_affect_others():
    now = 0
    limit = RateLimit(FREE_GUESSES, SECONDS_PER_GUESS, lambda: now)
    assert sum(limit.spend("guesser") for _ in range(1000)) == FREE_GUESSES
    assert not limit.allows("guesser")
    assert limit.allows("neighbour")
    now += SECONDS_PER_GUESS
    assert limit.allows("guesser")


@pytest.mark.skipif(os.name != "posix", reason="kill -9 is a Unix signal")
def test_a_killed_server_resumes_under_the_same_link_and_counts_nothing_twice(tmp_path):
    with servers.shutbox_class(tmp_path) as first:
        pupil = pupil_of(first)
        tab = pupil.open()
        tab.act("roll")
        assert "Saved" in tab.frame["classroom"]["text"]
        workers = first.children()
        first.process.kill()
        tab.socket.close()
        servers.wait_until(lambda: not servers.alive(workers), "the workers ended")
    with servers.shutbox_class(tmp_path) as second:
        assert (second.pupils_link, second.teacher_link) == (first.pupils_link, first.teacher_link)
        teacher, restored = Teacher(second), pupil.open("notebooks/play.ipynb")
        assert restored.frame["view"]["area"]["faces"] == tab.frame["view"]["area"]["faces"]
        assert teacher.pooled() == {pupil.alias: 1}
        assert pupil.alias in teacher.get("/teacher/rolls.csv").text

        teacher.manage("delete")
        assert "Join your class" in pupil.get("/").text
        assert Tablet(second.origin).get(second.pupils_link).status == 403
        assert pupil.alias not in json.dumps(teacher.state("rolls"))
        restored.socket.close()
    assert "Traceback" not in "".join(second.lines)


def test_a_challenge_gives_the_same_dice_and_ranks_score_and_decisions(room):
    teacher, first_rolls = Teacher(room), set()
    teacher.do("new_challenge")
    for _ in range(2):
        tab = pupil_of(room).open("notebooks/challenge.ipynb")
        first_rolls.add(tuple(tab.act("roll")["area"]["faces"]))
        tab.act("hint")
        assert tab.frame["error"] == "Hints are turned off."
        while not (view := tab.frame["view"])["result"]:
            open = [tile["number"] for tile in view["area"]["tiles"] if tile["standing"]]
            for tile in sb.Rules().legal_moves(open, tuple(view["area"]["faces"]))[-1]:
                tab.act("pick", tile=tile)
            tab.act("shut")
            tab.act("roll")
        tab.close()
    ranked = teacher.state("challenge")["view"]
    assert len(first_rolls) == 1
    penalty = view["result"]["figures"][0]["value"]
    assert [(row["place"], row["value"]) for row in ranked["byScore"]] == [(1, penalty)] * 2
    assert [row["place"] for row in ranked["byChoices"]] == [1, 1]


def test_a_shared_tablet_starts_clean_and_can_go_back(room):
    tablet = pupil_of(room)
    first = tablet.open()
    joined = len(Teacher(room).state()["pupils"])
    twin = copy.deepcopy(list(tablet.cookies))
    second = alias_in(tablet.post("/choose-pupil", nonce="one form"))
    for cookie in twin:  # A second tap, sent before the first was answered.
        tablet.cookies.set_cookie(cookie)
    home = tablet.post("/choose-pupil", nonce="one form")
    assert alias_in(home) == second != tablet.alias
    assert len(Teacher(room).state()["pupils"]) == joined + 1
    with pytest.raises(ConnectionClosed):
        first.hear()
    tab = tablet.open()
    assert tab.frame["owner"] != first.frame["owner"]
    assert tab.frame["owner"][0] in home.text
    tab.close()
    asked = tablet.post("/switch-pupil").text
    assert re.findall('name="alias" value="(.+?)"', asked) == [second, tablet.alias]
    assert "Who is using this?" in tablet.get(f"/voila/render/{PLAY}").text
    assert alias_in(tablet.post("/choose-pupil", alias=tablet.alias)) == tablet.alias


def test_running_out_of_names_is_explained(room):
    tablet = pupil_of(room)
    replies = [tablet.post("/choose-pupil") for _ in range(MOST_NAMES_EACH)]
    assert [reply.status for reply in replies[-2:]] == [200, 507]
    assert "all the names" in replies[-1].text
    assert "Traceback" not in "".join(room.lines)


def test_joining_leads_on_to_our_page_that_was_asked_for_and_nowhere_else(room):
    code = Teacher(room).state()["code"]
    for wanted, reached in (("/voila/render/none.ipynb",) * 2, ("//127.0.0.1/voila/render/x", "/")):
        stranger = Tablet(room.origin)
        stranger.get("/")
        url = stranger.post("/join", code=code, next=wanted).url
        assert re.fullmatch(rf"{room.origin}/c/\w+{reached}", url)


def test_a_request_sent_twice_starts_one_challenge_and_one_pool(room):
    teacher = Teacher(room)
    before = teacher.state("challenge")
    for _ in range(2):
        teacher.do("new_challenge", after=before["view"]["number"])
        teacher.do("new_pool", after=before["pool"])
    after = teacher.state("challenge")
    assert after["view"]["number"] - before["view"]["number"] == after["pool"] - before["pool"] == 1
    labels = [page["label"] for page in after["pages"]]
    assert labels[:2] == ["The board", "The challenge"]
    assert labels[2] == "Making numbers · Lesson 1: How can I make my roll?"


@pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file be removed")
def test_the_teacher_is_told_of_a_damaged_or_removed_file_and_can_save_it(tmp_path):
    file = from_sample(
        tmp_path / "class-main.sqlite", "class-v1.sql", "DELETE FROM settings WHERE name = 'port'"
    )
    with servers.shutbox_class(tmp_path) as server:
        teacher = Teacher(server)
        damage(file, "answers")
        pupil_of(server)  # Any write makes the server read the file afresh.
        for tab, words, harm in (("answers", "damaged", None), ("join", "removed", file.unlink)):
            harm and harm()
            state = teacher.state(tab)
            assert words in state["trouble"]
            assert state["rescuable"]
            assert teacher.do("rescue").status == 204
            assert not teacher.state(tab)["trouble"]
            assert teacher.pooled() == {"Brave Otter": 3}
        assert ".damaged-" in teacher.state()["rescued"]
        assert pupil_of(server).alias
    assert "Traceback" not in "".join(server.lines)
