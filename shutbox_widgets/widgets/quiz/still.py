"""A quiz's first question, as a still picture."""

from ...ui.stills.cards import card
from ...ui.stills.layout import Pieces, boxed, heading, note, row, words
from .quiz import QuizView


def draw(view: QuizView) -> Pieces:
    numbers = range(1, len(view["questions"]) + 1)
    return [
        heading(view["title"]),
        note(view["note"] or view["score"]),
        row((boxed(words(str(number))) for number in numbers), gap=4),
        *(card(question["card"]) for question in view["questions"][:1]),
    ]
