"""A notebook as a form, and the form as a notebook."""

import json

import pytest

import shutbox_widgets as sb
from shutbox_widgets.course.authoring.form import own_lessons
from shutbox_widgets.course.authoring.form.items import ItemError, new_item
from shutbox_widgets.course.authoring.form.reading import form_of
from shutbox_widgets.course.authoring.form.writing import Written
from shutbox_widgets.course.authoring.our_code import EXPLORERS, is_own_code
from shutbox_widgets.course.lessons import reading
from shutbox_widgets.course.markup import prose
from shutbox_widgets.course.markup.translation import translation_of
from shutbox_widgets.course.paper import sheets
from shutbox_widgets.text import speaking
from tests.course.forms import THREE, asked, facts, find, form_for, items_of, question, written
from tests.course.pupil import NOTEBOOKS, content_of, write_notebook

DOT = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("file", NOTEBOOKS, ids=lambda file: file.stem)
def test_each_of_our_lessons_opens_and_saves_unchanged(file, language):
    with speaking(language):
        notebook = Written(form_for(file), translation_of(file)).notebook
    assert notebook == json.loads(file.read_bytes())


@pytest.mark.parametrize("file", NOTEBOOKS, ids=lambda file: file.stem)
def test_each_question_keeps_its_answer_when_its_step_stands_alone_or_is_retyped(file, tmp_path):
    ours, form = facts(content_of(file)), form_for(file)
    form["steps"] = form["steps"][::-2]
    for step in form["steps"]:
        step["items"] = [item for item in step["items"] if item["kind"] != "reveal"]
    content = written(form, tmp_path, file)
    assert facts(content).items() <= ours.items()
    assert not [cell.text for cell in content.outline.cells if is_own_code(cell.text)]
    for item in items_of(form_for(file)):
        if "prompt" in item["now"]["fields"]:
            said = prose.plain(own_lessons.preview(item, "")).partition("If a pupil")
            assert prose.plain(item["html"]).partition("If a pupil")[1] == said[1]


def test_notes_go_with_their_steps_and_what_needs_a_lost_prediction_goes_with_it(tmp_path):
    form = form_for(THREE)
    steps = form["steps"]
    form["steps"] = [steps[0], steps[5], steps[4], steps[6]]
    steps[5]["heading"]["now"]["fields"]["title"] = "Order: it matters (2 min)"
    outline = written(form, tmp_path).outline
    notes = {outline.step_of(it): it.text[:16] for it in outline.of_kind("teacher")}
    assert notes == {
        1: "Draw eleven lane",
        2: "Hold up two dice",
        3: "Fill in the firs",
        4: "Pupils may look ",
    }
    assert (outline.steps[1].text, outline.steps[1].minutes) == ("Order: it matters (2 min)", 4)
    assert not outline.of_kind("reveal")
    assert {outline.step_of(it) for it in outline.questions if it.exit} == {4}


def test_a_question_can_assume_something_else_and_no_other_question_changes(tmp_path):
    form, before = form_for(THREE), facts(content_of(THREE))
    seven = next(it for it in items_of(form) if it["name"] == "seven")
    seven["now"]["fields"]["assumes"] = "Ada's dice, <both> fair"
    spin = question("spin", "probability", "P(red)?", answer="1/4", assumes="A fair spinner")
    form["steps"][0]["items"].append(spin)
    assert "A fair spinner" in own_lessons.preview(spin, "Two dice")
    content = written(form, tmp_path)
    changed = {name: it[2] for name, it in facts(content).items() if it != before.get(name)}
    assert changed == {"spin": "A fair spinner", "seven": "Ada's dice, <both> fair"}
    assert "A fair spinner" in sheets.worksheet(content)
    assert not [cell.text for cell in content.outline.cells if is_own_code(cell.text)]
    assert find(form_of(content), "P(red)?")["now"]["fields"]["assumes"] == "A fair spinner"


def test_an_answer_cannot_be_shown_before_its_prediction(tmp_path):
    form = form_for(THREE)
    form["steps"].append(form["steps"].pop(1))
    with pytest.raises(ItemError, match="must come after"):
        written(form, tmp_path)


def test_words_that_no_longer_quote_their_figures_are_no_longer_held_to_them(tmp_path):
    form = form_for(THREE)
    before = len(written(form, tmp_path).figures)
    fields = find(form, "A total of 5 fills")["now"]["fields"]
    fields["text"] += " Look again."
    assert len(written(form, tmp_path).figures) == before
    fields["text"] = "A total of 6 fills 5 squares."
    assert len(written(form, tmp_path).figures) == before - 2


