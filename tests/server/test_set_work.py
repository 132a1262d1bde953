"""Setting work and getting it back marked, against a running class."""

import csv
import io
import re
from contextlib import closing

import openpyxl
import pytest

from shutbox_widgets.classroom import assignments, roster
from shutbox_widgets.classroom.class_folder import open_class
from shutbox_widgets.classroom.reports import Answer, Arrival, Practised
from shutbox_widgets.course.assignments.assignment import Assignment
from shutbox_widgets.course.assignments.attempt import Attempt
from shutbox_widgets.course.assignments.hand_ins import HandIn
from shutbox_widgets.course.markup.prose import plain
from shutbox_widgets.course.questions.kinds import Written
from tests import servers
from tests.course.pupil import LESSONS, WRITTEN, content_of, right_response, write_notebook
from tests.pupils import PupilPage, link_to
from tests.tablet import Tablet, Teacher
from tests.widgets.test_quiz import HOMEWORK, chance_in, handed_in

QUIZ = {"sections": [["totals", 1, 3]], "feedback": "end", "own_numbers": True}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    write_notebook(folder / "own.ipynb", "# Our own page")
    with servers.shutbox_class(folder, "--lessons", folder) as server:
        server.teacher, server.store = Teacher(server), open_class("main", folder)
        with closing(server.store.database):
            yield server


@pytest.fixture
def room(server):
    """A class of three, with nothing set."""
    for work in assignments.given(server.store):
        do(server, "delete_work", id=work.id)
    for pupil in roster.everyone(server.store):
        server.store.forget(pupil["token"])
    do(server, "add_names", pasted="Ada King\nBen Ng\nCy Roe")
    server.ada, server.ben, server.cy = roster.everyone(server.store)
    return server


def do(room, name, **arguments):
    reply = room.teacher.do(name, **arguments)
    assert reply.status == 204, reply.text


def newest(room):
    return assignments.given(room.store)[-1].id


def sit(room, pupil, id, *responses, finish=True):
    """None stands for the right answer, found by counting."""
    page = PupilPage(link_to(room.store, pupil["token"]), "sb.Quiz()", "notebooks/quiz.ipynb")
    questions = page.send("open", link=id)["view"]["questions"]
    for question, response in zip(questions, responses, strict=False):
        card = question["card"]
        response = response or str(chance_in(plain(card["prompt"])))
        page.send("answer", id=card["id"], response=response)
    return page.send("finish", link=id)["view"] if finish else page


def book(room, id=""):
    return room.teacher.state("markbook", id)["view"]


def totals(room):
    return [line["totals"] for line in book(room)["lines"]]


def own_list(room, pupil):
    tablet = Tablet(room.origin)
    tablet.get(f"/join/{pupil['card']}")
    assert len(re.findall(r"<a\b", tablet.get("/").text)) <= 25
    return tablet.get("/work").text


def test_the_markbook_is_in_the_order_of_the_names_as_they_are_written(room):
    do(room, "add_names", pasted="Zoe Adams\nÁlvaro Ruiz")
    do(room, "set_quiz", **QUIZ, seed="1")
    names = [line["name"] for line in book(room)["lines"]]
    assert names == ["Ada King", "Álvaro Ruiz", "Ben Ng", "Cy Roe", "Zoe Adams"]


def test_each_pupil_has_their_own_list_and_can_open_nothing_else(room):
    assert "not set you any work" in own_list(room, room.ada)
    for number in range(6):
        due = f"2099-01-0{9 - number}"
        do(room, "set_quiz", **QUIZ, seed=str(number), title=f"For all {number}", due=due)
    # With a challenge and a lesson under way, the home page is at its fullest.
    do(room, "new_challenge")
    begun = content_of(LESSONS / "05-survive-this-roll.ipynb").outline.id
    room.store.save(room.ada["token"], Arrival(begun, "Lesson 5", 1, 5))
    for _ in range(2):
        do(room, "set_quiz", **QUIZ, seed="x", title="<Ada's>", pupils=[room.ada["alias"]])
    assert len(assignments.given(room.store)) == 7
    listed = own_list(room, room.ada)
    assert listed.index("&lt;Ada") < listed.index("For all 5") < listed.index("For all 0")
    assert "Ada&" not in own_list(room, room.ben)
    assert "opens no quiz" in sit(room, room.ben, newest(room))["note"]
    do(room, "change_work", id=newest(room), due="2020-01-01", pupils=None)
    assert "Was due" in own_list(room, room.ben)
    for wrong, cause in (({"pupils": []}, "at least one"), ({"due": "2027-02-30"}, "not a date")):
        assert cause in room.teacher.do("set_quiz", **QUIZ, seed="y", **wrong).text


