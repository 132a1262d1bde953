"""A pupil's real lesson, and what the teacher's tabs and exports then say of it."""

import pytest

import shutbox_widgets as sb
from shutbox_widgets.classroom import results
from shutbox_widgets.classroom.class_folder import open_class
from shutbox_widgets.classroom.markbook import markbook
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.server.class_mode.teacher.answers import answers_view, presented_answers
from shutbox_widgets.hosts.server.class_mode.teacher.progress import progress_view
from shutbox_widgets.hosts.server.running_class import Classroom
from tests.course.pupil import write_notebook
from tests.pupils import sit_down


@pytest.fixture
def room(tmp_path, monkeypatch):
    store = open_class("main", tmp_path)
    sit_down(store, monkeypatch)
    write_notebook(
        tmp_path / "own.ipynb",
        "# Sevens",
        "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()",
        "## Count",
        'py lesson.probability("seven", "P(7)?", "6/36", wrong={"1/7": "Order matters."})',
        'py lesson.number("ways", "How many ways?", 6)',
    )
    room = Classroom(store)
    room.pages = list(Catalogue(tmp_path).pages().values())
    room.lesson = sb.PacedLesson(tmp_path / "own.ipynb")._first
    room.lesson._act("hello", stored={})
    yield room
    store.database.close()


def answer(room, name, *responses):
    for response in responses:
        room.lesson._act("answer", id=f"own/{name}", response=response)


def standing(room):
    return progress_view(room, "", room.pages)["pupils"][0]["steps"][0]


def test_a_pupil_is_stuck_only_until_they_are_shown_the_answer(room):
    answer(room, "seven", "1/2", "1/3")
    assert standing(room) == "stuck"
    room.lesson._act("show", id="own/seven")
    assert standing(room) == "working"
    answer(room, "ways", "6")
    assert standing(room) == "shown"


def test_a_pupil_whose_teacher_gives_the_answer_is_not_stuck(room):
    answer(room, "seven", "1/2", "1/3")
    room.background_store.order(told=["own/seven"])
    room.settings = room.background_store.settings()
    assert standing(room) == "working"


def test_a_first_answer_is_shown_and_exported_as_it_was_typed(room):
    answer(room, "seven", " 3/21", "1/6")
    answer(room, "ways", "6 silly geese")
    for question in ("own/seven", "own/ways"):
        room.background_store.reveal(question, True)
    asked = answers_view(room, "", room.pages)["questions"]
    assert [it["answers"][0]["answer"] for it in asked] == ["3/21", "6 silly geese"]
    assert markbook(room.background_store)[1][4:] == ["3/21", "6 silly geese"]
    assert "3/21" in results.export(room.background_store, "answers")[1]
    assert presented_answers(room, "own/ways")["questions"][0]["answers"][0]["answer"] == "6"
