"""What release 0.2 left in a browser, or copied to the class's file."""

import json

import pytest

from shutbox_widgets.classroom.old_records import take_in
from shutbox_widgets.classroom.store import ClassStore
from tests.classroom.reading import answers, from_sample, hand
from tests.pupils import PupilPage, link_to
from tests.widgets.player import SAMPLES

NAME = "lessons/03-which-total-wins.ipynb"
LESSON = f"sb.PacedLesson({str(SAMPLES.parents[1] / NAME)!r})"
KEY = f"shutbox-lesson:/voila/render/{NAME}:key:03-which-total-wins"
ROLLS = (SAMPLES / "rolls-v1.json").read_text("utf-8")


def lesson_with(*answered):
    tries = {name: {"responses": ["7"], "shown": False} for name in answered}
    return json.dumps({"answers": tries, "format": "shutbox-lesson", "step": 1, "version": 2})


def answered(store, pupil):
    return set(PupilPage(link_to(store, pupil), LESSON, NAME).widget._save()["answers"])


@pytest.mark.parametrize("better", ["copy", "browser"])
def test_the_fuller_of_a_version_2_copy_and_a_browsers_record_is_kept(file, better):
    texts = {"copy": lesson_with(), "browser": lesson_with(), better: lesson_with("a", "b")}
    from_sample(
        file,
        "class-v2.sql",
        f"INSERT INTO progress VALUES ('sample-token', '{KEY}', '{texts['copy']}')",
    )
    store = ClassStore(file)
    assert answered(store, "sample-token") == ({"a", "b"} if better == "copy" else set())
    take_in(store, "sample-token", {KEY: texts["browser"]}, "")
    assert (answered(store, "sample-token"), answered(store, store.join())) == ({"a", "b"}, set())


def test_old_records_replace_a_page_that_was_only_opened_but_never_newer_work(store):
    held = {"shutbox-rolls:/voila/render/lessons/my%20own.ipynb:RollingLab#1": ROLLS}
    looked, worked = (
        PupilPage(link_to(store, store.join()), name="lessons/my own.ipynb") for _ in range(2)
    )
    worked.send("tap", total=7)
    for page in (looked, worked):
        take_in(store, page.session.classroom.pupil, held, "")
        page.send("nudge")
    assert looked.widget.rolls > worked.widget.rolls == 1


def test_a_record_under_its_first_name_is_found(store):
    page = PupilPage(link_to(store, pupil := store.join()))
    name = f"shutbox-rolls:/voila/render/notebooks/own.ipynb:{page.widget._keeper.first_slot}"
    take_in(store, pupil, {name: ROLLS, "shutbox-heir": "x", "shutbox-bests": "{oops"}, "")
    page.send("nudge")
    before = page.widget.rolls
    page.send("tap", total=7)
    assert PupilPage(link_to(store, pupil)).widget.rolls == before + 1 > 1


def test_reports_that_waited_in_a_browser_count_once_and_only_as_they_were_sealed(store):
    key = "shutbox-outbox:/voila/render/notebooks/own.ipynb:RollingLab#1"
    sample = (SAMPLES / "outbox-v1.json").read_text("utf-8")
    take_in(store, store.join("sample-token"), {key: sample.replace("false", "true")}, "seal")
    take_in(store, store.join(), {key: sample}, "seal")
    assert (hand(store), answers(store)) == ([], [])
    for _ in range(2):
        take_in(store, "sample-token", {key: sample}, "seal")
    assert (hand(store), len(answers(store))) == ([{7: 2}], 1)
