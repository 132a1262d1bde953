"""The markbook, the presenter view and who is where, against one class of three."""

import csv
import io
import json
import re
import threading

import openpyxl
import pytest

from shutbox_widgets.classroom import results
from shutbox_widgets.classroom.class_folder import open_class
from shutbox_widgets.classroom.reports import Answer, Arrival
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.server.class_mode.teacher.actions import INTENT_OWNERS
from shutbox_widgets.hosts.server.class_mode.teacher.answers import answers_view
from shutbox_widgets.hosts.server.class_mode.teacher.progress import progress_view
from shutbox_widgets.hosts.server.running_class import Classroom
from tests import servers
from tests.classroom.reading import from_sample
from tests.course.pupil import write_notebook
from tests.tablet import Tablet, Teacher


def lesson_in_progress(folder):
    """Step 1 is a prediction, step 2 a check and step 3 a written answer."""
    store = open_class("main", folder)
    quick, slow, stuck, _absent = pupils = [store.join() for _ in range(4)]
    for pupil, tries, last in ((quick, "7", 2), (slow, "27", 2), (stuck, "23", 1)):
        reports = [Answer("guess", "Who wins?", "secret guess", None, lesson="race")]
        for attempt, said in enumerate(tries, 1):
            where = {"attempt": attempt, "lesson": "race", "step": 1, "mistake": f"Not {said}."}
            reports.append(Answer("check", "Likeliest?", said, said == "7", **where))
        if last == 2:
            text = "=1+1" if pupil == quick else "1/6 of rolls"
            reports.append(Answer("why", "Why?", text, None, kind="written", lesson="race", step=2))
        store.save_all(pupil, [(0, each) for each in [*reports, Arrival("race", "Race", last, 4)]])
    return store, [store.alias(pupil) for pupil in pupils]


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    store, aliases = lesson_in_progress(folder := tmp_path_factory.mktemp("class"))
    store.database.close()
    with servers.shutbox_class(folder) as server:
        server.aliases, server.folder = aliases, folder
        yield server


def test_the_grid_shows_who_is_where_but_not_what_they_predicted(room):
    state = Teacher(room).state("progress")
    grid = {pupil["alias"]: pupil["steps"] for pupil in state["view"]["pupils"]}
    assert [grid[alias] for alias in room.aliases] == [
        ["answered", "first", "answered", "unstarted"],
        ["answered", "later", "answered", "unstarted"],
        ["answered", "stuck", "unstarted", "unstarted"],
        ["unstarted"] * 4,
    ]
    assert "secret guess" not in json.dumps(state)


def test_only_the_laptop_names_each_mistake_and_who_is_still_to_answer(room):
    teacher = Teacher(room)
    teacher.do("reveal", question="check", shown=True)
    teacher.do("present", tab="answers", choice="check")
    check = teacher.state("answers")["view"]["questions"][1]
    assert (check["answers"][0]["mistake"], check["missing"]) == ("Not 2.", room.aliases[3:])
    [shown] = teacher.state("presenter")["view"]["questions"]
    assert (shown["answers"][0]["mistake"], shown["missing"]) == ("", [])


def test_a_pupil_with_a_question_to_go_is_still_working(tmp_path):
    store, aliases = lesson_in_progress(tmp_path)
    [quick, *_] = (pupil["token"] for pupil in results.pupils(store))
    store.save(quick, Answer("more", "And?", "7", True, lesson="race", step=2))
    pupils = progress_view(Classroom(store), "", [])["pupils"]
    standings = {pupil["alias"]: pupil["steps"][2] for pupil in pupils}
    assert [standings[alias] for alias in aliases[:2]] == ["first", "working"]


def test_a_lessons_own_file_orders_its_questions_and_says_when_a_step_is_finished(tmp_path):
    write_notebook(
        tmp_path / "own.ipynb",
        "# Sevens",
        "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()",
        "## Count",
        'py lesson.ponder("vote", "Is it fair?", ["Yes", "No"])',
        'py lesson.number("four", "How many ways make 4?", 3)',
        'py lesson.number("five", "How many ways make 5?", 4)',
    )
    store, _ = lesson_in_progress(tmp_path)
    pupil, pages = store.join(), list(Catalogue(tmp_path).pages().values())

    def standing_after(name, correct):
        store.save(pupil, Answer(f"own/{name}", name, "3", correct, lesson="own"))
        grid = progress_view(Classroom(store), "own", pages)["pupils"]
        return next(row["steps"] for row in grid if row["alias"] == store.alias(pupil))

    store.save(pupil, Arrival("own", "Sevens", 0, 1))
    assert standing_after("four", True) == ["working"]
    assert standing_after("five", True) == standing_after("vote", None) == ["first"]

    def listed():
        asked = answers_view(Classroom(store), "", pages)["questions"]
        return [(each["where"], each["tell"]) for each in asked]

    own = [("Sevens · Step 1", False), *((f"Sevens · Step 1 · Question {n}", True) for n in "12")]
    assert listed() == [*own, ("", True), ("", True), ("", False)]
    store.save(pupil, Answer("later", "Begun later?", "3", True))
    store.change(featured="lessons/own.ipynb")
    assert listed()[:3] == own


def test_the_presenter_marks_the_right_answer_only_once_pupils_have_it(room):
    teacher = Teacher(room)
    teacher.do("reveal", question="check", shown=True)
    teacher.do("present", tab="answers", choice="check")
    for told in (True, False):
        teacher.do("tell", question="check", told=told)
        [shown] = teacher.state("presenter")["view"]["questions"]
        assert any(group["correct"] for group in shown["answers"]) == told


