"""Translating a lesson of one's own, and what a translation cannot do."""

import json

import pytest

import shutbox_widgets as sb
from shutbox_widgets.course.authoring.catalogues import renew_catalogue
from shutbox_widgets.course.authoring.lab_copies import write_lab_copies
from shutbox_widgets.course.authoring.publishing import strip_teachers_material
from shutbox_widgets.course.lessons.outline import ScriptError
from shutbox_widgets.course.lessons.progress import Progress
from shutbox_widgets.course.lessons.reading import content_of
from shutbox_widgets.course.markup import prose
from shutbox_widgets.course.markup.slots import local_figures, message_in
from shutbox_widgets.course.markup.translation import Translation
from shutbox_widgets.course.paper import sheets as paper
from shutbox_widgets.hosts.pages import cells
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.hosts.pages.copies import copy_content
from shutbox_widgets.text import speaking
from shutbox_widgets.text.translating import read_catalogue
from tests.course.pupil import NOTEBOOKS, write_notebook

CELLS = [
    "# Sevens\n\nCount them.",
    "py import shutbox_widgets as sb\nfrom shutbox_widgets.facts import *\n"
    'lesson = sb.LessonNotebook(assumes="Fair dice")',
    "## Check: Guess (2 min)\n\n- A 7 comes up\n  16.7% of the time.\n- That is 0.167 of them.",
    "py lesson.figures(percent(chance(7), 1))",
    'py lesson.choice("likely", "Is 7 likely?", ["Yes", "No"], "No",'
    ' wrong={"Yes": f"It is only {decimal(chance(7))}."})',
    'py lesson.probability("seven", "How likely is 7?", percent(chance(7), 1))',
    "# For the teacher\n\nThe secret is 6 ways.",
]
SPANISH = {
    "Sevens": "Sietes",
    "Count them.": "Cuéntalos.",
    "Fair dice": "Dados equilibrados",
    "Guess": "Adivina",
    "A {n1} comes up {n2} of the time.": "El {n2} de las veces sale {n1}.",
    "Is {n1} likely?": "¿Es probable el {n1}?",
    "Yes": "Sí",
    "It is only {n1}.": "Solo es {n1}.",
    "The secret is {n1} ways.": "El secreto son {n1} formas.",
}


def translate(notebook, messages):
    file = notebook.parent / "locale" / "es" / f"{notebook.stem}.po"
    file.parent.mkdir(parents=True, exist_ok=True)
    pairs = {"": "Content-Type: text/plain; charset=utf-8\n", **messages}.items()
    quoted = [[json.dumps(text, ensure_ascii=False) for text in pair] for pair in pairs]
    file.write_text("".join("msgid {}\nmsgstr {}\n\n".format(*it) for it in quoted), "utf-8")
    return file


@pytest.fixture
def lesson(tmp_path):
    notebook = write_notebook(tmp_path / "mine.ipynb", *CELLS)
    translate(notebook, SPANISH)
    with speaking("es"):
        yield notebook


def seen(notebook):
    pupil = Progress(content_of(notebook), preview=True)
    return json.dumps([pupil.view(part) for part in pupil.reached()], ensure_ascii=False)


@pytest.mark.parametrize(
    ("english", "message"),
    [
        ("So 6/36 + 5/36 − 1/36 = 10/36.", "So {n1}."),
        ("Ways: 7, 1 + 6, 2 + 5 and 3 + 4.", "Ways: {n1} and {n2}."),
        ("If you roll 7, 8 is no use", "If you roll {n1}, {n2} is no use"),
        ("Two 6s in 1,080 rolls, or 2.8%", "Two {n1}s in {n2} rolls, or {n3}"),
        ("Core 7.SP.C.8 and P4, 12th", "Core 7.SP.C.8 and P4, 12th"),
        ("[dice 1 2] → [tiles 3] or [tiles 1 2]", "{picture1} or {picture2}"),
        ("Use `f(2)` for $x^2$ in [it](a.ipynb)", "Use {code1} for {formula1} in {link1}"),
    ],
)
def test_a_message_has_a_slot_for_all_that_is_not_words(english, message):
    assert message_in(english).text == message


def test_a_lone_letter_is_a_word_only_before_a_number():
    assert [message_in(it).has_words for it in ("A 6", "A", "P(A) = 1/6")] == [True, False, False]


def test_figures_are_written_the_readers_way_to_the_same_places():
    with speaking("es"):
        assert local_figures("7.0% = 0.070") == "7,0\u00a0% = 0,070"
        assert local_figures("1, 1.94, 12,500") == "1; 1,94; 12.500"
        formula = Translation({"and": "y"}).markdown(r"$P(A \text{ and } B) = 0.5$")
    assert formula == r"$P(A \text{ y } B) = 0\text{,}5$"


def test_what_is_translated_shows_and_the_rest_stays_english(lesson):
    cards = seen(lesson)
    for words in ("Adivina", "El 16,7\u00a0% de las veces sale 7.", "That is 0.167 of them."):
        assert words in cards
    assert "Dados equilibrados" in cards
    assert "secret" not in cards
    assert "El secreto son 6 formas." in paper.guide(content_of(lesson))
    assert "Solo es 0,17." in paper.key(content_of(lesson))


def test_a_mended_figure_is_mended_in_every_language(lesson):
    write_notebook(lesson, *(it.replace("decimal(chance(7))", "decimal(0.25)") for it in CELLS))
    assert "Solo es 0,25." in paper.key(content_of(lesson))


