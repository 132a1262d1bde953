"""Our lessons and notebooks in each language that we ship.

`python -m tests.course.test_translated_content` renews their catalogues after a change of words.
"""

import re
import shutil

import pytest

from shutbox_widgets.course.authoring import catalogues
from shutbox_widgets.course.authoring.publishing import strip_teachers_material
from shutbox_widgets.course.lessons import reading
from shutbox_widgets.course.lessons.progress import Progress
from shutbox_widgets.course.markup import prose
from shutbox_widgets.course.markup.slots import SLOT, message_in
from shutbox_widgets.course.paper import sheets as paper
from shutbox_widgets.hosts.server.class_mode.teacher.answers import answer_in_words
from shutbox_widgets.text import catalogues as interface
from shutbox_widgets.text import speaking
from tests.course.pupil import NOTEBOOKS, ROOT, content_of, right_response

EVERY = [*NOTEBOOKS, *sorted(ROOT.glob("notebooks/*.ipynb"))]
LANGUAGES = sorted(file.stem for file in interface.CATALOGUES.glob("*.po"))
ENGLISH_WORDS = re.compile(r"\b(the|and|or|of|is|to|you|with|tiles?|about|not)\b", re.I)

each_lesson = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


@pytest.mark.parametrize("path", EVERY, ids=lambda path: path.stem)
def test_a_catalogue_has_every_message_and_only_words(path):
    messages = catalogues.messages_of(path)
    for language in LANGUAGES:
        file = catalogues.catalogue_for(path, language)
        assert catalogues.faults_in(file, messages) == ([], [], [])
        for entry in interface.read(file).entries.values():
            assert not message_in(SLOT.sub("", entry.forms[0])).slots, entry.message


def test_no_catalogue_has_outlived_its_notebook():
    wanted = {catalogues.catalogue_for(path, language) for path in EVERY for language in LANGUAGES}
    assert {*ROOT.glob("lessons/locale/*/*"), *ROOT.glob("notebooks/locale/*/*")} == wanted


@each_lesson
def test_a_lesson_in_spanish_is_the_same_lesson_with_no_english_left(path, tmp_path):
    english = content_of(path)
    english_papers = [render(english) for render in paper.RENDERERS.values()]
    english_pupil, english_answers = _finished(english)
    with speaking("es"):
        spanish = reading.content_of(path)
        papers = [render(spanish) for render in paper.RENDERERS.values()]
        pupil, answers = _finished(spanish)
        cards = _cards(pupil)
    assert list(map(_as_compared, answers)) == list(map(_as_compared, english_answers))
    assert repr(pupil.record()).replace("'es'", "'en'") == repr(english_pupil.record())

    for ours, theirs in zip(papers, english_papers, strict=True):
        assert _structure(ours) == _structure(theirs)
    shown = [*papers, *(card.get("html", card.get("title", "")) for card in cards)]
    words = prose.plain(re.sub(r"<code>.*?</code>|alttext=", "", "".join(shown)).replace("<", " <"))
    assert not ENGLISH_WORDS.findall(words)
    assert "*" not in words

    published = shutil.copytree(path.parent / "locale", tmp_path / "locale").with_name(path.name)
    shutil.copy(path, published)
    strip_teachers_material(published)
    kept = interface.read(catalogues.catalogue_for(published, "es")).entries
    assert {message for _, message in kept} >= set(catalogues.messages_of(published))
    assert not any(message.startswith("**You need**") for _, message in kept)


@each_lesson
def test_a_teacher_reads_stored_answers_as_a_pupil_of_that_language_did(path):
    outline = content_of(path).outline
    for part in (it for it in outline.of_kind("question") if it.form != "exit_ticket"):
        english = content_of(path).question(part)
        prompt, marks = english.plain_prompt, [*english.wrong.values()]
        marks = [] if english.kind == "sketch" else marks
        if english.kind != "written":
            marks.append(english.mark(right_response(english)))
        with speaking("es"):
            translation = outline.translation
            spanish = english.reworded(translation)
            assert translation.flattened(prompt).split() == spanish.plain_prompt.split()
            bars = getattr(spanish, "labels", [])
            for mark in marks:
                row = {"kind": english.kind, "option": mark.id, "answer": mark.label}
                own = spanish.wrong.get(mark.id) or spanish.mark(_response(english))
                assert answer_in_words(row, translation, bars).split() == own.label.split()


def _response(english):
    response = right_response(english)
    return english.mark(response).id if english.kind == "choice" else response


def _as_compared(answer):
    """A question from Practice is stored in the words that its pupil read."""
    return (
        (answer.id, answer.option, answer.correct) if re.search(r"/exit-\d", answer.id) else answer
    )


def _finished(content):
    pupil, answers = Progress(content, preview=True), []
    for part in content.outline.of_kind("question"):
        with speaking("en"):
            response = _response(content.question(part).original or content.question(part))
        answers.append(pupil.attempts(f"{content.outline.id}/{part.name}").respond(response))
    assert all(answer.correct is not False for answer in answers)
    return pupil, answers


def _cards(pupil):
    return [pupil.view(part) for part in pupil.reached()]


def _structure(html):
    return re.findall(r"<(\w+)", re.sub("<math .*?</math>", "<math>", html))


if __name__ == "__main__":
    for notebook in EVERY:
        for tag in LANGUAGES:
            for message in catalogues.renew_catalogue(notebook, tag).missing:
                print(f"{catalogues.catalogue_for(notebook, tag).relative_to(ROOT)}: {message}")
