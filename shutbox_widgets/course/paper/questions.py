"""A question on paper, with room to answer or with its solution, and the sheet around it."""

from html import escape

from ...text import tr, tr_as
from ..markup.pictures import picture
from ..markup.prose import html
from ..questions.kinds import Choice, Question, TilePick, Vote, Written
from ..questions.number_questions import Number
from ..questions.sketch import Sketch


def handout(style: str, kicker: str, title: str, about: str, body: str) -> str:
    """One paper. Only `body` is HTML."""
    return (
        f'<article class="sb-handout sb-words sb-handout-{style}"><header>'
        f'<p class="sb-kicker">{tr("Shut the Box")} · {escape(kicker)}</p>'
        f'<h1>{escape(title)}</h1><p class="sb-about">{escape(about)}</p>'
        f"</header>{body}</article>"
    )


def name_and_date() -> str:
    return f'<p class="sb-name"><span>{tr("Name")}</span><span>{tr("Date")}</span></p>'


def numbered_task(number: object, markup: str) -> str:
    return f'<div class="sb-task sb-numbered"><b>{number}</b><div>{markup}</div></div>'


def answer_space(question: Question, *, pips: bool) -> str:
    if isinstance(question, Choice):
        items = "".join(f"<li>{markup}</li>" for markup in question.options.values())
        long = " sb-ticks-long" * (len("".join(question.labels.values())) > 70)
        return f'<ul class="sb-ticks{long}">{items}</ul>'
    if isinstance(question, TilePick):
        tiles = [tile for tile in question.tiles if tile not in question.shut]
        drawn = picture("pips" if pips and max(tiles) <= 9 else "tiles", tiles)
        return f'<p class="sb-ring">{drawn} <small>{tr("Ring your answer.")}</small></p>'
    if isinstance(question, Sketch):
        return _bars(question, [0.0] * len(question.shares))
    if isinstance(question, Written):
        return picture("lines", [2])
    return f'<p class="sb-blank"><span>{tr_as("noun", "Answer")}</span></p>'


def solution(question: Question) -> str:
    """The answer and its reason."""
    modelled = isinstance(question, Written | Vote) and question.why
    open_ended = tr("A model answer") if modelled else tr("Any answer will do.")
    answer = escape(question.answer_label or open_ended)
    if isinstance(question, Number) and question.tolerance:
        answer += f" <small>{question.tolerance}</small>"
    drawn = _bars(question, question.shares) if isinstance(question, Sketch) else ""
    return f'<p class="sb-handout-answer">{answer}</p>{drawn}{html(question.why)}'


def usual_mistakes(question: Question) -> str:
    """What to say to each usual wrong answer."""
    slips = "".join(
        f"<dt>{escape(mark.label)}</dt><dd>{html(mark.feedback)}</dd>"
        for mark in question.wrong.values()
        if mark.feedback
    )
    return slips and f'<p class="sb-about">{tr("If a pupil answers…")}</p><dl>{slips}</dl>'


def _bars(question: Sketch, shares: list[float]) -> str:
    columns = "".join(
        f'<span><span><i style="height:{share / max(question.shares):.0%}"></i></span>'
        f"{escape(label)}</span>"
        for label, share in zip(question.labels, shares, strict=True)
    )
    axis = f'<p class="sb-handout-axis">{escape(question.axis)}</p>'
    return f'<div class="sb-handout-bars">{columns}</div>{axis}'
