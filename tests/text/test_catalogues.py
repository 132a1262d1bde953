"""The catalogues hold today's messages. Renew them with `python -m tests.text.test_catalogues`."""

import ast
from functools import cache
from itertools import takewhile
from pathlib import Path
from string import Formatter

import pytest
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from shutbox_widgets.classroom.aliases import alias_words
from shutbox_widgets.text import catalogues, speaking
from shutbox_widgets.text.catalogues import CATALOGUES
from shutbox_widgets.text.choosing import translation_credits
from shutbox_widgets.text.translating import TEMPLATE, mistakes, untranslated
from shutbox_widgets.ui.scripts import messages_in

PACKAGE = Path(__file__).parents[2] / "shutbox_widgets"
OURS = pytest.mark.parametrize("file", sorted(CATALOGUES.glob("*.po")), ids=lambda file: file.stem)
CALLS = {"tr": (1,), "marked": (1,), "tr_plural": (1, 2), "tr_as": ((1, "c"), 2)}


def python_calls(file, keywords, comment_tags, options):
    """Babel's own reader works on tokens, and loses its way among f-strings and nested calls."""
    source = file.read().decode()
    lines = source.split("\n")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in keywords:
            texts = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
            yield node.lineno, node.func.id, tuple(texts), note_above(lines, node.lineno)


def note_above(lines, line):
    """A comment that starts with "Translators:" goes into the catalogue."""
    above = takewhile(lambda each: each.lstrip().startswith("#"), reversed(lines[: line - 1]))
    note = " ".join(reversed([each.lstrip("# ") for each in above]))
    return [note.removeprefix("Translators: ")] if note.startswith("Translators: ") else []


def script_calls(file, keywords, comment_tags, options):
    for sense, message in messages_in(file.read().decode()):
        yield (1, "tr_as", (sense, message), []) if sense else (1, "tr", (message,), [])


SOURCES = [
    ("**.py", python_calls),
    ("**.js", script_calls),
    ("**.html", "jinja2"),
    ("**.j2", "jinja2"),
]


@cache
def extracted():
    catalogue = Catalog(project="shutbox-widgets", header_comment="", fuzzy=False)
    options = {pattern: {"silent": "false"} for pattern, _ in SOURCES}
    for file, _, message, notes, sense in extract_from_dir(PACKAGE, SOURCES, options, CALLS):
        places = [(Path(file).as_posix(), None)]
        catalogue.add(message, locations=places, auto_comments=notes, context=sense)
    return catalogue


def read(file):
    with file.open("rb") as source:
        return read_po(source)


def names(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


def slots(text):
    return [part[1:] for part in Formatter().parse(text) if part[1] is not None]


def test_the_template_is_not_stale():
    assert not names(read(TEMPLATE)) ^ names(extracted())


def test_every_slot_has_a_name_and_no_format_of_its_own():
    texts = [text for it in extracted() for text in (it.id if it.pluralizable else [it.id])]
    found = [(text, *slot) for text in texts for slot in slots(text)]
    assert not [text for text, name, *format in found if any(format) or not name.isidentifier()]


@OURS
def test_no_message_is_missing_or_stale_and_every_slot_is_kept(file):
    assert (untranslated(file), mistakes(file)) == ([], [])
    assert not names(read(file)) - names(read(TEMPLATE))


@OURS
def test_we_read_a_catalogue_as_babel_does(file):
    ours = {name: entry.forms for name, entry in catalogues.read(file).entries.items()}
    forms = {(it.context or "", it.id[0] if it.pluralizable else it.id): it for it in read(file)}
    theirs = {name: it.string if it.pluralizable else (it.string,) for name, it in forms.items()}
    assert ours == {name: texts for name, texts in theirs.items() if name[1] and all(texts)}


@OURS
def test_a_language_has_its_own_aliases_and_says_who_translated_it(file):
    with speaking(file.stem):
        words = alias_words()["words"]
        assert words["Brave"] != "Brave"
        assert words["Wolf"] != "Wolf"
        assert translation_credits()


if __name__ == "__main__":
    with TEMPLATE.open("wb") as template:
        write_po(template, extracted(), width=100, sort_by_file=True)
