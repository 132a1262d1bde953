"""What a pupil would answer to any question: rightly, or with a usual mistake."""

import json
from functools import cache
from pathlib import Path

from shutbox_widgets.course.authoring.two_file.script import upgraded
from shutbox_widgets.course.lessons import reading
from shutbox_widgets.course.questions.kinds import Choice, TilePick, Written
from shutbox_widgets.course.questions.sketch import TALLEST, Sketch

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
LESSONS = ROOT / "lessons"
NOTEBOOKS = reading.course_in(LESSONS)
WRITTEN = "Because <b>some</b> outcomes are commoner."

content_of = cache(reading.content_of)


def write_notebook(path, *cells):
    """A cell that starts with "py " is code. A pair is a cell and its tag."""

    def cell(source, *tags):
        made = {"cell_type": "markdown", "metadata": {"tags": tags}, "source": source}
        code = {"cell_type": "code", "source": source[3:], "outputs": [], "execution_count": None}
        return made | code if source.startswith("py ") else made

    made = [cell(each) if isinstance(each, str) else cell(*each) for each in cells]
    notebook = {"cells": made, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return path


def from_script(script, activity="sb.Board()"):
    """The notebook that upgrading makes of this script, in which [activity roll] may stand."""
    cells = (
        f"py lesson = sb.Lesson({script.name!r})",
        f"py lesson.activity('roll', lambda: {activity})",
    )
    notebook = write_notebook(script.with_suffix(".ipynb"), *cells)
    notebook.write_text(upgraded(notebook, lambda: None), encoding="utf-8")
    return notebook


def right_response(question):
    if isinstance(question, Written):
        return WRITTEN
    if isinstance(question, Choice):
        return question.answer_label or next(iter(question.labels.values()))
    if isinstance(question, TilePick):
        return " ".join(map(str, question.answers[0]))
    if isinstance(question, Sketch):
        top = max(question.shares)
        return " ".join(str(round(TALLEST * share / top)) for share in question.shares)
    return str(question.answer)


def wrong_response(question):
    """A usual mistake, or None if the question lists none."""
    if isinstance(question, Sketch):
        return " ".join(["6"] * len(question.labels))
    usual = next(iter(question.wrong.values()), None)
    if isinstance(question, TilePick):
        return usual.id.replace(" +", "") if usual else "1"
    return usual and usual.label