def test_a_spanish_teacher_edits_the_spanish_and_the_rest_is_still_translated(tmp_path):
    with speaking("es"):
        form = form_for(THREE)
        item = find(form, "7/36")
        assert "probabilidad" in item["now"]["fields"]["prompt"]
        item["now"]["fields"] |= {"prompt": "¿Tres caras seguidas?", "answer": "0,125"}
        item["now"]["fields"]["confirmed"] = "¿Tres caras seguidas?"
        rows = [{"id": id, "text": id, "feedback": ""} for id in ("0,125", "1.000")]
        form["steps"][0]["items"] += [question("q", "choice", "¿Cuál?", rows, answer="0,125")]
        content = written(form, tmp_path)
        assert float(asked(content, "seven").answer) == 0.125
        assert list(asked(content, "q").labels.values()) == ["0,125", "1.000"]
        assert asked(content, "ten-or-more").prompt.count("dados") == 1
        assert find(form_of(content), "Tres caras")["now"]["fields"]["answer"] == "0,125"


@pytest.mark.parametrize(("language", "word"), [("en", "dice"), ("es", "dados")])
def test_a_blank_lesson_takes_each_kind_of_item_and_gives_it_back(tmp_path, language, word):
    with speaking(language):
        file = own_lessons.start_blank(tmp_path)
        form = form_of(reading.content_of(file))
        rows = [
            {"id": "a", "text": "Yes", "feedback": ""},
            {"id": "b", "text": "No", "feedback": "Look."},
        ]
        form["steps"][0]["items"] = items = [
            new_item("w", "words", text="Some **words**."),
            question("c", "choice", "Fair?", rows, why="It is.", answer="a"),
            question("n", "number", "Ways?", answer="6", within="", predict="yes"),
            question("p", "probability", "P(9)?", answer="4/36", within=""),
            question("e", "written", "Why?", why="Because."),
            {**new_item("r", "reveal"), "name": "n"},
            new_item("d", "practice", topic="totals", level="1", seed="a"),
            new_item("i", "image", description="A [dot]", image=DOT),
            new_item("x", "explorer", setup=sb.DiceSums(totals=[9])._chosen.link()),
        ]
        form["steps"][0]["notes"] = [new_item("t", "words", text="Go slowly.")]
        own_lessons.save(file, form, own_lessons.revision_of(file))
        content = reading.content_of(file)
        again = form_of(content)["steps"][0]["items"]
        assert [(it["kind"], it["now"]) for it in again] == [
            (it["kind"], it["now"]) for it in items
        ]
        assert content.outline.revealed_by(*content.outline.of_kind("reveal")).name == "n"
        assert word in asked(content, "d").prompt
        assert "Go slowly." in sheets.guide(content)
        assert DOT in sheets.worksheet(content)
        assert not [cell.text for cell in content.outline.cells if is_own_code(cell.text)]


@pytest.mark.parametrize("name", EXPLORERS.values())
def test_an_explorer_starts_as_its_link_set_it_up(name):
    link = getattr(sb, name)(hide_answers=True)._chosen.link()
    explorer = getattr(sb, name)(link=link)
    assert explorer.hide_answers
    assert (explorer._chosen.link(), explorer._chosen.put_by) == (link, [])


def test_cells_that_the_form_does_not_understand_are_kept(tmp_path):
    file = write_notebook(
        tmp_path / "odd.ipynb",
        "# Odd\n\n<!-- mine -->",
        "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook(id='odd')",
        "## One\n\n<b>Bold</b>\n\nPlain\n\n## Two",
        "py %time x  =  3 # odd",
        ("py !rm nothing", "skip-execution"),
        "py lesson.number('n', *['How many?', x])",
    )
    before, form = json.loads(file.read_bytes())["cells"], form_of(reading.content_of(file))
    form["steps"].reverse()
    find(form, "Plain")["now"] = {"fields": {"text": "<b>Bold</b>\n\n<i>"}, "rows": []}
    after = Written(form, translation_of(file)).notebook["cells"]
    assert after[3:6] == before[3:]
    assert "".join(after[-1]["source"]) == "## One\n\n<b>Bold</b>\n\n&#60;i>"
    mine = own_lessons.copy_lesson(file, tmp_path)
    assert reading.read_lesson(mine).id == mine.stem


def test_a_prediction_needs_no_right_option_but_a_check_does(tmp_path):
    form = form_for(THREE)
    fields = find(form, "11 or 12")["now"]["fields"]
    fields |= {"answer": "", "predict": "yes"}
    assert asked(written(form, tmp_path), "eleven-or-twelve").predict
    fields["predict"] = ""
    with pytest.raises(ItemError, match="Mark the right option"):
        written(form, tmp_path)


def test_an_explorer_that_is_set_up_again_keeps_its_parts_and_is_no_ones_code(tmp_path):
    form, link = form_for(THREE), sb.DiceSums(totals=[9])._chosen.link()
    item = next(it for it in items_of(form) if it["name"] == "more dice")
    assert list(sb.DiceSums(link=item["now"]["fields"]["setup"]).totals) == [10]
    item["now"]["fields"]["setup"] = link
    content = written(form, tmp_path)
    part = content.outline.of_kind("activity")[-1]
    (explorer,) = content.outputs(part)
    assert (list(explorer.totals), explorer.show) == ([9], ("chart", "dice"))
    assert content.answers_after(part) == "three-dice"
    assert not is_own_code(part.text)
