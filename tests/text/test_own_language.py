"""A teacher adds a language, as docs/teaching/languages.md says."""

import os
import subprocess
import sys
from datetime import date

import pytest

import shutbox_widgets as sb
from shutbox_widgets.classroom.aliases import _ANIMALS, alias_name
from shutbox_widgets.hosts.cli import main
from shutbox_widgets.text import direction, listed, speaking, tr, tr_as, tr_plural
from shutbox_widgets.text.babel_files import babel_files
from shutbox_widgets.text.choosing import known_language, offered_languages
from shutbox_widgets.text.dates import long_date
from shutbox_widgets.text.translating import mistakes, untranslated

PERSON = 'msgid "Person {number}"\nmsgstr "%s"\n'


@pytest.fixture
def french(tmp_path):
    """`french(text)` speaks the language of a catalogue with that text."""

    def speak(text, encoding="utf-8"):
        (file := tmp_path / "fr.po").write_text(text, encoding)
        sb.set_language("fr", tmp_path)
        return file

    return speak


def test_translate_starts_a_catalogue_and_later_keeps_its_work(tmp_path, capsys):
    main(["translate", "PT_br", str(tmp_path)])
    file = tmp_path / "locale/pt-BR.po"
    everything = untranslated(file)
    assert 'msgid "Start here"' in (tmp_path / "locale/pt-BR/teachers-manual.po").read_text("utf-8")
    assert f"{len(everything):,} messages are still English" in capsys.readouterr().out
    text = file.read_text("utf-8").replace('"Undo"\nmsgstr ""', '"Undo"\nmsgstr "Desfazer"')
    file.write_text(text.replace('msgid "Dismiss"', 'msgid "Go away"'), "utf-8")
    main(["translate", "pt-BR", str(tmp_path)])
    assert 'msgid "Dismiss"' in file.read_text("utf-8")
    assert set(everything) - set(untranslated(file)) == {"Undo"}

    sb.set_language("pt-br", tmp_path / "locale")
    frame = sb.Board()._frame
    assert frame["language"] == "pt-BR"
    assert (frame["words"]["Undo"], frame["words"]["Stop"]) == ("Desfazer", "Stop")


def test_translate_leaves_a_damaged_file_as_it_is(tmp_path):
    (file := tmp_path / "locale/fr.po").parent.mkdir()
    file.write_text(text := PERSON % "x" + '\nmsgid "Undo\nmsgstr "Annuler"\n')
    with pytest.raises(SystemExit, match=r"fr\.po: the entry at line 4 is damaged"):
        main(["translate", "fr", str(tmp_path)])
    assert file.read_text() == text


@pytest.mark.parametrize("name", ["French", "../es", "", "en-US"])
def test_translate_wants_a_code(name, tmp_path):
    with pytest.raises(SystemExit, match="such as fr"):
        main(["translate", name, str(tmp_path)])


@pytest.mark.parametrize(
    "slip", ["Personne", "Personne {numéro}", "{number} {", "{number.real}", "{number} {}"]
)
def test_a_slot_that_differs_shows_english_and_is_named(french, slip):
    file = french(PERSON % slip)
    assert tr("Person {number}", number=2) == "Person 2"
    assert mistakes(file) == ["fr.po: keep the words in curly brackets of “Person {number}”"]


def test_starting_names_the_slips_in_a_lessons_translation(tmp_path, capsys, monkeypatch):
    (folder := tmp_path / "locale/es").mkdir(parents=True)
    (folder / "mine.po").write_text('msgid "Roll {n1}."\nmsgstr "Saca 2."\n')
    (folder / "torn.po").write_text('msgid "Roll')
    monkeypatch.setattr("shutbox_widgets.hosts.cli._serve", lambda _: None)
    main(["--lessons", str(tmp_path)])
    lost, torn = capsys.readouterr().err.splitlines()
    assert lost == "mine.po: keep the words in curly brackets of “Roll {n1}.”"
    assert torn.endswith("torn.po: the entry at line 1 is damaged.")


