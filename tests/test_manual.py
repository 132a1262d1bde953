"""The teachers' manual in other languages. `python -m tests.test_manual` renews its catalogues."""

import re
from collections import defaultdict

import pytest

import shutbox_widgets as sb
from shutbox_widgets.course.authoring import catalogues
from shutbox_widgets.course.markup.slots import message_in
from shutbox_widgets.course.our_content import MANUAL, manual_texts
from shutbox_widgets.hosts.pages import manual
from shutbox_widgets.text import catalogues as interface
from shutbox_widgets.text import speaking

LANGUAGES = sorted(file.stem for file in interface.CATALOGUES.glob("*.po"))
BOLD = re.compile(r"\*\*(.*?)\*\*")


@pytest.fixture
def french(tmp_path):
    """`french({English: French})` gives the manual's pages for a teacher with that catalogue."""

    def pages(messages):
        (tmp_path / "fr.po").touch()
        (file := catalogues.catalogue_for(MANUAL, "fr", tmp_path)).parent.mkdir(exist_ok=True)
        entries = (f'msgid "{old}"\nmsgstr "{new}"\n' for old, new in messages.items())
        file.write_text("\n".join(entries), "utf-8")
        sb.set_language("fr", tmp_path)
        return manual.pages()

    return pages


def test_what_is_not_translated_is_english_and_says_so(french):
    pages = french({"Guessing": "Deviner", "Languages": "Langues", "Tidy up, once": "Ranger"})
    words = pages["pupils.html"]["words"]
    assert '<h2 id="guessing">Deviner</h2>' in words
    assert '<h2 id="tidy-up" lang="en" dir="ltr">Tidy up</h2>' in words
    assert '<li lang="en" dir="ltr">Press' in words
    assert 'src="pictures/join.webp"' in pages["running-a-class.html"]["words"]
    contents = pages["index.html"]["contents"]
    assert contents["languages.html"] == ("Langues", "fr")
    assert contents["practice.html"] == ("Practice", "en")


def test_a_paragraph_waits_for_the_words_of_its_links(french):
    sentence = {"Work from {link1}, which can be done in class or at home": "Travail de {link1}"}
    assert "Travail" not in french(sentence)["marks.html"]["words"]


def test_a_translation_is_text_and_keeps_its_links(french):
    sentence = "Work from {link1}, which can be done in class or at home"
    pages = french({sentence: "<b>[a](b) {link1}", "Quizzes and homework": "Devoirs"})
    assert '&lt;b&gt;[a](b) <a href="homework.html">Devoirs</a>' in pages["marks.html"]["words"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_catalogue_is_whole(language):
    file = catalogues.catalogue_for(MANUAL, language)
    assert catalogues.faults_in(file, catalogues.messages_of(MANUAL)) == ([], [], [])
    with speaking(language):
        assert not [name for name, page in manual.pages().items() if 'lang="en"' in page["words"]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_label_in_bold_is_translated_as_on_the_screen(language):
    on_screen = defaultdict(set)
    for it in interface.read(interface.CATALOGUES / f"{language}.po").entries.values():
        on_screen[it.message.replace("’", "'")].add(it.forms[0])
    for it in interface.read(catalogues.catalogue_for(MANUAL, language)).entries.values():
        for label in on_screen.keys() & BOLD.findall(it.message.replace("’", "'")):
            assert on_screen[label] & set(BOLD.findall(it.forms[0])), label


def test_versions_are_code_so_that_no_language_gives_them_a_comma():
    slots = message_in(re.sub(r"(?s)```.*?```", "", " ".join(manual_texts().values()))).slots
    assert not [it for name, it in slots.items() if name[0] == "n" and re.search(r"\d\.\d", it)]


if __name__ == "__main__":
    for tag in LANGUAGES:
        for message in catalogues.renew_catalogue(MANUAL, tag).missing:
            print(f"{catalogues.catalogue_for(MANUAL, tag)}: {message}")
