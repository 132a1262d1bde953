import json

import nbformat
import pytest

from shutbox_widgets.hosts.pages.catalogue import SECTIONS, Catalogue
from shutbox_widgets.hosts.pages.copies import copy_content
from shutbox_widgets.hosts.pages.home import OWN, home_values, unit_values, units
from shutbox_widgets.hosts.pages.layout import Addresses, html
from shutbox_widgets.hosts.site.content import gather
from shutbox_widgets.text import TEST_LANGUAGE, speaking

LESSON = "lesson = sb.LessonNotebook()"


def write(file, prose="", code="", **about):
    file.parent.mkdir(exist_ok=True)
    cells = [nbformat.v4.new_markdown_cell(prose), nbformat.v4.new_code_cell(code)]
    metadata = {"shutbox": about} if about else {}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), file)


def own_pages(folder):
    return [page for page in Catalogue(folder).pages().values() if folder in page.file.parents]


def home(folder=None):
    return html("home.html", Addresses("/assets/", ""), **home_values(Catalogue(folder)))


def own_unit(folder):
    unit = units(Catalogue(folder).pages().values())[OWN]
    return html("unit.html", Addresses("/assets/", ""), **unit_values(unit))


def test_a_card_takes_the_lessons_own_title_over_copied_metadata(tmp_path):
    write(tmp_path / "mine.ipynb", "# Dés pipés\n## One\nHello.", LESSON, title="Copied")
    write(tmp_path / "plain.ipynb", "# Coins\nHello.")
    assert [page.title for page in own_pages(tmp_path)] == ["Dés pipés", "Coins"]


def test_a_teachers_own_notebook_is_served_and_copies_of_our_tours_are_not(tmp_path):
    copy_content(tmp_path)
    write(tmp_path / "notebooks" / "my dice.ipynb", code="sb.Board()")
    added = Catalogue(tmp_path).pages().keys() - Catalogue().pages().keys()
    assert added == {"notebooks/my dice.ipynb"}
    assert 'href="/voila/render/notebooks/my%20dice.ipynb">my dice<' in own_unit(tmp_path)


def test_pages_are_listed_section_by_section_and_lesson_10_follows_lesson_9(tmp_path):
    for name in ("unit 10", "unit 9"):
        write(tmp_path / f"{name}.ipynb")
    sections = [page.section for page in Catalogue(tmp_path).pages().values()]
    assert sections == sorted(sections, key=SECTIONS.index)
    assert [page.title for page in own_pages(tmp_path)] == ["unit 9", "unit 10"]


@pytest.mark.parametrize(
    "about", [{"order": "first", "section": [], "ages": 7}, {"order": 1e999}, 5]
)
def test_a_mistake_in_one_lesson_hides_neither_it_nor_the_others(tmp_path, about):
    cell = {"cell_type": "code", "metadata": {}, "source": LESSON}
    notebook = {"cells": [cell], "metadata": {"shutbox": about}}
    (tmp_path / "odd.ipynb").write_text(json.dumps(notebook))
    (tmp_path / "deep.ipynb").write_text("[" * 100_000)
    pages = Catalogue(tmp_path).pages()
    assert pages.keys() - Catalogue().pages().keys() == {"lessons/odd.ipynb"}
    assert pages["lessons/odd.ipynb"].papers == ("guide",)
    assert pages["lessons/odd.ipynb"].url in own_unit(tmp_path)
    assert "/units/chance" in home(tmp_path)


def test_only_files_that_a_page_uses_are_served_or_published(tmp_path):
    own, content = tmp_path / "own", tmp_path / "content"
    write(
        own / "mine.ipynb", "# Mine\n## One\n![](art/my%20dice.png) ![](./class-photo.png)", LESSON
    )
    write(own / "old" / "draft.ipynb", "![](photo.png)")
    (own / "art").mkdir()
    (own / "notes.md").write_text("![](photo.png)")
    for name in ("art/my dice.png", "class-photo.png", "photo.png", "old/photo.png"):
        (own / name).touch()
        served = Catalogue(own).picture(f"lessons/{name}")
        assert bool(served) == (name in ("art/my dice.png", "class-photo.png"))
    gather(content, own)
    gather(tmp_path / "ours", None)
    ours = {file.relative_to(tmp_path / "ours") for file in (tmp_path / "ours").rglob("*")}
    added = {file.relative_to(content) for file in content.rglob("*")} - ours
    names = {"mine.ipynb", "art", "my dice.png", "class-photo.png"}
    assert {file.name for file in added} == names


def test_a_page_says_which_language_it_is_in():
    assert '<html lang="en" dir="ltr">' in home()
    with speaking(TEST_LANGUAGE):
        assert f'<html lang="{TEST_LANGUAGE}" dir="ltr">' in home()
        assert "How to play" not in home()
