"""The catalogues hold today's messages. Renew them with `python -m tests.text.test_catalogues`."""

import ast
from functools import cache
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from shutbox_widgets.text.messages import CATALOGUES

PACKAGE = Path(__file__).parents[2] / "shutbox_widgets"
TEMPLATE = CATALOGUES / "messages.pot"
CALLS = {"tr": (1,), "marked": (1,), "tr_plural": (1, 2), "tr_as": ((1, "c"), 2)}


def python_calls(file, keywords, comment_tags, options):
    """Babel's own reader works on tokens, and loses its way among f-strings and nested calls."""
    for node in ast.walk(ast.parse(file.read())):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in keywords:
            texts = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
            yield node.lineno, node.func.id, tuple(texts), []


SOURCES = [("**.py", python_calls), ("**.html", "jinja2"), ("**.j2", "jinja2")]


@cache
def extracted():
    catalogue = Catalog(project="shutbox-widgets", header_comment="", fuzzy=False)
    options = {pattern: {"silent": "false"} for pattern, _ in SOURCES}
    for file, _, message, _, sense in extract_from_dir(PACKAGE, SOURCES, options, CALLS):
        catalogue.add(message, locations=[(Path(file).as_posix(), None)], context=sense)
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


if __name__ == "__main__":
    with TEMPLATE.open("wb") as template:
        write_po(template, extracted(), width=100, sort_by_file=True)