def test_an_overruled_mark_counts_everywhere_but_only_for_the_answer_that_was_seen(room):
    do(room, "set_quiz", **QUIZ, seed="1", title="=Week 1")
    id, ada, ben = newest(room), room.ada["alias"], room.ben["alias"]
    sit(room, room.ada, id, None, "1/11")
    page = sit(room, room.ben, id, "1/11", finish=False)
    assert totals(room) == [[["finished", 1, 3]], [["begun", 0, 3]], [["missing", 0, 0]]]
    view = book(room, id)
    assert view["missing"] == "Not handed in: Ben Ng and Cy Roe"
    assert [(said[:3], who) for said, who in view["mistakes"]] == [("2 ×", "Ada King and Ben Ng")]

    do(room, "mark", id=id, alias=ada, question="2", right=True)
    do(room, "mark", id=id, alias=ben, question="1", right=True)
    page.send("answer", id=f"{id}/1", response="1/13")
    assert totals(room)[:2] == [[["finished", 2, 3]], [["begun", 0, 3]]]
    assert "2 of 3" not in own_list(room, room.ada)
    do(room, "close_work", id=id, closed=True)
    assert "2 of 3" in own_list(room, room.ada)
    assert "over" in page.send("answer", id=f"{id}/2", response="1/2")["error"]
    rows = list(csv.reader(room.teacher.get(f"/teacher/marks.csv?choice={id}").text.splitlines()))
    assert rows[0][2] == "'=Week 1: State"
    assert [*rows[1][1:8], rows[1][9]] == ["Ada King", "Finished", *"23110", "'1/11"]
    assert room.teacher.state("topics")["view"]["lines"][0]["counts"] == [[2, 2]]
    for sheet, heading in (("marks", "Week 1: Nota"), ("topics", "Aciertos a la primera")):
        assert heading in room.teacher.get(f"/teacher/{sheet}.csv?language=es").text
    room.teacher.get("/teacher?language=en")
    do(room, "mark", id=id, alias=ada, question="2", right=None)
    assert totals(room)[0] == [["finished", 1, 3]]


def test_hand_ins_go_to_their_pupils_and_nothing_doubtful_changes_a_mark(room):
    do(room, "set_link", link=f"https://example.org/?path=quiz.ipynb&set={HOMEWORK.code}")
    ada, other = handed_in("king, ada", 3), Assignment.quiz([("totals", 1, 3)], "other")
    files = {
        "ada.txt": ada,
        "again.txt": ada,
        "cut.txt": handed_in("Cy Roe", 1)[:-40],
        "other.txt": handed_in("Cy Roe", 3, other),
        "benny.txt": handed_in("Benny", 2),
        "essay.txt": "x" * 200_000,
    }
    do(room, "hand_in", id="", names=list(files), texts=list(files.values()))
    first, *problems = room.teacher.state()["notice"].splitlines()
    assert first == "1 hand-in was marked."
    assert [it.split(".")[0] for it in problems] == ["again", "cut", "other", "essay"]
    assert totals(room) == [[["finished", 3, 3]], *[[["missing", 0, 0]]] * 2]
    [query] = book(room)["queries"]
    assert query["pupils"][0]["label"] == "Ben Ng"
    for alias in (room.ben["alias"], room.cy["alias"], None):  # The first word stands.
        do(room, "whose", attempt=query["id"], alias=alias)
    assert totals(room)[1:] == [[["finished", 2, 3]], [["missing", 0, 0]]]
    sit(room, room.ben, HOMEWORK.id, None, None, None)
    do(room, "hand_in", id="", names=["second"], texts=[handed_in("Ben Ng", 0)])
    assert totals(room)[1] == [["finished", 2, 3]]
    assert "already handed in" in book(room)["queries"][0]["text"]


