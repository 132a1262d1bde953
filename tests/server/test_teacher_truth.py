"""What the teacher's page says and does agrees with what is there."""

import io
import json

import openpyxl
import pytest

from shutbox_widgets.classroom import results
from shutbox_widgets.classroom.class_folder import open_class
from shutbox_widgets.classroom.reports import Answer, Rolls
from tests import servers
from tests.tablet import Tablet, Teacher


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    store = open_class("main", folder := tmp_path_factory.mktemp("class"))
    pupil = store.join()
    store.save(pupil, Rolls("taps", {7: 3}, "real"))
    store.save(pupil, Answer("why", "Why?\ufffe", "=ru\uffffde\x00", None, kind="written"))
    alias, answer = store.alias(pupil), results.questions(store)["why"][0]["entry"]
    store.database.close()
    with servers.shutbox_class(folder) as server:
        server.alias, server.answer = alias, answer
        yield server


def test_undo_brings_back_only_what_was_dropped_on_its_own_tab(room):
    teacher = Teacher(room)

    def offers():
        tabs = ("rolls", "answers", "scores", "challenge")
        return {tab: batch for tab in tabs if (batch := teacher.state(tab)["dropped"])}

    teacher.do("drop_rolls", kind="hand", alias=room.alias, latest=False)
    assert list(offers()) == ["rolls"]
    teacher.do("drop", entries=[room.answer])
    batch = offers()["rolls"]
    for _ in range(2):
        teacher.do("undo_drop", batch=batch)
    assert teacher.pooled() == {room.alias: 3}
    assert teacher.state("answers")["view"]["questions"] == []
    teacher.do("undo_drop", batch=offers()["answers"])
    assert not offers()


def test_the_board_is_todays_page_like_any_other(room):
    teacher, pupil = Teacher(room), Tablet(room.origin)
    pupil.get(room.pupils_link)
    for _ in ("in a new class", "when the teacher goes back to it"):
        today = json.loads(pupil.get("/class/today").text)
        assert today["url"].endswith(teacher.state()["featured"])
        assert f'{today["url"]}"><small>Today' in pupil.get("/").text
        teacher.do("feature", page="notebooks/dice-sums.ipynb")
        teacher.do("feature", page="notebooks/play.ipynb")


def cells(teacher, name):
    content = teacher.get(f"/teacher/{name}").content
    return list(openpyxl.load_workbook(io.BytesIO(content)).active.values)


@pytest.mark.parametrize("name", [*results.EXPORTS, "markbook", "rolls_chart"])
def test_each_export_is_a_workbook_too(room, name):
    teacher = Teacher(room)
    heading = teacher.get(f"/teacher/{name}.csv").text.lstrip("\ufeff").splitlines()[0]
    assert ",".join(cells(teacher, f"{name}.xlsx")[0]) == heading


def test_no_character_in_an_answer_spoils_a_workbook(room):
    teacher = Teacher(room)
    assert cells(teacher, "markbook.xlsx")[1][4] == "=rude"
    assert cells(teacher, "answers.xlsx")[1][3:5] == ("Why?", "=rude")
    assert cells(teacher, "rolls.xlsx")[1][-2:] == (7, 3)
