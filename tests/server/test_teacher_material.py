import pytest

from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.pages.teacher_material import render
from tests.course.pupil import write_notebook

START = "# Mine\n## One (5 min)", "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()"
QUESTION = 'py lesson.number("ways", "Ways to shut it?", len(lesson.ways(8)))'


@pytest.fixture
def notebook(tmp_path):
    return write_notebook(tmp_path / "wörds.ipynb", *START, QUESTION)


def kinds(notebook):
    page = Catalogue(notebook.parent).pages().get(f"lessons/{notebook.name}")
    return page.papers if page else ()


def test_papers_follow_edits(notebook):
    assert kinds(notebook) == ("guide", "worksheet", "support", "extension", "key")
    assert 'answer">6<' in render(notebook, "key")
    write_notebook(notebook, *START, QUESTION.replace("8", "12"))
    assert 'answer">12<' in render(notebook, "key")
    write_notebook(notebook, *START)
    assert kinds(notebook) == ("guide",)


def test_other_notebooks_have_no_papers(tmp_path):
    write_notebook(tmp_path / "board.ipynb", "py sb.Board()")
    (tmp_path / "broken.ipynb").write_text("{")
    assert kinds(tmp_path / "board.ipynb") == kinds(tmp_path / "broken.ipynb") == ()
    with pytest.raises(ValueError, match="has no guide"):
        render(tmp_path / "board.ipynb", "guide")


def test_a_mistake_is_shown_to_the_teacher_as_text(notebook):
    write_notebook(notebook, *START, QUESTION.replace("lesson.ways(8)", "int('<b>')"))
    page = render(notebook, "key")
    assert "wörds.ipynb, cell 3" in page
    assert "&lt;b&gt;" in page
    notebook.unlink()
    assert "cannot be read" in render(notebook, "guide")