def test_a_lesson_is_marked_in_class_or_from_home_and_the_teacher_marks_its_writing(room):
    name = "05-survive-this-roll"
    content, lesson = content_of(LESSONS / f"{name}.ipynb"), Assignment.of_lesson(name, "1")
    items, prefix = content.items(), content.outline.id
    writing = next(it.id for it in items if isinstance(it.question, Written))
    checks = [
        it.id for it in items if not (it.question.predict or isinstance(it.question, Written))
    ]
    answer = Answer(f"{prefix}/{checks[0]}", "?", "4", True, lesson=prefix)
    room.store.save(room.ben["token"], answer)
    assert totals(room)[1] == [["finished", 1, 1]]  # It has not been set.

    do(room, "set_lesson", page=f"lessons/{name}.ipynb", seed="1")
    tries = {it.id: {"responses": [right_response(it.question)], "shown": False} for it in items}
    code = HandIn("Ada King", Attempt(lesson, "home", tries, True)).code
    do(room, "hand_in", id=lesson.id, names=["message"], texts=[f"Hello! {code} Thanks"])
    count = len(checks)
    assert totals(room)[:2] == [[["finished", count, count]], [["begun", 1, count]]]
    assert WRITTEN in [it["typed"] for it in book(room, lesson.id)["lines"][0]["answers"]]
    question = f"{prefix}/{writing}"
    do(room, "mark", id=lesson.id, alias=room.ada["alias"], question=question, right=False)
    assert totals(room)[0] == [["finished", count, count + 1]]
    assert f"{name}.ipynb" in own_list(room, room.cy)


def test_one_tap_sets_practice_on_the_weakest_topic_and_its_level_follows_the_pupil(room):
    tries = [("draws", 3, True), ("draws", 3, False), ("counting", 2, False), ("bonds", 1, True)]
    for at, (topic, level, right) in enumerate(tries):
        room.store.save(room.ada["token"], Practised(str(at), topic, level, "own", at, right))
    weakest = room.teacher.state("topics")["view"]["lines"][0]["weakest"]
    assert (weakest["topic"], weakest["level"]) == ("counting", 2)
    for _ in range(2):
        do(room, "set_weakest", alias=room.ada["alias"], topic="counting", level=2)

    levels, link = [], link_to(room.store, room.ada["token"])
    for right in map(int, "1110000111"):
        page = PupilPage(link, "sb.Practice()", "notebooks/practice.ipynb")  # After a refresh.
        assert page.send("take_up", id=newest(room))["view"]["given"]
        attempts = page.widget._run.attempts
        levels.append(page.widget.level)
        for response in ("987654", right_response(attempts.question))[right:]:
            page.send("answer", id=attempts.id, response=response)
        page.send("next", after=attempts.id)
    assert levels == [2, 2, 2, 3, 3, 2, 2, 1, 1, 1]
    assert totals(room) == [[["finished", 6, 10]], *[[["unset", 0, 0]]] * 2]
    assert book(room, newest(room))["lines"][0]["answers"][3]["typed"] == "987654"
    assert not page.send("topic", topic="bonds")["error"]


def test_practice_after_a_set_is_closed_does_not_count(room):
    do(room, "set_practice", topic="draws", level=1, adapts=False, seed="s")
    for at in range(3):
        room.store.save(room.ada["token"], Practised(str(at), "draws", 1, "s@2", at, True))
        do(room, "close_work", id=newest(room), closed=True)
    assert totals(room)[0] == [["begun", 1, 10]]


def test_merging_backups_and_erasing_cover_set_work(room):
    do(room, "set_quiz", **QUIZ, seed="1", pupils=[room.ben["alias"]])
    only_bens = newest(room)
    do(room, "set_quiz", **QUIZ, seed="2")
    sit(room, room.ben, only_bens, None, "7/123", None)
    sit(room, room.ben, newest(room), None, None)
    sit(room, room.ada, newest(room), None, finish=False)
    do(room, "mark", id=only_bens, alias=room.ben["alias"], question="2", right=True)
    do(room, "merge", alias=room.ben["alias"], into=room.ada["alias"])
    merged = [["finished", 2, 3], ["finished", 3, 3]]
    assert totals(room)[0] == merged
    assert (
        "You have finished"
        in sit(room, room.ada, only_bens, finish=False).send("nudge")["view"]["note"]
    )
    own = room.teacher.get(f"/teacher/pupil.xlsx?choice={room.ada['alias'].replace(' ', '+')}")
    assert openpyxl.load_workbook(io.BytesIO(own.content))["Attempts"].max_row == 3

    elsewhere = Teacher(room)
    assert not elsewhere.manage("restore", body=room.teacher.get("/teacher/backup").content)
    assert elsewhere.state("markbook")["view"]["lines"][0]["totals"] == merged
    do(room, "erase_pupil", alias=room.ada["alias"])
    for file in room.store.database.path.parent.glob("*.sqlite*"):
        assert b"7/123" not in file.read_bytes()
