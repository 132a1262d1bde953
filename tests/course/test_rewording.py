"""A question whose words have changed, while its computed answer has not."""

import json
import shutil

import pytest

from shutbox_widgets.course.authoring.child_process import worked_out
from shutbox_widgets.course.authoring.commands import check
from shutbox_widgets.course.authoring.form import own_lessons
from shutbox_widgets.course.authoring.form.items import ItemError
from shutbox_widgets.course.authoring.form.reading import form_of
from shutbox_widgets.course.lessons import calls, reading, rewording
from shutbox_widgets.course.markup import prose
from tests.course.forms import THREE, asked, find, form_for, written
from tests.course.pupil import LESSONS, NOTEBOOKS, write_notebook

NINE = "You roll two dice. What is the probability that the total is 9?"


def test_a_reworded_question_waits_for_its_answer_to_be_confirmed(tmp_path):
    form = form_for(THREE)
    item = find(form, "the total is 7?")
    item["now"]["fields"]["prompt"] = "Find P(7) with two dice."
    with pytest.raises(ItemError, match="confirm") as refusal:
        written(form, tmp_path)
    assert refusal.value.key == item["key"]
    item["now"]["fields"]["confirmed"] = "Find P(7) with two dice."
    file = written(form, tmp_path).outline.path
    assert "over(chance(7))" in file.read_text("utf-8")
    file.write_text(file.read_text("utf-8").replace("P(7)", "P(8)"), "utf-8")
    assert next(check(file)).mistake


def test_rewording_in_jupyterlab_fails_the_check_and_holds_back_the_answer(tmp_path):
    file = tmp_path / "mine.ipynb"
    file.write_text(THREE.read_text("utf-8").replace("total is 7?", "total is 9?"), "utf-8")
    problem, mistake = next(check(file))
    assert mistake
    key = prose.plain(json.loads(worked_out(file, "papers"))["key"])
    assert key.partition(NINE)[2].lstrip().startswith("The question 'seven' has been reworded")
    question = asked(reading.content_of(file), "seven")
    assert (question.prompt, question.kind, question.why) == (NINE, "written", "")
    fields = find(form_of(reading.content_of(file)), NINE)["now"]["fields"]
    assert (fields["confirmed"], fields["answer"]) == ("", "6/36")
    notebook = json.loads(file.read_bytes())
    cell = next(it for it in notebook["cells"] if NINE in "".join(it["source"]))
    cell["source"].insert(0, problem[problem.index("# Confirmed") :] + "\n")
    file.write_text(json.dumps(notebook), "utf-8")
    assert not next(check(file)).mistake


def test_a_reworded_copy_is_found_among_our_lessons_as_on_a_site(tmp_path, monkeypatch):
    shutil.copytree(LESSONS, folder := tmp_path / "lessons")
    file = folder / "mine.ipynb"
    file.write_text(THREE.read_text("utf-8").replace("total is 7?", "total is 9?"), "utf-8")
    monkeypatch.setattr(calls, "content_root", lambda: tmp_path)
    assert {it.name for it in calls.our_lessons()} == {it.name for it in NOTEBOOKS}
    assert asked(reading.content_of(file), "seven").kind == "written"


SETUP = f"py {reading.read_lesson(THREE).setup.text}"
OURS = {it.name: it.text for it in reading.read_lesson(THREE).questions}
REWRITTEN = f"lesson.probability('seven', {NINE!r}, over(chance(7)), why='Count the nines.')"
DUPLICATE = OURS["seven"].replace('"seven"', '"nine"').replace("is 7?", "is 9?")


@pytest.mark.parametrize(
    ("cells", "found"),
    [
        ([REWRITTEN, OURS["not-seven"]], ["seven"]),
        ([DUPLICATE], ["nine"]),
        ([DUPLICATE.replace("chance(7)", "chance(9)")], []),
        ([REWRITTEN], []),  # Nothing shows that this author has ever seen our lesson.
    ],
)
def test_a_question_is_known_by_its_reason_or_by_the_lesson_around_it(tmp_path, cells, found):
    code = (f"py {cell}" for cell in cells)
    file = write_notebook(tmp_path / "mine.ipynb", "# Mine", SETUP, "## One", *code)
    assert [part.name for part in reading.content_of(file).unconfirmed] == found


def test_a_copy_knows_its_own_wording_whatever_becomes_of_ours(tmp_path, monkeypatch):
    file = own_lessons.copy_lesson(THREE, tmp_path)
    later = frozenset(cell.replace("is 7?", "is seven?") for cell in calls.our_cells())
    monkeypatch.setattr(rewording, "our_cells", lambda: later)
    assert not reading.content_of(file).unconfirmed
    file.write_text(file.read_text("utf-8").replace("is 7?", "is seven?"), "utf-8")
    assert [part.name for part in reading.content_of(file).unconfirmed] == ["seven"]
