"""Each unit's plan by day, and the work that it sets."""

import re
from html import escape

import pytest

from shutbox_widgets.course.assignments.assignment import Assignment
from shutbox_widgets.course.lessons.units import UNITS
from shutbox_widgets.course.markup.prose import html, plain
from shutbox_widgets.course.paper import sheets as paper
from shutbox_widgets.course.paper.unit_plan import days, sheets
from shutbox_widgets.course.practice.topics import what_it_asks
from shutbox_widgets.text import speaking
from tests import servers
from tests.course.pupil import NOTEBOOKS, content_of
from tests.tablet import Tablet, Teacher

each_unit = pytest.mark.parametrize("unit", UNITS, ids=lambda unit: unit.id)


def work_of(unit):
    return [work for day in days(unit, {}) for work in day.work]


def test_making_numbers_is_a_week_and_chance_is_two():
    assert [len(days(unit, {})) for unit in UNITS[:2]] == [5, 10]
    assert days(UNITS[1], {})[0].notebook == "15-how-likely"


def test_the_test_on_chance_asks_about_the_medians_and_box_plots_of_its_last_lesson():
    test = sheets(UNITS[1], "test")
    assert all(words in test for words in ("median.", "interquartile range.", "box plots through"))


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_days_aims_and_standards_are_those_of_its_guide(language):
    contents = {path.stem: content_of(path) for path in NOTEBOOKS}
    with speaking(language):
        lessons = {name: content.outline for name, content in contents.items()}
        planned = {day.notebook: day for unit in UNITS for day in days(unit, lessons)}
    for name, content in contents.items():
        assert planned[name].standards
        assert len(aims := plain(planned[name].aims)) > 40
        assert (aims in plain(paper.guide(content))) == (language == "en")


@each_unit
def test_revision_and_the_test_cover_all_the_homework_and_the_test_repeats_none_of_it(unit):
    *homework, revision, test = (work.quiz for work in work_of(unit))
    taught = {section[:2] for quiz in homework for section in quiz.sections}
    assert revision.sections == test.sections
    assert {section[:2] for section in test.sections} == taught
    met = [item for quiz in (*homework, revision) for item in quiz.items()]
    fresh = [what_it_asks(it.question) for version in (0, 1) for it in test.items(version=version)]
    assert not {what_it_asks(item.question) for item in met} & set(fresh)


@each_unit
def test_the_sheets_and_the_key_hold_the_questions_that_each_link_opens(unit):
    keys = re.findall("<article.*?</article>", sheets(unit, "answers"), re.DOTALL)
    assert len(keys) == len(work_of(unit)) + 1
    for work, key in zip(work_of(unit), keys, strict=False):
        linked = [item.question for item in Assignment.from_code(work.quiz.code).items()]
        printed = sheets(unit, work.paper)
        assert all(html(question.prompt) in printed for question in linked)
        assert "sb-handout-answer" not in printed
        answers = re.findall('sb-handout-answer">(.*?)(?: <small>|</p>)', key)
        assert answers == [escape(question.answer_label) for question in linked]


def test_a_teacher_sets_the_test_from_its_link_and_a_pupil_is_never_sent_its_code(tmp_path):
    with servers.shutbox_class(tmp_path) as room:
        teacher, pupil = Teacher(room), Tablet(room.origin)
        pupil.join(room.pupils_link)
        assert "/chance/plan" in teacher.get("/units/chance").text
        link = re.findall(r'href="([^"]*\?set=\w+)"', teacher.get("/teacher/chance/plan").text)[-1]
        assert teacher.do("set_link", link=link).status < 300
        seen = pupil.get("/").text + pupil.get("/units/chance").text
    assert "Chance: test" in seen
    assert not any(secret in seen for secret in ("/chance/plan", link.rpartition("=")[2]))