def test_only_what_was_typed_depends_on_the_language(lesson):
    def work(language, *responses):
        with speaking(language):
            pupil = Progress(content_of(lesson))
            asked = zip(("likely", "likely", "seven"), responses, strict=True)
            answers = [pupil.attempts(f"mine/{name}").respond(it) for name, it in asked]
            return answers, pupil.arrival(), pupil.record()

    spanish = work("es", "Sí", "No", "un sexto")
    english = work("en", "Yes", "No", "1/6")
    assert repr(spanish).replace("un sexto", "1/6").replace("'es'", "'en'") == repr(english)
    with speaking("en"):
        assert Progress(content_of(lesson), spanish[2]).step_done


@pytest.mark.parametrize(
    "words",
    [
        "<script>{n1}</script>",
        "![{n1}](https://example.org/a.png) [b](javascript:c)",
        "{n1} {n1.real} {0} {{ chance(7) }}",
        r"[dice 7 {n1}] $\oops$",
        "{n1}\n\n# For the teacher\n\n```\n",
    ],
)
def test_a_translation_is_only_ever_words(lesson, words):
    translate(lesson, {"Is {n1} likely?": words})
    content = content_of(lesson)
    prompt = prose.html(content.question(content.outline.questions[0]).prompt)
    assert prompt.count("<") == 2
    assert prose.plain(prompt) == " ".join(words.replace("{n1}", "7").split())

    page = write_notebook(lesson.with_name("page.ipynb"), "Is 7 likely?", "<script>go()</script>")
    translate(page, {"Is {n1} likely?": words, "<script>go()</script>": "<script>no()</script>"})
    first, second = map(cells.cell_html, cells.read_notebook(page).cells)
    assert not any(tag in first for tag in ("<script", "<img", "<a "))
    assert "go()" in second


def test_a_translation_with_other_slots_or_a_damaged_file_leaves_english(lesson):
    file = translate(lesson, {**SPANISH, "Is {n1} likely?": "¿Es probable el 8?"})
    assert "Is 7 likely?" in seen(lesson)
    assert renew_catalogue(lesson, "es").misfitting == ["Is {n1} likely?"]
    file.write_text('msgid "Guess\nnonsense')
    assert "Guess" in seen(lesson)
    with pytest.raises(ValueError, match=r"mine\.po"):
        renew_catalogue(lesson, "es")
    assert file.read_text().endswith("nonsense")


def test_renewing_keeps_the_translators_work_and_holds_back_what_was_reworded(lesson):
    write_notebook(lesson, *(it.replace("Count them.", "Count them all.") for it in CELLS))
    faults = renew_catalogue(lesson, "es")
    assert faults.missing == ["Count them all.", "That is {n1} of them.", "How likely is {n1}?"]
    entries = read_catalogue(lesson.parent / "locale/es/mine.po")
    assert (entries["Count them all."].string, entries["Yes"].string) == ("Cuéntalos.", "Sí")
    assert content_of(lesson).outline.blurb == "Count them all."


def test_a_copy_of_our_lesson_is_translated_under_its_own_name_or_once_renewed(tmp_path):
    same, renamed = tmp_path / NOTEBOOKS[0].name, tmp_path / "year-one.ipynb"
    for copy in (same, renamed):
        copy.write_bytes(NOTEBOOKS[0].read_bytes())
    assert renew_catalogue(renamed, "es") == ([], [], [])
    with speaking("es"):
        cards = [
            page for page in Catalogue(tmp_path).pages().values() if page.file.parent == tmp_path
        ]
    assert [(it.title, it.language) for it in cards] == [("¿Cómo formo mi número?", "es")] * 2


def test_a_published_catalogue_has_nothing_of_the_guide(lesson):
    file = translate(lesson, {**SPANISH, "An older secret.": "Un secreto anterior."})
    before = seen(lesson)
    strip_teachers_material(lesson)
    assert "secret" not in file.read_text("utf-8")
    assert seen(lesson) == before

    write_notebook(lesson, *CELLS[1:])
    with pytest.raises(ScriptError):
        strip_teachers_material(lesson)
    assert not file.exists()


def test_questions_run_cell_by_cell_are_translated(lesson, monkeypatch):
    monkeypatch.chdir(lesson.parent)
    monkeypatch.setenv("JPY_SESSION_NAME", "some/folder/mine.ipynb")
    asked = sb.LessonNotebook(assumes="Fair dice").choice("a", "Is 7 likely?", ["Yes", "No"], "No")
    card = asked._view()["card"]
    assert card["prompt"] == "<p>¿Es probable el 7?</p>"
    assert card["assumes"] == "Dados equilibrados"
    assert card["form"]["options"][0] == {"id": "Yes", "label": "Sí", "html": "Sí"}


def test_a_lesson_for_jupyterlab_opens_the_english_one_and_keeps_its_coding_task(
    tmp_path, monkeypatch
):
    copy_content(tmp_path)
    monkeypatch.setenv("SHUTBOX_LANGUAGE", "es")
    written = write_lab_copies(tmp_path)
    assert not write_lab_copies(tmp_path)
    file = tmp_path / next(it for it in written if it.name.startswith("06"))
    monkeypatch.chdir(file.parent)
    variables, words = {}, ""
    for cell in json.loads(file.read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            exec(cell["source"], variables)
        else:
            words += cell["source"]
    assert "¿Cuánto vale este tablero?" in repr(variables["lesson"])
    assert variables["best"].value({9}) == pytest.approx(8)
    assert words.startswith("# Tarea de programación")
    assert "docente" not in words
