"""What a pupil would answer to any question: rightly, or with a usual mistake."""

from pathlib import Path

from shutbox_widgets.course.questions import Choice, TilePick, numbers_in
from shutbox_widgets.course.sketch import TALLEST, Sketch

LESSONS = Path(__file__).parents[2] / "lessons"
SCRIPTS = sorted(LESSONS.glob("*.md"))


def right_response(question):
    if isinstance(question, Choice):
        return question.answer_label
    if isinstance(question, TilePick):
        return " ".join(map(str, question.answers[0]))
    if isinstance(question, Sketch):
        top = max(question.shares)
        return " ".join(str(round(TALLEST * share / top)) for share in question.shares)
    return str(question.answer)


def wrong_response(question):
    if isinstance(question, Sketch):
        return " ".join(["6"] * len(question.labels))
    if isinstance(question, TilePick):
        tiles = numbers_in(next(iter(question.wrong), "1"))
        return " ".join(map(str, tiles))
    return next(iter(question.wrong.values())).label