def test_every_action_needs_the_teacher_and_has_a_limit_on_its_size(room):
    teacher, pupil = Teacher(room), Tablet(room.origin)
    pupil.join(room.pupils_link)
    names = [name[4:] for owner in INTENT_OWNERS for name in vars(owner) if name[:4] == "_on_"]
    assert {"label", "pause", "share"} < set(names)
    large, before = json.dumps({"text": "x" * 61_000}).encode(), teacher.state()
    for name in names:
        address = f"/teacher/do/{name}"
        assert pupil.get(address, b"{}", {"X-XSRFToken": pupil.xsrf}).status == 403, name
        assert teacher.get(address, b"{}").status == 403, name  # As from another site.
        body = json.dumps({"text": "x" * 4_000_001}).encode() if name == "hand_in" else large
        assert "too much" in teacher.get(address, body, {"X-XSRFToken": teacher.xsrf}).text, name
    assert teacher.state() == before


def test_the_presenter_shows_only_picked_writing_and_never_a_label(room):
    teacher = Teacher(room)
    teacher.do("label", alias=room.aliases[0], label="Ada L")
    teacher.do("present", tab="answers", choice="why")
    teacher.do("reveal", question="why", shown=True)
    questions = teacher.state("answers")["view"]["questions"]
    assert [each["question"] for each in questions] == ["guess", "check", "why"]
    assert teacher.state("presenter")["view"]["questions"][0]["work"] == []
    teacher.do("pick", entry=questions[2]["work"][1]["entry"], picked=True)
    [shown] = teacher.state("presenter")["view"]["questions"]
    assert [work["text"] for work in shown["work"]] == ["1/6 of rolls"]
    assert teacher.do("present", tab="pupils", choice="").status == 400
    for tab in ("presenter", "join", "progress", "answers", "pupils"):
        assert ("Ada L" in json.dumps(teacher.state(tab))) == (tab == "pupils")
    for tab in ("presenter", "progress"):
        assert ("Ada L" in json.dumps(teacher.state(tab, "labels:"))) == (tab == "progress")
    assert 'href="/' not in teacher.get("/teacher/present").text.partition("<body")[2]


def test_the_markbook_has_a_row_for_each_pupil_and_their_text_stays_text(room):
    teacher = Teacher(room)
    teacher.do("label", alias=room.aliases[1], label="=Bo")
    rows = list(csv.reader(teacher.get("/teacher/markbook.csv").text.splitlines()))
    assert rows[0][4:] == ["Who wins?", "Likeliest?", "Why?"]
    assert rows[2] == [room.aliases[1], "'=Bo", "0", "1", "secret guess", "2", "1/6 of rolls"]
    assert rows[4] == [room.aliases[3], "", "0", "0", "", "", ""]

    teacher.do("label", alias=room.aliases[0], label="bell\a")
    workbook = openpyxl.load_workbook(io.BytesIO(teacher.get("/teacher/markbook.xlsx").content))
    assert [cell.value for cell in workbook["Marks"]["C"][:5]] == ["Likeliest?", 1, 0, 0, None]
    first = workbook.active[2]
    assert [cell.value for cell in first[1:]] == ["bell", 1, 1, "secret guess", "7", "=1+1"]
    assert first[-1].data_type == "s"


def test_old_records_are_taken_only_from_their_owner_and_not_too_often(room):
    teacher, stranger, pupil, other = Teacher(room), *map(Tablet, [room.origin] * 3)
    other.join(room.pupils_link)
    owner = re.search(r"""data-owner='\["(\w+)""", pupil.get(room.pupils_link).text)[1]

    def hand_in(tablet, body):
        headers = {"X-XSRFToken": tablet.xsrf}
        return tablet.get(f"/class/old-records?owner={owner}", body.encode(), headers).status

    assert "Join your class" in stranger.get("/class/today").text
    assert [hand_in(each, "") for each in (teacher, stranger, other)] == [403] * 3
    for bad in ("[1]", '{"a": 1}', "{", '{"a": "\\ud83c"}'):
        assert hand_in(pupil, bad) == 400
    switches = {"format": "shutbox-switches", "version": 1, "pips": True, "large": True}
    large = json.dumps({**switches, "sound": False}) + " " * 200_000
    assert hand_in(pupil, json.dumps({"shutbox-switches": large})) == 204
    assert any(hand_in(pupil, "") == 429 for _ in range(500))


def test_a_pupil_is_served_while_the_teacher_waits(room):
    teacher, pupil = Teacher(room), Tablet(room.origin)
    pupil.join(room.pupils_link)
    other = open_class("main", room.folder)
    waiting = threading.Thread(target=teacher.do, args=["new_pool"])
    with other.database.writing():  # The teacher's request cannot finish until this does.
        waiting.start()
        assert [pupil.get("/how-to-play").status for _ in range(5)] == [200] * 5
        assert waiting.is_alive()
    waiting.join()
    assert teacher.state()["pool"] == 2


def test_a_pupil_who_comes_by_a_pass_is_not_given_that_tablets_unowned_records(tmp_path):
    from_sample(tmp_path / "class-main.sqlite", "class-v1.sql")
    with servers.shutbox_class(tmp_path) as server:
        teacher, tablet = Teacher(server), Tablet(server.origin)
        [pupil] = [
            it for it in teacher.state("pupils")["view"]["pupils"] if it["alias"] == "Brave Otter"
        ]
        tablet.get("/")
        home = tablet.post("/join", code=pupil["code"]).text
    assert json.loads(re.search("data-owner='(.+?)'", home)[1])[1] is False
