"""The line from the teacher to open pages: who may speak and hear, how much, and how often."""

import json
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from shutbox_widgets.classroom.class_folder import open_class
from shutbox_widgets.hosts.pages.catalogue import PLAY, Catalogue
from shutbox_widgets.hosts.server.audience import BURST, SOCKETS_EACH
from shutbox_widgets.hosts.server.running_class import SUMMONS_SECONDS, Classroom
from tests import servers
from tests.tablet import PATIENCE, Tablet, Teacher, socket_at

LESSON, ANOTHER, *_ = (name for name, page in Catalogue().pages().items() if page.is_lesson)
ORDERS = {
    "send": {"page": LESSON},
    "feature": {"page": LESSON},
    "pause": {"paused": True},
    "pace": {"page": LESSON, "first": 1, "last": 2},
    "tell": {"question": "any", "told": True},
}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with servers.shutbox_class(tmp_path_factory.mktemp("class")) as server:
        yield server


@pytest.fixture
def pupil(room):
    tablet = Tablet(room.origin)
    tablet.join(room.pupils_link)
    return tablet


def line_of(tablet, **headers):
    return socket_at(tablet, "/class/news", **headers)


def heard(line, wanted=bool):
    while not wanted(news := json.loads(line.recv(PATIENCE))):
        pass
    return news


def closing_code(line):
    with pytest.raises(ConnectionClosed) as closed:
        heard(line, lambda _: False)
    return closed.value.rcvd.code


@pytest.mark.parametrize("name", ORDERS)
def test_an_order_needs_the_teacher_and_must_be_small_and_sound(room, pupil, name):
    teacher, body = Teacher(room), json.dumps(ORDERS[name]).encode()
    before = teacher.state()["steering"], teacher.state()["featured"]
    assert pupil.get(f"/teacher/do/{name}", body, {"X-XSRFToken": pupil.xsrf}).status == 403
    assert teacher.get(f"/teacher/do/{name}", body).status == 403  # As from another site.
    first = next(iter(ORDERS[name]))
    assert "too much" in teacher.do(name, **{**ORDERS[name], first: "x" * 2000}).text
    assert teacher.do(name, **{**ORDERS[name], first: 7}).status == 400
    assert (teacher.state()["steering"], teacher.state()["featured"]) == before


def test_only_real_pages_and_steps_can_be_ordered(room):
    teacher = Teacher(room)
    assert teacher.do("send", page="//elsewhere.invalid/").status == 400
    for page, first, last in ((PLAY, 1, 1), (LESSON, 0, 1), (LESSON, 3, 2), (LESSON, 99, None)):
        assert "no such steps" in teacher.do("pace", page=page, first=first, last=last).text


def test_a_pace_outlasts_a_game_but_not_another_lesson(room):
    teacher = Teacher(room)
    teacher.do("pace", **ORDERS["pace"])
    for page, held in ((PLAY, (LESSON, 2)), (ANOTHER, (ANOTHER, None)), (LESSON, (LESSON, None))):
        teacher.do("feature", page=page)
        pace = teacher.state()["steering"]["pace"]
        assert (pace["page"], pace["last"]) == held


def test_open_and_late_pages_hear_the_same_and_the_teachers_stay_free(room, pupil):
    teacher = Teacher(room)
    with line_of(pupil) as early:
        assert not heard(early)["paused"]
        for name in ("send", "pause"):
            teacher.do(name, **ORDERS[name])
        news = heard(early, lambda news: news["paused"])
    assert news["summons"]["url"] == f"/voila/render/{LESSON}"
    assert news.keys() == {"run", "stamp", "today", "work", "paused", "summons"}
    with line_of(pupil) as late, line_of(teacher) as own:
        assert heard(late) == news
        assert heard(own) == {**news, "today": "", "work": "", "paused": False, "summons": None}
    teacher.do("pause", paused=False)


def test_a_pupil_who_comes_an_hour_later_is_not_sent(tmp_path, monkeypatch):
    store = open_class("main", tmp_path)
    store.order(sent={"url": "/", "at": 0})
    classroom = Classroom(store)
    for now, sent in ((SUMMONS_SECONDS - 1, True), (SUMMONS_SECONDS, False)):
        monkeypatch.setattr("time.time", lambda now=now: now)
        assert bool(classroom.news("pupil")["summons"]) == sent
    classroom.close()


def test_strangers_and_other_sites_hear_nothing(room, pupil):
    stranger = Tablet(room.origin)
    with line_of(stranger) as line, pytest.raises(ConnectionClosed):
        line.recv(PATIENCE)
    assert "Join your class" in stranger.get("/class/today").text
    with pytest.raises(InvalidStatus, match="403"), line_of(pupil, Origin="http://other.invalid"):
        pass


@pytest.mark.parametrize(("message", "code"), [('{"paused": true}', 1008), ("x" * 200, 1009)])
def test_a_page_that_speaks_is_cut_off(room, pupil, message, code):
    with line_of(pupil) as line:
        line.send(message)
        assert closing_code(line) == code
    assert not Teacher(room).state()["steering"]["paused"]


def test_one_device_has_few_lines_and_opens_them_slowly(room, pupil):
    with ExitStack() as stack:
        lines = [stack.enter_context(line_of(pupil)) for _ in range(SOCKETS_EACH + 1)]
        assert closing_code(lines[0]) == 4002
        assert heard(lines[-1])

    def refused():
        with line_of(pupil) as line:
            try:
                return not heard(line)
            except ConnectionClosed:
                return True

    assert any(refused() for _ in range(10 * BURST))
    with line_of(Teacher(room)) as line:
        assert heard(line)


def test_one_device_asks_for_todays_page_slowly(room, pupil):
    assert any(pupil.get("/class/today").status == 429 for _ in range(10 * BURST))
    assert Teacher(room).get("/class/today").status == 200


def test_deleting_the_class_ends_its_lines_and_its_orders(room, pupil):
    teacher = Teacher(room)
    teacher.do("pause", paused=True)
    with line_of(pupil) as line:
        heard(line)
        teacher.manage("delete")
        assert closing_code(line) == 4001
    assert not teacher.state()["steering"]["paused"]
