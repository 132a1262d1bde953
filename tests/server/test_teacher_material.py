import pytest

from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.pages.teacher_material import render
from tests.browser.support import write_notebook

SCRIPT = "# Mine\n## One (5 min)\n```number\nask: Ways to shut 8?\nright: {{ len(ways(8)) }}\n```\n"


@pytest.fixture
def notebook(tmp_path):
    (tmp_path / "wörds.md").write_text(SCRIPT, encoding="utf-8")
    write_notebook(tmp_path / "mine.ipynb", '# sb.Lesson("old.md")\nsb.Lesson("wörds.md")')
    return tmp_path / "mine.ipynb"


def kinds(notebook):
    page = Catalogue(notebook.parent).pages().get(f"lessons/{notebook.name}")
    return page.papers if page else ()


def rewrite(notebook, text):
    notebook.with_name("wörds.md").write_text(text, encoding="utf-8")


def test_papers_follow_edits_to_the_script_that_the_notebook_opens(notebook):
    assert kinds(notebook) == ("guide", "worksheet", "key")
    assert 'answer">6<' in render(notebook, "key")
    rewrite(notebook, SCRIPT.replace("8", "12"))
    assert 'answer">12<' in render(notebook, "key")
    rewrite(notebook, "# Mine\n## Only words\nHello.")
    assert kinds(notebook) == ("guide",)


def test_other_notebooks_have_no_papers(tmp_path):
    write_notebook(tmp_path / "board.ipynb", "sb.Board()")
    (tmp_path / "broken.ipynb").write_text("{")
    assert kinds(tmp_path / "board.ipynb") == kinds(tmp_path / "broken.ipynb") == ()
    with pytest.raises(ValueError, match="has no guide"):
        render(tmp_path / "board.ipynb", "guide")


def test_a_mistake_is_shown_to_the_teacher_as_text(notebook):
    rewrite(notebook, SCRIPT.replace("ways(8)", "'<b>' + oops"))
    page = render(notebook, "key")
    assert "wörds.md, line 5" in page
    assert "&lt;b&gt;" in page
    notebook.with_name("wörds.md").unlink()
    assert kinds(notebook) == ("guide",)
    assert "cannot be read" in render(notebook, "guide")
