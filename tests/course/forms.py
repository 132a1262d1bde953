"""Reads lessons as forms, and writes forms as lessons."""

import json
from functools import cache

import nbformat

from shutbox_widgets.course.authoring.form.items import new_item
from shutbox_widgets.course.authoring.form.reading import form_of
from shutbox_widgets.course.authoring.form.writing import Written
from shutbox_widgets.course.authoring.proof import proofread
from shutbox_widgets.course.lessons import reading
from shutbox_widgets.course.markup.translation import translation_of
from shutbox_widgets.formats.notebooks import encoded
from shutbox_widgets.text import current_language
from tests.course.pupil import LESSONS, content_of

THREE = LESSONS / "03-which-total-wins.ipynb"


@cache
def _form(file, language):
    return json.dumps(form_of(content_of(file) if language == "en" else reading.content_of(file)))


def form_for(file):
    return json.loads(_form(file, current_language()))


def items_of(form):
    steps = (
        it for step in form["steps"] for it in (step["heading"], *step["items"], *step["notes"])
    )
    return [*form["head"], *steps, *form["ticket"], *form["guide"], *form["closing"]]


def find(form, words):
    return next(it for it in items_of(form) if words in json.dumps(it["now"], ensure_ascii=False))


def question(key, kind, prompt, rows=None, **fields):
    blank = {"prompt": prompt, "confirmed": prompt, "why": "", "assumes": "", "predict": ""}
    return new_item(key, kind, rows, **blank | fields)


def written(form, folder, original=THREE):
    """The proofread lesson that a form makes."""
    file = folder / f"{original.stem}--test.ipynb"
    notebook = Written(form, translation_of(original)).notebook
    nbformat.validate(nbformat.from_dict(notebook))
    file.write_bytes(encoded(notebook))
    proofread(content := reading.content_of(file))
    return content


def asked(content, name):
    return content.question(next(it for it in content.outline.questions if it.name == name))


def facts(content):
    parts = [it for it in content.outline.every_part if it.kind == "question"]
    return {
        it.name: (
            content.question(it).prompt,
            content.question(it).answer_label,
            content.assumes(it),
        )
        for it in parts
    }
