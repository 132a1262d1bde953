"""A teacher's lessons as files: saved, sent, received and published."""

import copy

import pytest

from shutbox_widgets.course.authoring.commands import check
from shutbox_widgets.course.authoring.form import own_lessons
from shutbox_widgets.course.authoring.form.items import ItemError
from shutbox_widgets.course.authoring.proof import proofread
from shutbox_widgets.course.lessons import reading
from shutbox_widgets.formats.notebooks import encoded
from shutbox_widgets.hosts.site.content import gather
from shutbox_widgets.text import speaking
from tests.course.forms import THREE, asked, find
from tests.course.pupil import SAMPLES, write_notebook


def test_a_save_never_replaces_a_change_made_elsewhere_nor_leaves_a_mistake(tmp_path):
    file = own_lessons.copy_lesson(THREE, tmp_path)
    form, revision = own_lessons.opened(file)
    bad = copy.deepcopy(form)
    (item := find(bad, "7/36"))["now"]["fields"]["answer"] = "7/36"
    with pytest.raises(ItemError, match="it is right") as refusal:
        own_lessons.save(file, bad, revision)
    assert (refusal.value.key, own_lessons.revision_of(file)) == (item["key"], revision)
    form["steps"].pop(2)
    assert own_lessons.save(file, form, revision) == own_lessons.save(file, form, revision)
    revision = own_lessons.revision_of(file)
    file.write_bytes(theirs := file.read_bytes().replace(b"Eleven runners", b"Our runners"))
    with pytest.raises(own_lessons.Changed):
        own_lessons.save(file, form, revision)
    second = own_lessons.save_as_new(file, form)
    assert file.read_bytes() == theirs
    assert set(tmp_path.iterdir()) == {file, second}


@pytest.mark.parametrize(
    "code",
    [
        "open('ran', 'w')",
        "lesson.number('n', 'How many?', len(open('ran', 'w').name))",
        "lesson.written('n', f'{open(\"ran\", \"w\")}')",
        "lesson.activity('a', lambda: sb.Tree(open('ran', 'w'), link='x'))",
        "lesson.rules = open('ran', 'w')",
        "lesson = sb.LessonNotebook(open('ran', 'w')).LessonNotebook()",
        "lesson.written('n', 'Why?', **dict(model=open('ran', 'w')))",
        "%pip install nothing",
    ],
)
def test_a_colleagues_code_is_named_before_it_is_kept(tmp_path, code):
    setup = "py import shutbox_widgets as sb\nlesson = sb.LessonNotebook()"
    data = write_notebook(
        tmp_path / "sent.ipynb", "# Sent", setup, "## One", f"py {code}"
    ).read_bytes()
    assert own_lessons.receive(data, tmp_path / "own", trusted=False) == [code]
    assert not (tmp_path / "own").exists()
    assert own_lessons.receive(data, tmp_path / "own", trusted=True).exists()
    assert not list(tmp_path.rglob("ran"))


def test_a_lesson_is_sent_as_one_file_with_its_pictures(tmp_path):
    (tmp_path / "dot.gif").write_bytes(b"GIF89a")
    file = own_lessons.copy_lesson(THREE, tmp_path)
    file.write_bytes(file.read_bytes().replace(b"Eleven runners", b"![A dot](dot.gif) Runners"))
    sent = encoded(own_lessons.whole_notebook(file))
    kept = own_lessons.receive(sent, tmp_path / "theirs", trusted=False)
    proofread(content := reading.content_of(kept))
    assert content.outline.id != reading.read_lesson(file).id
    with speaking("es"):
        assert "dados" in asked(reading.content_of(kept), "seven").prompt


def test_a_stored_lesson_opens_and_a_site_publishes_it_without_its_notes(tmp_path):
    (own := tmp_path / "own").mkdir()
    (file := own / "03-which-total-wins--a1b2c.ipynb").write_bytes(
        (SAMPLES / "lesson-from-form-v1.json").read_bytes()
    )
    assert not next(check(file)).mistake
    gather(tmp_path / "site", own)
    published = tmp_path / "site" / "lessons" / file.name
    assert ["Listen for" in it.read_text("utf-8") for it in (file, published)] == [True, False]
    assert asked(reading.content_of(published), "seven").answer_label.startswith("6/36")
    with speaking("es"):
        assert "dados" in asked(reading.content_of(published), "ten-or-more").prompt