def test_a_file_in_another_encoding_shows_english_and_is_named(french):
    file = french(PERSON % "Élève {number}", "cp1252")
    assert tr("Person {number}", number=2) == "Person 2"
    assert mistakes(file) == ["fr.po must be saved as UTF-8."]


def test_what_editors_write_is_read(french):
    file = french(
        '#, fuzzy\nmsgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"\n\n'
        '#, fuzzy, python-brace-format\n#| msgid "Do"\nmsgid "Undo"\nmsgstr "Faire"\n\n'
        '#, fuzzy\n#~ msgid "Old"\n#~ msgstr "Vieux"\n\n'
        'msgctxt "verb"\nmsgid "Stop"\nmsgstr ""\n"\\"Arrê"\n"ter\\\\n\\""\n\n'
        'msgid "{count} die"\nmsgid_plural "{count} dice"\n'
        'msgstr[0] "un dé"\nmsgstr[1] "{count} dés"\n# The end'.replace("\n", "\r\n"),
        "utf-8-sig",
    )
    assert (tr("Undo"), tr("Stop"), tr_as("verb", "Stop")) == ("Undo", "Stop", '"Arrêter\\n"')
    assert [tr_plural("{count} die", "{count} dice", n) for n in (0, 2)] == ["un dé", "2 dés"]
    assert not mistakes(file)
    assert "Undo" in untranslated(file)
    assert "{count} die" not in untranslated(file)


def test_a_teachers_catalogue_lies_over_ours(tmp_path):
    (tmp_path / "es.po").write_text(PERSON % "Alguien {number}")
    sb.set_language("es-MX", tmp_path)
    assert (tr("Person {number}", number=2), tr("Undo")) == ("Alguien 2", "Deshacer")
    assert offered_languages() == ["en", "es-MX"]


def test_babel_knows_what_no_catalogue_says(french):
    french("")
    assert (listed([1, 2, 3]), long_date(date(2027, 1, 4))) == ("1, 2 et 3", "Lundi 4 janvier 2027")
    with speaking("ar"):
        assert direction() == "rtl"
    with speaking("qqq"):
        assert (direction(), listed("ab")) == ("ltr", "a and b")


def test_aliases_stay_english_rather_than_run_together(french):
    animals = _ANIMALS
    french(f'msgid "{animals}"\nmsgstr "{animals.replace("Wolf", "Fox").replace("Owl", "Hibou")}"')
    assert [alias_name("Brave Wolf"), alias_name("Brave Owl")] == ["Brave Wolf", "Brave Owl"]


@pytest.mark.parametrize("name", ["xx", "Spanish", "../es", "", None, 7])
def test_an_unknown_language_is_refused_and_changes_nothing(name):
    with pytest.raises(ValueError, match="Choose en or es"):
        sb.set_language(name)
    assert tr("Undo") == "Undo"


def test_a_tag_may_be_typed_loosely():
    tags = [known_language(name) for name in (" ES ", "es_419", "en-GB")]
    assert tags == ["es", "es-419", "en"]


def test_a_few_of_babels_files_are_enough(tmp_path):
    for name, file in babel_files(["es-MX"]).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(file.read_bytes())
    program = """if True:
        import babel, datetime, shutbox_widgets as sb
        from shutbox_widgets.text import dates, listed, percent
        sb.set_language("es-MX")
        print(babel.__file__, listed([percent(0.125), dates.long_date(datetime.date(2027, 1, 4))]))
    """
    path = {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    said = subprocess.check_output(
        [sys.executable, "-c", program], env=os.environ | path, text=True
    )
    assert said.startswith(str(tmp_path))
    assert said.endswith("12.5% y Lunes, 4 de enero de 2027\n")


def test_the_commands_help_is_in_the_language_that_it_is_given(capsys):
    with pytest.raises(SystemExit):
        main(["class", "--help", "--language", "es"])
    assert "no abrir el navegador" in capsys.readouterr().out
